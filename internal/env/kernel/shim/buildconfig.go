package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A buildConfig is what the go command last said about building this kernel's cells.
type buildConfig struct {
	ToolDir, GoVersion, GODEBUG string
	// Archives maps an import path to its compiled form in the build cache.
	Archives map[string]string
	// Editable lists the folders of those packages that a learner can change.
	Editable []string
	// State is the result of state when the archives were built.
	State string
}

func configCache() string { return scratch("build.json") }

// configFor returns an up-to-date configuration that covers the imports.
func configFor(imports []string) (*buildConfig, error) {
	p := &buildConfig{}
	data, err := os.ReadFile(configCache())
	if err != nil || json.Unmarshal(data, p) != nil || p.State != p.state() {
		p = &buildConfig{Archives: map[string]string{}}
	} else if !slices.ContainsFunc(imports, func(path string) bool { return p.Archives[path] == "" }) {
		return p, nil
	}
	if err := p.extend(imports); err != nil {
		return nil, err
	}
	p.State = p.state()
	data, err = json.Marshal(p)
	if err != nil {
		return nil, err
	}
	return p, os.WriteFile(configCache(), data, 0o600)
}

// extend has the go command build the packages that the cell imports, and adds them.
func (p *buildConfig) extend(imports []string) error {
	if p.ToolDir == "" {
		dir, err := exec.Command(realGo, "env", "GOTOOLDIR").Output()
		if err != nil {
			return err
		}
		p.ToolDir = strings.TrimSpace(string(dir))
	}
	const fields = "-json=Name,ImportPath,Dir,Export,Module,DefaultGODEBUG"
	listing, err := exec.Command(realGo, append([]string{"list", "-deps", "-export", fields, "."}, imports...)...).Output()
	if err != nil {
		return err
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg struct {
			Name, ImportPath, Dir, Export, DefaultGODEBUG string
			Module                                        struct {
				GoVersion string
				Main      bool
				Replace   *struct{}
			}
		}
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		if pkg.Name == "main" {
			p.GoVersion, p.GODEBUG = pkg.Module.GoVersion, pkg.DefaultGODEBUG
			continue
		}
		if pkg.Export != "" {
			p.Archives[pkg.ImportPath] = pkg.Export
		}
		if (pkg.Module.Main || pkg.Module.Replace != nil) && !slices.Contains(p.Editable, pkg.Dir) {
			p.Editable = append(p.Editable, pkg.Dir)
		}
	}
	return nil
}

// state summarises everything that would make the archives out of date.
// A file that cannot be read counts as empty, which is a change like any other.
func (p *buildConfig) state() string {
	summary, _ := os.ReadFile("go.mod")
	for _, variable := range os.Environ() {
		if strings.HasPrefix(variable, "GO") {
			summary = fmt.Appendln(summary, variable)
		}
	}
	for _, dir := range p.Editable {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil {
				summary = fmt.Appendln(summary, dir, info.Name(), info.Size(), info.ModTime().UnixNano())
			}
		}
	}
	return fmt.Sprintf("%x", sha256.Sum256(summary))
}
