package browsergo

import (
	"compress/gzip"
	"os"
	"path/filepath"
	"time"

	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/web"
)

// A part is one gzipped file of the toolchain.
type part struct {
	File string `json:"file"`
	Size int    `json:"size"`
}

// A store gathers parts, and keeps them in a folder because compressing them takes many seconds.
type store struct {
	dir   string
	files map[string][]byte
}

func newStore(dir string) *store { return &store{dir, map[string][]byte{}} }

// add makes a part of content.
func (s *store) add(content []byte) part {
	path, now := filepath.Join(s.dir, files.Hash(content)+".gz"), time.Now()
	packed, err := os.ReadFile(path)
	if err != nil {
		packed = web.Gzip(content, gzip.DefaultCompression)
		_ = files.Write(path, packed) // Without it the next build is only slower.
	}
	_ = os.Chtimes(path, now, now) // Likewise.
	return s.addPacked(packed)
}

// addPacked makes a part of what is already gzipped. Its name does not end in .gz,
// since some hosts then have the browser unpack it, and others do not.
func (s *store) addPacked(packed []byte) part {
	name := files.Hash(packed)[:20] + ".bin"
	s.files[name] = packed
	return part{name, len(packed)}
}

// prune removes what no build has used for a week.
func (s *store) prune() {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}
