package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/home"
)

// site holds the content of each file by its slash-separated name.
type site map[string][]byte

// write makes dir hold this site in place of the one exported before, and calls tell with what the user should know.
// It changes nothing if that would cost a file that somebody else wrote or edited.
func (s site) write(dir string, tell func(string)) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return cli.BadInput("%s is a file: --out needs a folder", dir)
	}
	before, err := readRecord(dir)
	if err != nil {
		return err
	}
	old, err := s.displaced(dir, before)
	if err != nil {
		return err
	}
	if err := old.protectEdits(dir, before, tell); err != nil {
		return err
	}

	// While files change, the record allows both versions of each, so that an interrupted export can be run again.
	during, after := record{}, record{}
	for name, content := range s {
		after[name] = []string{files.Hash(content)}
	}
	maps.Copy(during, after)
	for name, content := range old {
		during[name] = append(during[name], files.Hash(content))
	}
	if err := during.write(dir); err != nil {
		return err
	}
	for _, name := range old.names() {
		if after[name] != nil {
			continue
		}
		path := filepath.Join(dir, name)
		if err := os.Remove(path); err != nil {
			return fmt.Errorf("cannot remove %s, which is no longer part of the site: %w", path, files.Cause(err))
		}
		// Files in the site's own subfolders are named by their content, so they come and go with every change.
		if strings.Count(name, "/") > 1 {
			_ = os.Remove(filepath.Dir(path)) // It goes once it is empty.
			continue
		}
		tell("removed " + path + ", which is no longer part of the site")
	}
	if err := s.save(dir); err != nil {
		return err
	}
	return after.write(dir)
}

func (s site) names() []string { return slices.Sorted(maps.Keys(s)) }

func (s site) save(dir string) error {
	for _, name := range s.names() {
		if err := files.Write(filepath.Join(dir, name), s[name]); err != nil {
			return err
		}
	}
	return nil
}

// displaced returns the files of the earlier export that this one would change or remove, as they are now.
func (s site) displaced(dir string, before record) (site, error) {
	for _, name := range s.names() {
		path := filepath.Join(dir, name)
		_, ours := before[name]
		if _, err := os.Lstat(path); err == nil && !ours {
			return nil, cli.BadInput("%s is in the way, and no export wrote it: move it, or choose another --out", path)
		}
	}
	old := site{}
	for name := range before {
		path := filepath.Join(dir, name)
		content, err := os.ReadFile(path)
		fresh, stays := s[name]
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, fmt.Errorf("cannot read %s: %w", path, files.Cause(err))
		case !stays || !bytes.Equal(content, fresh):
			old[name] = content
		}
	}
	return old, nil
}

// protectEdits makes sure that nobody's edit is lost with these files. Where the
// record cannot tell, it keeps copies, away from the site so that they are not published.
func (s site) protectEdits(dir string, before record, tell func(string)) error {
	var edited []string
	unknown := site{}
	for _, name := range s.names() {
		if len(before[name]) == 0 {
			unknown[name] = s[name]
		} else if !slices.Contains(before[name], files.Hash(s[name])) {
			edited = append(edited, filepath.Join(dir, name))
		}
	}
	if len(edited) > 0 {
		return cli.BadInput("nothing was exported, since that would lose edits made by hand to %s: "+
			"move or delete what was edited, or choose another --out", strings.Join(edited, ", "))
	}
	if len(unknown) == 0 {
		return nil
	}
	root, err := home.Dir()
	if err != nil {
		return err
	}
	// The name comes from the content, so one set of copies never replaces another.
	copies := filepath.Join(root, "replaced-pages", files.Hash(fmt.Appendf(nil, "%q", unknown))[:12])
	if err := unknown.save(copies); err != nil {
		return err
	}
	tell(fmt.Sprintf("an older pathlab wrote %s, and kept nothing to tell edits by: "+
		"if you edited %s, your version is now in %s",
		dir, strings.Join(unknown.names(), ", "), copies))
	return nil
}
