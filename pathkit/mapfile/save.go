package mapfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/atomicfile"
)

// An output is a file to be saved.
type output struct {
	path string
	data []byte
}

// save replaces all of the files, or none of them.
func save(outputs ...output) error {
	var files []atomicfile.File
	for _, out := range outputs {
		data, err := out.content()
		if err != nil {
			return notSaved(out.path, err)
		}
		files = append(files, atomicfile.File{Path: out.path, Data: data})
	}
	return atomicfile.WriteAll(files...)
}

// content returns the file's bytes, packed if its name asks for that.
func (out output) content() ([]byte, error) {
	for line := range bytes.Lines(out.data) {
		if len(line) >= maxLine {
			return nil, fmt.Errorf("a line would be longer than the %d MiB that can be read back", maxLine>>20)
		}
	}
	if !strings.EqualFold(filepath.Ext(out.path), ".gz") {
		return out.data, nil
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(out.data)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

func notSaved(path string, err error) error {
	return fmt.Errorf("%s was not saved: %w", path, cause(err))
}

// wouldLose refuses a save that [MapOnly] would allow.
func wouldLose(f format, lost []string) error {
	return fmt.Errorf("%s has no place for %s: add mapfile.MapOnly() to save the map alone",
		f, strings.Join(lost, " or "))
}
