//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const enginePackage = "./internal/figure/wasm"

// A GoCommand prepares a go command in a folder.
type GoCommand func(ctx context.Context, dir string, args ...string) *exec.Cmd

// goOnPath is the GoCommand of a program that runs without set-up.
func goOnPath(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	return cmd
}

// toolchain runs the go command for WebAssembly in pathlab's module.
type toolchain struct {
	command   GoCommand
	moduleDir string
}

// build returns the parts of the runtime.
func (t toolchain) build(ctx context.Context) (files, error) {
	scratch, err := os.MkdirTemp("", "pathlab-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "engine.wasm")
	if _, err := t.compile(ctx, "build", "-ldflags=-s -w", "-o", output); err != nil {
		return nil, err
	}
	engine, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	// The glue must come from the toolchain that compiled the engine.
	root, err := t.run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, fmt.Errorf("this Go installation lacks its WebAssembly support file: %w", err)
	}
	parts := files{engineFile: engine, glueFile: glue, echartsFile: []byte(echarts), lectureFile: []byte(lecture)}
	for name, content := range parts {
		parts[name] = Gzip(content, gzip.BestCompression)
	}
	return parts, nil
}

// seldomRun are packages in which the engine spends little time. Inlining in them would only add to the download.
var seldomRun = []string{
	"./internal/figure/quiz", "./internal/figure/scene", "./internal/figure/layout", "./internal/figure/svg",
	"./internal/figure/mapview", "./internal/figure/palette", "./internal/figure/wasm",
	"encoding/json", "fmt", "time", "os", "syscall", "io/fs", "internal/poll",
}

// compile runs a go command that compiles the engine.
func (t toolchain) compile(ctx context.Context, args ...string) (string, error) {
	for _, pattern := range seldomRun {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	return t.run(ctx, append(args, "-trimpath", "-buildvcs=false", enginePackage)...)
}

func (t toolchain) run(ctx context.Context, args ...string) (string, error) {
	cmd := t.command(ctx, t.moduleDir, args...)
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=readonly")
	return runGo(cmd)
}

func runGo(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		said := bytes.TrimSpace(stderr.Bytes())
		return "", fmt.Errorf("building the browser runtime: go %s: %w %s", cmd.Args[1], err, said)
	}
	return strings.TrimSpace(string(out)), nil
}

// Gzip compresses content at one of package gzip's levels.
func Gzip(content []byte, level int) []byte {
	// Nothing here can fail: the level is valid and the destination is memory.
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, level)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}
