package browsergo

import (
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/web"
)

// recipe names the way in which Go's tools are built here. Raise it with that, or the old ones will be used.
const recipe = "browser-3"

// addTools adds the programs and the script that the Workers run.
// Go's own depend on its version alone, and are kept in cache.
func (b Builder) addTools(ctx context.Context, m *manifest, parts *store, cache string) error {
	for _, name := range []string{"compile", "link"} {
		packed, err := b.goTool(ctx, name, filepath.Join(cache, recipe, name+".wasm.gz"))
		if err != nil {
			return err
		}
		m.Tools[name] = parts.addPacked(packed)
	}
	cells, err := b.buildCommand(ctx, nil, cellsCommand)
	if err != nil {
		return err
	}
	// The glue must come from the Go that compiles the programs.
	glue, err := os.ReadFile(filepath.Join(b.goroot(), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return fmt.Errorf("this Go installation lacks its WebAssembly support file: %w", err)
	}
	m.Tools["cells"], m.Tools["worker"] = parts.add(cells), parts.add(append(glue, web.GoWorker()...))
	return b.addSummaries(ctx, m, parts)
}

// goTool returns one of Go's tools, gzipped, from the file at path. It builds that first if need be.
func (b Builder) goTool(ctx context.Context, name, path string) ([]byte, error) {
	if files.Exists(path) {
		return os.ReadFile(path)
	}
	waiting := func() { b.Progress("Waiting for another pathlab that is building Go for the browser") }
	err := files.Locked(ctx, path+".lock", waiting, func() error {
		if files.Exists(path) {
			return nil
		}
		b.Progress("Building Go's " + name + " command for the browser")
		program, err := b.buildGoTool(ctx, name)
		if err != nil {
			return err
		}
		return files.Write(path, web.Gzip(program, gzip.DefaultCompression))
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (b Builder) buildGoTool(ctx context.Context, name string) ([]byte, error) {
	if source := filepath.Join(b.goroot(), "src", "cmd", name); !files.Exists(source) {
		return nil, fmt.Errorf("this Go installation lacks %s: install Go from https://go.dev/dl/", source)
	}
	scratch, err := os.MkdirTemp("", "pathlab-overlay-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// A Go that was downloaded by another is in the module cache, where no overlay is allowed,
	// so it goes by a second name.
	root := filepath.Join(scratch, "go")
	if err := os.Symlink(b.goroot(), root); err != nil {
		return nil, err
	}
	overlay, err := wasmOnly(filepath.Join(root, "src", "cmd", name), scratch)
	if err != nil {
		return nil, err
	}
	program, err := b.buildCommand(ctx, []string{"GOROOT=" + root}, "-overlay", overlay, "cmd/"+name)
	if err != nil { // A later Go may be laid out in another way, and is then only larger.
		return b.buildCommand(ctx, nil, "cmd/"+name)
	}
	return program, nil
}
