// Package files writes files so that a crash, a full disk or a second pathlab
// running at the same time never leaves half of one.
package files

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/pathlab-go/pathlab/internal/atomicfile"
)

// Write replaces the file at path in one step, making its folder if need be.
// After an error the old file is whole. A file that exists keeps its
// permissions, a symbolic link is followed, and equal content is not rewritten.
func Write(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = errors.Unwrap(atomicfile.Write(path, data))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s, so it is left as it was (%w): "+
			"check the disk's free space and the folder's permissions", path, Cause(err))
	}
	return nil
}

// Cause strips the operation and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Exists reports whether there is a file or folder at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Hash returns the SHA-256 of data in hexadecimal.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Locked calls work while holding the lock file at path, which other processes
// wait for. The system releases the lock of a process that is killed.
// If the wait is long enough to notice, waiting is called once; it may be nil.
func Locked(ctx context.Context, path string, waiting func(), work func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", filepath.Dir(path), Cause(err))
	}
	if waiting == nil {
		waiting = func() {}
	}
	lock := flock.New(path)
	notice := time.AfterFunc(time.Second, waiting)
	_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
	notice.Stop()
	if err != nil {
		return fmt.Errorf("cannot lock %s: %w", path, Cause(err))
	}
	return errors.Join(work(), lock.Unlock())
}

// Done reports whether [Once] has finished its work for this key.
func Done(stamp, key string) bool {
	got, err := os.ReadFile(stamp)
	return err == nil && string(got) == key
}

// Once calls work unless the file at stamp says that it was already finished
// for this key. Work that fails or is killed is done again next time.
func Once(ctx context.Context, stamp, key string, waiting func(), work func() error) error {
	// Looking before locking lets a finished set-up be read-only.
	if Done(stamp, key) {
		return nil
	}
	return Locked(ctx, stamp+".lock", waiting, func() error {
		if Done(stamp, key) {
			return nil
		}
		if err := os.RemoveAll(stamp); err != nil {
			return err
		}
		if err := work(); err != nil {
			return err
		}
		return Write(stamp, []byte(key))
	})
}
