// Package atomicfile replaces files so that a crash or a full disk never leaves half of one.
// Every cell links it, and it must build for Windows, so it uses the standard library only.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// A File is a path, and what it is to hold.
type File struct {
	Path string
	Data []byte
}

// An Error says which file was not written, and why. Err names no temporary file.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s was not saved: %v", e.Path, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Write replaces the file at path in one step. A file that exists keeps its permissions, and a
// symbolic link is followed, even to a file that is not there yet. Any error is an [*Error].
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// WriteAll is [Write] for files that belong together. It writes every one in full before it puts
// any in place, so that a failed write leaves the old ones whole and in step with each other.
func WriteAll(files ...File) error {
	targets, drafts := make([]string, len(files)), make([]string, len(files))
	for i, file := range files {
		target, err := follow(file.Path)
		if err != nil {
			return failure(file, err)
		}
		dir, _ := filepath.Split(target)
		targets[i], drafts[i] = target, fmt.Sprintf("%s.pathlab-%016x", dir, rand.Uint64())
		defer func() { _ = os.Remove(drafts[i]) }() // It has gone already if all went well.
		if err := writeDraft(drafts[i], target, file.Data); err != nil {
			return failure(file, err)
		}
	}
	for i, file := range files {
		if err := os.Rename(drafts[i], targets[i]); err != nil {
			return failure(file, err)
		}
	}
	return nil
}

// follow returns where a chain of symbolic links ends. It never cleans a path,
// because ".." after a link to a folder does not cancel that folder.
func follow(path string) (string, error) {
	const longestChain = 40 // as in Linux
	for range longestChain {
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil // It is no link, or writing will meet the same fault.
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// writeDraft writes the file that is to take target's place.
func writeDraft(draft, target string, data []byte) error {
	permissions := fs.FileMode(0o644)
	old, err := os.Stat(target)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return errors.New("it is a folder or a device")
	}
	if exists {
		permissions = old.Mode().Perm()
	}
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	if exists {
		_ = file.Chmod(permissions) // This undoes the umask, on a file system that has permissions.
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func failure(file File, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &Error{file.Path, err}
}
