package jupyter

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
)

var (
	//go:embed config
	config embed.FS
	//go:embed trust.py
	trustScript string
)

// A Profile is a Jupyter with its own settings, open tabs and record of trusted notebooks.
type Profile struct {
	Python    string
	Dir       string // holds all of those
	KernelDir string // the course's kernelspec, in a folder called kernels
}

// Path is the folder in which Jupyter finds the kernel and the extension.
func (p Profile) Path() string { return filepath.Dir(filepath.Dir(p.KernelDir)) }

// learners returns one of the folders in which Jupyter keeps what the learner does: their settings, open tabs
// and trusted notebooks. A container has them on its volume, by way of $PATHLAB_SETTINGS.
func (p Profile) learners(name string) string {
	return filepath.Join(cmp.Or(os.Getenv("PATHLAB_SETTINGS"), p.Dir), name)
}

// Env returns the variables that make a Jupyter program use the profile.
func (p Profile) Env() []string {
	return []string{
		"JUPYTER_PATH=" + p.Path(),
		"JUPYTER_CONFIG_DIR=" + filepath.Join(p.Dir, "config"),
		"JUPYTER_DATA_DIR=" + p.learners("data"),
		"JUPYTER_RUNTIME_DIR=" + filepath.Join(p.Dir, "runtime"),
		"JUPYTERLAB_SETTINGS_DIR=" + p.learners("settings"),
		"JUPYTERLAB_WORKSPACES_DIR=" + p.learners("workspaces"),
	}
}

// Configure writes the course's settings: no news, update or build checks, no
// search for language servers, and rate limits that do not drop a chart.
// untracked_message_types is emptied, or GoNB's state shows as "Unknown" until
// a cell is run. Completion may wait for a package to be compiled, which takes more than
// its usual second. What a learner sets in JupyterLab is kept apart.
func (p Profile) Configure() error {
	return fs.WalkDir(config, "config", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := config.ReadFile(name)
		if err != nil {
			return err
		}
		return files.Write(filepath.Join(p.Dir, name), data)
	})
}

// Trust lets notebooks with exactly this content run their scripts on opening,
// so that their figures are live. Any other notebook stays untrusted.
func (p Profile) Trust(ctx context.Context, notebooks map[string][]byte) error {
	texts := []string{}
	hashes := map[string]string{}
	for name, data := range notebooks {
		texts, hashes[name] = append(texts, string(data)), files.Hash(data)
	}
	key := files.Hash(fmt.Append(nil, hashes))
	return files.Once(ctx, filepath.Join(p.learners("data"), "trusted"), key, nil, func() error {
		input, err := json.Marshal(texts)
		if err != nil {
			return err
		}
		cmd := Script(ctx, p.Python, trustScript)
		cmd.Env, cmd.Stdin = append(os.Environ(), p.Env()...), bytes.NewReader(input)
		if _, err := proc.Output(ctx, cmd); err != nil {
			return fmt.Errorf("cannot mark the lessons as trusted: %w", err)
		}
		return nil
	})
}
