package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// buildDirectly runs the compiler and the linker on file, a copy of the cell's source,
// without the go command's survey of packages that have not changed since the last cell.
func buildDirectly(cell program, file string) error {
	p, err := configFor(cell.markedImports())
	if err != nil {
		return err
	}
	var config bytes.Buffer
	for importPath, archive := range p.Archives {
		fmt.Fprintf(&config, "packagefile %s=%s\n", importPath, archive)
	}
	configFile, archive := scratch("importcfg"), scratch("cell.a")
	if err := os.WriteFile(configFile, config.Bytes(), 0o600); err != nil {
		return err
	}
	compile := []string{"-o", archive, "-p", "main", "-lang", version.Lang("go" + p.GoVersion),
		"-complete", "-dwarf=false", "-nolocalimports", "-importcfg", configFile, "-pack"}
	// The linker makes LC_UUID from the build id, and macOS starts no program without one.
	link := []string{"-o", cellProgram(), "-s", "-w", "-X=runtime.godebugDefault=" + p.GODEBUG,
		"-importcfg", "/dev/stdin", fmt.Sprintf("-buildid=%x", sha256.Sum256(cell.source))}
	if os.Getenv("GOOS") == "darwin" { // There the go command makes every program position-independent.
		compile, link = append(compile, "-shared"), append(link, "-buildmode=pie")
	}
	// The linker starts up beside the compiler, and then waits for its configuration.
	compiler, linker := p.tool("compile", append(compile, file)), p.tool("link", append(link, archive))
	toLinker, err := linker.StdinPipe()
	if err != nil {
		return err
	}
	if err := errors.Join(compiler.Start(), linker.Start()); err != nil {
		return err
	}
	if err := compiler.Wait(); err != nil {
		return errors.Join(err, linker.Process.Kill(), linker.Wait())
	}
	_, err = config.WriteTo(toLinker)
	if err := errors.Join(err, toLinker.Close(), linker.Wait()); err != nil {
		// Most likely the build cache was cleaned, and the archives with it.
		return errors.Join(err, os.Remove(configCache()))
	}
	return nil
}

// canBuildDirectly reports whether building the cell takes no more than compile and link.
func canBuildDirectly(cell program) bool {
	// It is the go command that refuses an internal package.
	internal := func(importPath string) bool { return strings.Contains(importPath, "internal") }
	// GOFLAGS is as the kernelspec set it unless the notebook used %env.
	return onlySource("main.go") && !bytes.Contains(cell.source, []byte("//go:")) &&
		!slices.ContainsFunc(cell.imports(), internal) && os.Getenv("GOFLAGS") == os.Getenv("PATHLAB_GOFLAGS") &&
		os.Getenv("CGO_ENABLED") == "0" && os.Getenv("GOWORK") == "off"
}

func (p *buildConfig) tool(name string, args []string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.ToolDir, name), args...)
	// A usual cell needs an eighth of this, so the tools finish without collecting garbage.
	cmd.Env = append(cmd.Environ(), "GOGC=off", "GOMEMLIMIT=400MiB")
	return cmd
}
