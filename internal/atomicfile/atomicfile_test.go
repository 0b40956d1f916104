package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestLinksAreFollowedAndStayLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("far/away", 0o755), os.WriteFile("old", nil, 0o600), os.Chmod("old", 0o660),
		os.Symlink("old", "first"), os.Symlink("first", "chain"), os.Symlink("absent", "dangling"),
		os.Symlink("far/away", "folder"), os.Symlink("../beside", "far/away/up"))
	for link, target := range map[string]string{"chain": "old", "dangling": "absent", "folder/up": "far/beside"} {
		must(t, Write(link, []byte(link)))
		holds(t, target, link)
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s is no longer a link", link)
		}
	}
	if info, err := os.Stat("old"); err != nil || info.Mode().Perm() != 0o660 {
		t.Errorf("the file's permissions were not kept: %v, %v", info, err)
	}
}

func TestAFailureChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("kept", []byte("old"), 0o600), os.Mkdir("folder", 0o755), os.Symlink("circle", "circle"))
	for path, why := range map[string]string{
		"absent/file": "no such file or directory",
		"folder":      "it is a folder or a device",
		"circle":      "its symbolic links go round in a circle",
	} {
		err := WriteAll(File{"kept", []byte("new")}, File{path, nil})
		if want := path + " was not saved: " + why; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
		holds(t, "kept", "old")
	}
	if drafts, _ := filepath.Glob(".*"); len(drafts) > 0 {
		t.Errorf("left behind: %v", drafts)
	}
	if err := Write("absent/file", nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v hides its cause", err)
	}
}
