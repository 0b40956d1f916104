//go:build !js

// Package gonb shows figures through GoNB's own package, gonbui. Import it for that effect alone in a GoNB
// kernel that is not pathlab's. pathlab's kernel adds it to the cells that need it.
package gonb

import (
	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/pathlab-go/pathlab/internal/figure"
)

func init() {
	figure.Send = func(id string, data map[string]any) error {
		typed := map[protocol.MIMEType]any{}
		for mime, content := range data {
			typed[protocol.MIMEType(mime)] = content
		}
		gonbui.SendData(&protocol.DisplayData{Data: typed, DisplayID: id})
		gonbui.Sync() // Or the output is lost when the cell's process ends.
		return gonbui.Error()
	}
}
