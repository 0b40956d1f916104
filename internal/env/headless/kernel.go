// Package headless runs cells and notebooks through the real kernel, with no browser.
package headless

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"unicode/utf8"

	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/env/proc"
)

//go:embed bridge.py
var bridgeScript string

// ErrKernelDied means that the kernel ended, or stopped answering, and can run no more cells.
var ErrKernelDied = errors.New("the kernel died")

// A Kernel is a running kernel. It takes one request at a time.
type Kernel struct {
	bridge   *exec.Cmd
	requests io.WriteCloser
	messages chan message // closed when the bridge ends
	stderr   bytes.Buffer
	options  Options
}

type message struct {
	Type    string          `json:"type"`
	Content json.RawMessage `json:"content"`
}

// Start starts the profile's kernel, which is Install.Jupyter after set-up. The caller must close it.
func Start(ctx context.Context, profile jupyter.Profile, options Options) (*Kernel, error) {
	dir, err := filepath.Abs(options.Dir)
	if err != nil {
		return nil, err
	}
	k := &Kernel{
		bridge:   jupyter.Script(ctx, profile.Python, bridgeScript, profile.KernelDir, dir),
		messages: make(chan message),
		options:  options,
	}
	k.bridge.Env, k.bridge.Stderr = append(os.Environ(), options.Env...), &k.stderr
	k.requests, err = k.bridge.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := k.bridge.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := k.bridge.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the kernel: %w", err)
	}
	go func() {
		defer close(k.messages)
		for decoder := json.NewDecoder(output); ; {
			var m message
			if decoder.Decode(&m) != nil {
				return
			}
			k.messages <- m
		}
	}()
	if m := <-k.messages; m.Type != "ready" {
		k.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, fmt.Errorf("the kernel did not start (%s): run `pathlab setup` again",
			proc.LastLines(k.stderr.String(), 1))
	}
	return k, nil
}

// Close shuts the kernel down and waits until it has gone.
func (k *Kernel) Close() {
	// These fail only if the bridge has already ended, which the last request reported.
	_ = k.requests.Close()
	for range k.messages {
	}
	_ = k.bridge.Wait()
}

// Interrupt stops the running cell, as JupyterLab's stop button does. It may be called during a request.
func (k *Kernel) Interrupt() error { return k.send("interrupt", nil) }

func (k *Kernel) send(kind string, content map[string]any) error {
	if err := json.NewEncoder(k.requests).Encode(map[string]any{"type": kind, "content": content}); err != nil {
		return ErrKernelDied
	}
	return nil
}

// request sends kind_request, decodes the answer into reply, and passes every
// other message to see. It returns once the kernel is idle again.
func (k *Kernel) request(
	ctx context.Context, kind string, content map[string]any, reply any, see func(message) error,
) error {
	if err := k.send(kind+"_request", content); err != nil {
		return err
	}
	for replied, idle := false, false; !replied || !idle; {
		var m message
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case m = <-k.messages:
		}
		var err error
		switch m.Type {
		case "", "died":
			err = ErrKernelDied
		case kind + "_reply":
			replied, err = true, json.Unmarshal(m.Content, reply)
		case "status":
			var status struct {
				State string `json:"execution_state"`
			}
			err = json.Unmarshal(m.Content, &status)
			idle = status.State == "idle"
		default:
			err = see(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ask makes a request about the place in a cell that lies between before and after.
func (k *Kernel) ask(ctx context.Context, kind, before, after string, reply any) error {
	content := map[string]any{"code": before + after, "cursor_pos": utf8.RuneCountInString(before), "detail_level": 0}
	return k.request(ctx, kind, content, reply, func(message) error { return nil })
}

// Complete returns what Tab offers with the cursor between before and after.
func (k *Kernel) Complete(ctx context.Context, before, after string) ([]string, error) {
	var reply struct{ Matches []string }
	err := k.ask(ctx, "complete", before, after, &reply)
	return reply.Matches, err
}

// Help returns what Shift-Tab shows with the cursor between before and after.
func (k *Kernel) Help(ctx context.Context, before, after string) (string, error) {
	var reply struct{ Data map[string]string }
	err := k.ask(ctx, "inspect", before, after, &reply)
	return cmp.Or(reply.Data["text/markdown"], reply.Data["text/plain"]), err
}
