package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// completerPatience is as long as JupyterLab waits. It is needed only where a large package must first be compiled.
const completerPatience = 15 * time.Second

// completion has Tab and Shift-Tab answered by the program in ../completer, which is too heavy to be part of this one.
// GoNB would ask gopls, and connects to that only 12 s after it starts.
type completion struct {
	ran      *history
	temp     string
	requests sync.Map // a request's content, by its id
}

// divert swaps a request for one that GoNB answers at once, in its turn, and with the busy and idle
// messages that a client waits for as well.
func (c *completion) divert(m *kernelMessage) {
	var request map[string]any
	if m.kind != "complete_request" && m.kind != "inspect_request" || !m.decode(&request) {
		return
	}
	request["kind"] = m.kind
	c.requests.Store(m.id, request)
	m.replace(map[string]any{"code": "%help", "cursor_pos": 0, "detail_level": 0})
}

// answer rewrites the reply to a request that was diverted.
func (c *completion) answer(m *kernelMessage) {
	request, diverted := c.requests.LoadAndDelete(m.request)
	if !diverted || !m.decode(&struct{}{}) {
		return
	}
	reply, err := c.ask(request.(map[string]any))
	switch {
	case err != nil:
		m.replace(map[string]any{"status": "error", "ename": "completer", "evalue": err.Error(), "traceback": []any{}})
	case len(reply) > 0: // Otherwise the cursor is in a special command, and GoNB's help on those is the answer.
		m.replace(json.RawMessage(reply))
	}
}

// ask runs the completer in the cells' module.
func (c *completion) ask(request map[string]any) ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	request["history"] = c.ran.kept()
	input, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), completerPatience)
	defer cancel()
	cmd := exec.CommandContext(ctx, filepath.Join(filepath.Dir(self), "completer"))
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), os.Stderr
	cmd.Dir, err = moduleIn(c.temp)
	if err != nil {
		return nil, err
	}
	return cmd.Output()
}

// moduleIn finds [cellDir] for the janitor, which is older than GoNB and so is not told.
func moduleIn(temp string) (string, error) {
	found, err := fs.Glob(os.DirFS(temp), "gonb_*/go.mod")
	if len(found) == 0 {
		return courseDir, err // As while %reset makes it again.
	}
	return filepath.Join(temp, filepath.Dir(found[0])), nil
}

// kept returns what GoNB keeps of each cell that has run.
func (h *history) kept() (texts []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.cells {
		texts = append(texts, c.Kept())
	}
	return texts
}
