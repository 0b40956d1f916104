//go:build js && wasm

// Command wasm is pathkit in the browser. Figures reach it through
// globalThis.pathlabEngine, which must be set before main first blocks; see src/machine.js.
package main

import (
	"encoding/json"
	"fmt"
	"syscall/js"
)

var (
	// kinds opens a machine from a figure's JSON.
	kinds    = map[string]func(spec string) (*machine, error){"game": openGame, "player": openPlayer}
	machines = map[int]*machine{}
	opened   int
	// pixels carries every machine's bitmaps across. They are painted before the next call.
	pixels = js.Global().Get("Uint8ClampedArray").New(0)
)

func main() {
	js.Global().Set("pathlabEngine", map[string]any{
		"open": export(open), "send": export(send), "restore": export(restore), "close": export(shut),
		"question": export(question),
	})
	select {}
}

// export makes a function that JavaScript can call, and which answers {error} if it fails or panics.
func export(f func(args []js.Value) (map[string]any, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		defer func() {
			if problem := recover(); problem != nil {
				answer = map[string]any{"error": fmt.Sprint(problem)}
			}
		}()
		result, err := f(args)
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return result
	})
}

func open(args []js.Value) (map[string]any, error) {
	start, ok := kinds[args[0].String()]
	if !ok {
		return nil, fmt.Errorf("this pathlab has no figure of kind %q", args[0].String())
	}
	m, err := start(args[1].String())
	if err != nil {
		return nil, err
	}
	opened++
	machines[opened] = m
	_, err = m.noteWork()
	return map[string]any{"id": opened, "key": m.key}, err
}

// send answers with a view and, if the commands changed it, the learner's work.
func send(args []js.Value) (map[string]any, error) {
	m := machines[args[0].Int()]
	if err := m.do(args[1].String()); err != nil {
		return nil, err
	}
	view, bitmaps := m.view()
	encoded, err := json.Marshal(view)
	if err != nil {
		return nil, err
	}
	size := 0
	for _, b := range bitmaps {
		size += len(b.Pixels)
	}
	if pixels.Length() < size {
		pixels = js.Global().Get("Uint8ClampedArray").New(size)
	}
	size = 0
	for _, b := range bitmaps {
		size += js.CopyBytesToJS(pixels.Call("subarray", size), b.Pixels)
	}
	answer := map[string]any{"view": string(encoded), "pixels": pixels}
	changed, err := m.noteWork()
	if changed {
		answer["work"] = m.reported
	}
	return answer, err
}

func restore(args []js.Value) (map[string]any, error) {
	m := machines[args[0].Int()]
	if err := m.restore(args[1].String()); err != nil {
		return nil, err
	}
	_, err := m.noteWork()
	return map[string]any{}, err
}

func question(args []js.Value) (map[string]any, error) {
	encoded, err := json.Marshal(machines[args[0].Int()].question())
	return map[string]any{"question": string(encoded)}, err
}

func shut(args []js.Value) (map[string]any, error) {
	delete(machines, args[0].Int())
	return map[string]any{}, nil
}
