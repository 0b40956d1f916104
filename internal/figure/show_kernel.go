//go:build !js

package figure

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
)

// InNotebook reports whether the program is a cell, and so can show figures.
func InNotebook() bool { return os.Getenv("GONB_PIPE") != "" }

// Send takes an output to the notebook. Data holds strings by MIME type. Package charts/gonb replaces it.
var Send = sendToGuard

// display adds an output or, given the id of an earlier one, replaces that.
func display(id string, data map[string]any) {
	if err := Send(id, data); err != nil {
		Fail(fmt.Errorf("the output did not reach the notebook: %w", err))
	}
}

// The kernel's guard runs each cell with two more open files: see internal/env/kernel/shim/display.go.
var guard struct {
	sync.Mutex
	displays *json.Encoder
	replies  *json.Decoder
}

func sendToGuard(id string, data map[string]any) error {
	if os.Getenv("PATHLAB_DISPLAY") == "" {
		return errors.New(`this is not pathlab's kernel, so import _ "github.com/pathlab-go/pathlab/charts/gonb"`)
	}
	guard.Lock()
	defer guard.Unlock()
	if guard.displays == nil {
		guard.displays = json.NewEncoder(os.NewFile(3, "the kernel"))
		guard.replies = json.NewDecoder(os.NewFile(4, "the kernel"))
	}
	if err := guard.displays.Encode(map[string]any{"DisplayID": id, "Data": data}); err != nil {
		return err
	}
	var failure string
	if err := guard.replies.Decode(&failure); err != nil || failure == "" {
		return err
	}
	return errors.New(failure)
}

// Serve returns at once: only in the browser is there a page to answer.
func Serve(func(question []byte) []byte) {}
