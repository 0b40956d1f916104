package launch

import (
	"context"
	"errors"
	"fmt"
	"html"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/proc"
)

const redirectPage = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0;url=%[1]s">
<title>Opening pathlab</title>
<p><a href="%[1]s">Open the course</a>. pathlab removes this file by itself.</p>
</html>
`

// browserPatience is how long a browser has to start and read the page.
const browserPatience = 2 * time.Minute

// openBrowser shows an address that holds a token, and returns when ctx ends or the browser has had its time.
//
// Other users can read a command line, so the browser is given a private file that leads to the address.
// That goes in the home folder itself, because a snap may read nothing hidden there, and nothing in /tmp.
func openBrowser(ctx context.Context, python, address string) error {
	home, err := os.UserHomeDir()
	if err != nil {
		return err
	}
	page, err := os.CreateTemp(home, "pathlab-open-*.html") // for its owner alone
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(page.Name()) }()
	_, err = fmt.Fprintf(page, redirectPage, html.EscapeString(address))
	err = errors.Join(err, page.Close())
	if err != nil {
		return err
	}
	cmd, err := opener(ctx, python, page.Name())
	if err != nil {
		return err
	}
	// A browser that this starts must outlive pathlab, and Ctrl-C.
	cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // Explorer reports a failure even when it succeeds.
	select {
	case <-ctx.Done():
	case <-time.After(browserPatience):
	}
	return nil
}

// opener returns a command that shows a file in the user's browser.
func opener(ctx context.Context, python, file string) (*exec.Cmd, error) {
	explorer, noExplorer := exec.LookPath("explorer.exe")
	if os.Getenv("WSL_DISTRO_NAME") == "" || noExplorer != nil {
		return exec.Command(python, "-m", "webbrowser", "-t", (&url.URL{Scheme: "file", Path: file}).String()), nil
	}
	// Under WSL the browser is Windows', where the file has another name.
	name, err := proc.Output(ctx, proc.Command(ctx, "wslpath", "-w", file))
	return exec.Command(explorer, strings.TrimSpace(string(name))), err
}
