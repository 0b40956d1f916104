//go:build js && wasm

package main

import (
	"encoding/json"

	"github.com/pathlab-go/pathlab/internal/draw/board"
	"github.com/pathlab-go/pathlab/internal/draw/quiz"
)

func init() { kinds["game"] = openGame }

func openGame(data string) (machine, error) {
	var spec quiz.Spec
	if err := json.Unmarshal([]byte(data), &spec); err != nil {
		return nil, err
	}
	session, err := quiz.Open(spec)
	return func(data string) (any, []*board.Bitmap, error) {
		var commands []quiz.Command
		if err := json.Unmarshal([]byte(data), &commands); err != nil {
			return nil, nil, err
		}
		session.Do(commands...)
		view := session.View()
		return view, view.Bitmaps(), nil
	}, err
}
