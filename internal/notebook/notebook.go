// Package notebook reads and writes Jupyter notebooks (nbformat 4).
//
// Nothing is lost on the way through, fields unknown to this package included,
// and a notebook is written the way Jupyter writes it, so that saving it in
// either gives no spurious difference.
package notebook

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/files"
)

// KernelName is the name of the kernelspec that the lessons run on.
const KernelName = "pathlab"

// KernelDisplayName is what Jupyter calls that kernel.
const KernelDisplayName = "Go (pathlab)"

// Kinds of cell.
const (
	Code     = "code"
	Markdown = "markdown"
)

// Kinds of output.
const (
	Stream        = "stream"
	DisplayData   = "display_data"
	ExecuteResult = "execute_result"
	Error         = "error"
)

// A Notebook is the content of an .ipynb file.
type Notebook struct {
	Cells    []*Cell
	Metadata map[string]any
	rest     object
}

// A Cell is a code, Markdown or raw cell.
type Cell struct {
	Type     string
	ID       string
	Source   string
	Metadata map[string]any
	// Code cells only. ExecutionCount is 0 for a cell that has not been run.
	Outputs        []Output
	ExecutionCount int
	rest           object
}

// An Output is one thing that a cell printed, showed or failed with.
type Output struct {
	Type string
	// Stream: Name is "stdout" or "stderr".
	Name, Text string
	// DisplayData and ExecuteResult: Data maps a MIME type to a string,
	// or for JSON types to the decoded value, with numbers as json.Number.
	Data, Metadata map[string]any
	// Error.
	ErrorName, ErrorValue string
	Traceback             []string
	rest                  object
}

// New returns a notebook for the course's kernel. Cells without an ID are given one.
func New(cells ...*Cell) *Notebook {
	for i, cell := range cells {
		if cell.ID == "" {
			cell.ID = fmt.Sprintf("cell-%d", i+1)
		}
	}
	kernel := object{"name": KernelName, "display_name": KernelDisplayName, "language": "go"}
	return &Notebook{Cells: cells, Metadata: object{"kernelspec": kernel}}
}

// CodeCell returns a code cell that has not been run.
func CodeCell(source string, tags ...string) *Cell { return newCell(Code, source, tags) }

// MarkdownCell returns a Markdown cell.
func MarkdownCell(source string, tags ...string) *Cell { return newCell(Markdown, source, tags) }

func newCell(kind, source string, tags []string) *Cell {
	cell := &Cell{Type: kind, Source: source, Metadata: object{}}
	if len(tags) > 0 {
		cell.Metadata["tags"] = anys(tags)
	}
	return cell
}

// IsFolded reports whether the cell's source is collapsed.
func (c *Cell) IsFolded() bool {
	view, _ := c.Metadata["jupyter"].(map[string]any)
	return view["source_hidden"] == true
}

// HasTag reports whether the cell carries the tag.
func (c *Cell) HasTag(tag string) bool {
	tags, _ := c.Metadata["tags"].([]any)
	return slices.Contains(tags, any(tag))
}

// Attachments returns the files that were pasted into the cell, by name. Each maps MIME types to its content.
func (c *Cell) Attachments() map[string]any {
	attached, _ := c.rest["attachments"].(object)
	return attached
}

// DropUnusedAttachments removes the pictures that were pasted into the cell, and that its text no longer shows.
// A cell that this one was copied from keeps them.
func (c *Cell) DropUnusedAttachments() {
	if c.Attachments() == nil {
		return
	}
	attached := clone(c.Attachments())
	c.rest = clone(c.rest)
	maps.DeleteFunc(attached, func(name string, _ any) bool {
		return !strings.Contains(c.Source, name) && !strings.Contains(c.Source, url.PathEscape(name))
	})
	c.rest["attachments"] = attached
}

// Read reads the notebook at path. Its errors name the file.
func Read(path string) (*Notebook, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Cause(err))
	}
	nb, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return nb, nil
}

// Write saves the notebook at path. If that fails, the old file stays whole.
func (nb *Notebook) Write(path string) error {
	data, err := nb.Bytes()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return files.Write(path, data)
}
