//go:build js && wasm

package main

import (
	"encoding/json"

	"github.com/pathlab-go/pathlab/internal/draw/board"
	"github.com/pathlab-go/pathlab/internal/draw/scene"
)

func init() { kinds["player"] = openPlayer }

func openPlayer(data string) (machine, error) {
	var spec scene.Spec
	if err := json.Unmarshal([]byte(data), &spec); err != nil {
		return nil, err
	}
	session, err := scene.Open(spec)
	return func(data string) (any, []*board.Bitmap, error) {
		var commands []scene.Command
		if err := json.Unmarshal([]byte(data), &commands); err != nil {
			return nil, nil, err
		}
		if err := session.Do(commands...); err != nil {
			return nil, nil, err
		}
		view := session.View()
		return view, view.Bitmaps(), nil
	}, err
}
