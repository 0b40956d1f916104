package kernel

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// WriteSpec writes the kernelspec into specDir, which also holds the browser
// runtime. It is complete in itself: any Jupyter that finds it can run the course.
func (t *Tools) WriteSpec(specDir, courseDir string) error {
	env := map[string]string{
		"PATHLAB_COURSE":    courseDir,
		"PATHLAB_RUNTIME":   specDir,
		"PATHLAB_GO":        t.Go.Path,
		"PATHLAB_GOFLAGS":   gotool.CellFlags,
		"PATHLAB_GONB":      t.GoNB,
		"PATHLAB_GOIMPORTS": t.Goimports,
	}
	for _, variable := range t.Go.ForCells().Env() {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	for name, value := range env {
		env[name] = strings.ReplaceAll(value, "$", "$$") // Jupyter expands $NAME
	}
	spec, err := json.MarshalIndent(map[string]any{
		"argv":           []string{t.Shim, "{connection_file}"},
		"display_name":   notebook.KernelDisplayName,
		"language":       "go",
		"interrupt_mode": "signal", // unlike a message, it stops a build or a download too
		"env":            env,
	}, "", " ")
	if err != nil {
		return err
	}
	return files.Write(filepath.Join(specDir, "kernel.json"), spec)
}
