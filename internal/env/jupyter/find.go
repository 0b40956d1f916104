// Package jupyter finds or installs JupyterLab, and gives it settings of its
// own, so that the user's are neither read nor changed.
package jupyter

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
)

//go:embed version.py
var versionScript string

// Python returns a Python that has JupyterLab 4: $PATHLAB_PYTHON, or the one in
// the private environment envDir, or the user's own. Failing those it makes envDir.
func Python(ctx context.Context, envDir string, progress func(string)) (string, error) {
	if chosen := os.Getenv("PATHLAB_PYTHON"); chosen != "" {
		python, version := probe(ctx, chosen)
		if !usable(version) {
			return "", fmt.Errorf("PATHLAB_PYTHON is %s, which has %s: install JupyterLab 4 there, or unset it",
				chosen, describe(version))
		}
		return python, nil
	}
	if complete(envDir) {
		return pythonIn(envDir), nil
	}
	for _, candidate := range candidates() {
		python, version := probe(ctx, candidate)
		if usable(version) {
			return python, nil
		}
		if version != "" {
			progress(fmt.Sprintf("%s has %s and the course needs 4, so it is left as it is", python, describe(version)))
			break
		}
	}
	waiting := func() { progress("Waiting for another pathlab that is installing JupyterLab") }
	return pythonIn(envDir), files.Locked(ctx, envDir+".lock", waiting, func() error {
		if complete(envDir) {
			return nil
		}
		return install(ctx, envDir, progress)
	})
}

// candidates lists the Pythons that may have the user's JupyterLab, likeliest first.
func candidates() []string {
	var pythons []string
	if lab, err := exec.LookPath("jupyter-lab"); err == nil {
		// pipx, uv and Homebrew keep it in an environment that only the script's first line names.
		script, _ := os.ReadFile(lab)
		first, _, _ := strings.Cut(string(script), "\n")
		words := strings.Fields(strings.TrimPrefix(first, "#!"))
		if len(words) > 0 && strings.HasPrefix(filepath.Base(words[0]), "python") {
			pythons = append(pythons, words[0])
		}
		pythons = append(pythons, filepath.Join(filepath.Dir(lab), "python"))
	}
	return append(pythons, "python3")
}

// probe returns the interpreter's full path and its JupyterLab's version, which is "" if it has none.
func probe(ctx context.Context, python string) (path, version string) {
	output, err := proc.Output(ctx, Script(ctx, python, versionScript))
	if err != nil {
		return "", ""
	}
	path, version, _ = strings.Cut(strings.TrimSpace(string(output)), "\n")
	return path, version
}

func usable(version string) bool { return strings.HasPrefix(version, "4.") }

func describe(version string) string {
	if version == "" {
		return "no JupyterLab"
	}
	return "JupyterLab " + version
}

// Script prepares a Python program given as text.
func Script(ctx context.Context, python, source string, args ...string) *exec.Cmd {
	cmd := proc.Command(ctx, python, append([]string{"-c", source}, args...)...)
	// Python looks for modules in its working directory first, where a stray json.py would win.
	cmd.Dir = "/"
	return cmd
}
