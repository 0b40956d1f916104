package jupyter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
)

const requirement = "jupyterlab>=4.2,<5"

// ErrMissing means that there is no JupyterLab, and that none could be installed.
var ErrMissing = errors.New("JupyterLab 4 is not here")

// An environment cannot be moved once made, so a file marks it as complete.
func marker(envDir string) string   { return filepath.Join(envDir, "pathlab-complete") }
func pythonIn(envDir string) string { return filepath.Join(envDir, "bin", "python") }
func complete(envDir string) bool {
	return files.Exists(marker(envDir)) && files.Exists(pythonIn(envDir))
}

// install tries each installer that the user has until one of them works.
func install(ctx context.Context, envDir string, progress func(string)) error {
	var failures []string
	var network string
	for _, installer := range []string{"micromamba", "mamba", "conda", "python3"} {
		if _, err := exec.LookPath(installer); err != nil {
			continue
		}
		progress(fmt.Sprintf("Installing JupyterLab with %s into %s", installer, envDir))
		err := installWith(ctx, installer, envDir)
		if err == nil {
			return files.Write(marker(envDir), nil)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		failures = append(failures, err.Error())
		if !errors.Is(err, errNoVenv) {
			network = "check the network, or "
		}
	}
	const advice = "install JupyterLab 4, or micromamba, or Python 3 with venv and pip, and run the command again"
	if len(failures) == 0 {
		return fmt.Errorf("%w, nor is there a way to get it: %s", ErrMissing, advice)
	}
	return fmt.Errorf("%w, and installing it failed (%s): %s", ErrMissing, strings.Join(failures, "; "), network+advice)
}

func installWith(ctx context.Context, installer, envDir string) error {
	// What an interrupted attempt left is unusable, but its downloads are in the installer's cache.
	if err := os.RemoveAll(envDir); err != nil {
		return err
	}
	cmd := proc.Command(ctx, installer, "create", "--yes", "--quiet", "--prefix", envDir,
		"--override-channels", "--channel", "conda-forge", requirement)
	// Python compiles a module when it first imports it, and most are never imported.
	switch installer {
	case "micromamba":
		cmd.Args = append(cmd.Args, "--no-pyc")
	case "python3":
		if err := makeVenv(ctx, installer, envDir); err != nil {
			return err
		}
		cmd = proc.Command(ctx, pythonIn(envDir),
			"-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input", "--no-compile", requirement)
	}
	cmd.Dir = filepath.Dir(envDir)
	// The environment is not one of the user's, so it stays off conda's list of those.
	// mamba has no such setting.
	cmd.Env = append(os.Environ(), "CONDA_REGISTER_ENVS=false")
	if _, err := proc.Output(ctx, cmd); err != nil {
		return err
	}
	if _, version := probe(ctx, pythonIn(envDir)); !usable(version) {
		return fmt.Errorf("%s: it installed %s", installer, describe(version))
	}
	return nil
}

var errNoVenv = errors.New("python3 cannot make an environment")

// makeVenv needs no network. If it fails, all that Python said is passed on, since
// Debian's names the package to install in the middle of a paragraph on stdout.
func makeVenv(ctx context.Context, python, envDir string) error {
	cmd := proc.Command(ctx, python, "-m", "venv", envDir)
	cmd.Dir = filepath.Dir(envDir)
	said, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", errNoVenv, cmp.Or(strings.Join(strings.Fields(string(said)), " "), err.Error()))
	}
	return nil
}
