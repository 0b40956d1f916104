//go:build !js

package web

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/pathlab-go/pathlab/internal/atomicfile"
)

var (
	//go:embed dist/pathlab.js
	bundle string
	//go:embed dist/echarts.js
	echarts string
	//go:embed dist/lecture.js
	lecture string
	//go:embed dist/palette.css
	paletteCSS string
	//go:embed dist/LICENSES.txt
	licenses string
)

// The runtime is an entry script and the parts that it loads when a figure needs
// them. Parts are gzipped here because Jupyter does not compress what it serves.
const (
	entryFile   = "pathlab.js"
	echartsFile = "echarts.js.gz"
	engineFile  = "engine.wasm.gz"
	glueFile    = "wasm_exec.js.gz"
	lectureFile = "lecture.js.gz"
)

// files holds parts of the runtime by name.
type files map[string][]byte

// ScriptTag opens the element that [Script] returns, so that it can be found in a notebook.
const ScriptTag = "<script data-pathlab-runtime>"

// PaletteCSS returns a stylesheet that sets --pl-<colour> on a page's root, for light and dark.
func PaletteCSS() string { return paletteCSS }

// Install builds the WebAssembly from the module in moduleDir and writes the
// whole runtime into dest as flat files.
func Install(ctx context.Context, command GoCommand, moduleDir, dest string) error {
	parts, err := toolchain{command, moduleDir}.cachedParts(ctx)
	if err != nil {
		return err
	}
	return parts.install(dest)
}

func (f files) install(dest string) error {
	if err := f.write(dest); err != nil {
		return err
	}
	// The loader never takes the entry script from the browser's cache, and the
	// entry script names each part by its content, so an upgrade shows at once.
	entry := f.entry(func(name string) string {
		return fmt.Sprintf("%s?v=%08x", name, crc32.ChecksumIEEE(f[name]))
	})
	return files{entryFile: []byte(entry), "LICENSES.txt": []byte(licenses)}.write(dest)
}

// Build is [Install] for a site with no Jupyter server: it returns the whole
// runtime as one script that fetches nothing.
func Build(ctx context.Context, command GoCommand, moduleDir string) (string, error) {
	parts, err := toolchain{command, moduleDir}.cachedParts(ctx)
	if err != nil {
		return "", err
	}
	return parts.inline(), nil
}

// Script returns the whole runtime as a <script> element that fetches nothing.
// It comes from the folder in $PATHLAB_RUNTIME, or else is built and cached.
func Script(ctx context.Context) (string, error) {
	parts, err := readParts(os.Getenv("PATHLAB_RUNTIME"))
	if err != nil {
		if parts, err = ownParts(ctx); err != nil {
			return "", err
		}
	}
	return ScriptTag + parts.inline() + "</script>", nil
}

func (f files) inline() string {
	return f.entry(func(name string) string { return "base64," + base64.StdEncoding.EncodeToString(f[name]) })
}

var partNames = [...]string{echartsFile, engineFile, glueFile, lectureFile}

// entry returns the bundle, preceded by the table in which src/parts.js looks up each part.
func (f files) entry(locate func(name string) string) string {
	var table bytes.Buffer
	for _, name := range partNames {
		fmt.Fprintf(&table, `"%s":"%s",`, name, locate(name))
	}
	return "globalThis.pathlabParts={" + table.String() + "};\n" + bundle
}

func (f files) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("writing the browser runtime: %w", err)
	}
	for name, content := range f {
		if err := atomicfile.Write(filepath.Join(dir, name), content); err != nil {
			return fmt.Errorf("writing the browser runtime: %w", err)
		}
	}
	return nil
}

func readParts(dir string) (files, error) {
	if dir == "" {
		return nil, os.ErrNotExist
	}
	parts := files{}
	for _, name := range partNames {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		parts[name] = content
	}
	return parts, nil
}
