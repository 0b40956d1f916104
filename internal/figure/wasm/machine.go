//go:build js && wasm

package main

import (
	"encoding/json"

	"github.com/pathlab-go/pathlab/internal/figure/board"
)

// A machine is the Go half of one figure.
type machine struct {
	// key names the figure among kept work. It is "" if the figure keeps none.
	key string
	// do takes a JSON list of commands.
	do func(commands string) error
	// view returns what to show and the bitmaps that this mentions, in order.
	view    func() (view any, bitmaps []*board.Bitmap)
	work    func() any
	restore func(work string) error
	// question returns what a learner's own program should be asked. Only a player has one.
	question func() any

	reported string // the work as the page last had it, in JSON
}

// noteWork brings reported up to date, and says whether that changed it.
func (m *machine) noteWork() (changed bool, err error) {
	encoded, err := json.Marshal(m.work())
	if err != nil || string(encoded) == m.reported {
		return false, err
	}
	m.reported = string(encoded)
	return true, nil
}

// decoding turns a function of a value into a function of that value's JSON.
func decoding[T any](use func(T) error) func(string) error {
	return func(text string) error {
		var value T
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			return err
		}
		return use(value)
	}
}
