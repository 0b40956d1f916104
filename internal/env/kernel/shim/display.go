package main

import (
	"encoding/gob"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// GoNB's own package for showing things, gonbui, would be a sixth of the time that a cell takes to link.
// So a cell hands its figures to the guard (see internal/figure/show_kernel.go), which speaks to GoNB for it.

// viaGoNB is the package that sends figures through gonbui after all. GoNB's pipe can have only one
// writer, so it is added to any cell that may be using gonbui itself.
const viaGoNB = cells.Module + "/charts/gonb"

func (p program) mayUseGoNB() bool {
	return slices.ContainsFunc(p.imports(), func(importPath string) bool {
		return !cells.Provided(importPath) && !strings.HasPrefix(importPath, "github.com/go-echarts/")
	})
}

// These are the parts of GoNB's protocol package that a display needs. gob matches their fields by name.
type (
	displayData struct {
		Data      map[string]any
		DisplayID string
	}
	commValue struct {
		Address string
		Value   any
	}
)

// connectDisplay gives a cell's process a pipe for its displays and one for the replies, and serves them.
func connectDisplay(cmd *exec.Cmd, printed *tap) (closePipes func(), err error) {
	fromCell, cellWrites, err1 := os.Pipe()
	cellReads, toCell, err2 := os.Pipe()
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	cmd.ExtraFiles, cmd.Env = []*os.File{cellWrites, cellReads}, append(cmd.Environ(), "PATHLAB_DISPLAY=1")
	go func() {
		var kernel gonbPipes
		for displays, replies := json.NewDecoder(fromCell), json.NewEncoder(toCell); ; {
			var display displayData
			if displays.Decode(&display) != nil {
				_ = toCell.Close() // The cell has ended or, if not, must not wait for a reply.
				return
			}
			printed.catchUp()
			failure := ""
			if err := kernel.send(display); err != nil {
				failure = err.Error()
			}
			_ = replies.Encode(failure) // The cell may have been stopped.
		}
	}()
	return func() { _, _ = cellWrites.Close(), cellReads.Close() }, nil
}

// gonbPipes are the named pipes that GoNB makes for each run of a cell. They are opened when first needed.
type gonbPipes struct {
	to   *gob.Encoder
	from *gob.Decoder
}

// send returns once GoNB has published the display, which would otherwise be lost if the cell ended.
func (g *gonbPipes) send(display displayData) error {
	if g.to == nil {
		to, err := os.OpenFile(os.Getenv("GONB_PIPE"), os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		from, err := os.Open(os.Getenv("GONB_PIPE_BACK"))
		if err != nil {
			return err
		}
		gob.RegisterName("github.com/janpfeifer/gonb/gonbui/protocol.CommValue", commValue{})
		g.to, g.from = gob.NewEncoder(to), gob.NewDecoder(from)
	}
	sync := displayData{Data: map[string]any{"gonb/comm_value": commValue{"#gonbui/sync", 0}}}
	if err := errors.Join(g.to.Encode(display), g.to.Encode(sync)); err != nil {
		return err
	}
	return g.from.Decode(&commValue{}) // GoNB sends nothing else to a program that has no widgets.
}
