package launch

import (
	"cmp"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/env/proc"
)

//go:embed lab.py
var labScript string

// Config says what a server shows, and where.
type Config struct {
	// Root is the folder that it serves, and Open the notebook to begin with, if any.
	Root, Open string
	// IP is the address to listen on. Port 0 takes any free port.
	IP   string
	Port int
	// BaseURL is the path that the server is under. It is "/" unless set.
	BaseURL string
}

// A Server is a running JupyterLab.
type Server struct {
	// Base is the server's address, ending in a slash. Requests to it need the Token.
	Base, Token string
	// URL is the page to open, token included.
	URL string

	stop  context.CancelFunc
	ended chan struct{}
	err   error // valid once ended is closed
}

// Start starts JupyterLab, and returns once it answers. It runs until ctx ends or it is stopped.
func Start(ctx context.Context, profile jupyter.Profile, config Config) (*Server, error) {
	port, err := claimPort(config.IP, config.Port)
	if err != nil {
		return nil, err
	}
	page := "/lab"
	if config.Open != "" {
		page += "/tree/" + (&url.URL{Path: config.Open}).EscapedPath()
	}
	host, base := net.JoinHostPort(reachable(config.IP), strconv.Itoa(port)), cmp.Or(config.BaseURL, "/")
	s := &Server{
		Base:  "http://" + host + base,
		Token: cmp.Or(os.Getenv("JUPYTER_TOKEN"), strings.ToLower(rand.Text())),
		ended: make(chan struct{}),
	}
	s.URL = s.Base + page[1:] + "?token=" + url.QueryEscape(s.Token)

	// The log holds the token, so it is for this user alone.
	logFile := filepath.Join(profile.Dir, fmt.Sprintf("jupyter-%d.log", port))
	log, err := os.OpenFile(logFile, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	ctx, s.stop = context.WithCancel(ctx)
	cmd := jupyter.Script(ctx, profile.Python, labScript,
		"--ServerApp.root_dir="+config.Root,
		"--ServerApp.ip="+config.IP,
		"--ServerApp.port="+strconv.Itoa(port),
		"--ServerApp.port_retries=0",
		"--ServerApp.base_url="+base,
		"--ServerApp.allow_root=True",
		"--LabApp.default_url="+page,
		"--LabApp.open_browser=False", // See openBrowser.
	)
	// Unlike an argument, the environment is hidden from other users.
	cmd.Env = slices.Concat(os.Environ(), profile.Env(), []string{"JUPYTER_TOKEN=" + s.Token})
	cmd.Dir = config.Root // A terminal begins there.
	cmd.Stdout, cmd.Stderr = log, log
	// Jupyter shuts its kernels down itself.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	if err := errors.Join(cmd.Start(), log.Close()); err != nil {
		s.stop()
		return nil, fmt.Errorf("cannot start JupyterLab: %w", err)
	}
	go func() {
		defer close(s.ended)
		if err := cmd.Wait(); err != nil && ctx.Err() == nil {
			said, _ := os.ReadFile(logFile)
			why := cmp.Or(proc.LastLines(string(said), 1), err.Error())
			s.err = fmt.Errorf("JupyterLab stopped (%s): its log is %s", why, logFile)
		}
	}()

	for !answers(host, base, s.Token) {
		select {
		case <-s.ended:
			err := cmp.Or(s.err, ctx.Err(), fmt.Errorf("JupyterLab stopped as it started: its log is %s", logFile))
			s.stop()
			return nil, err
		case <-time.After(20 * time.Millisecond):
		}
	}
	return s, nil
}

// answers reports whether the server at host gives its status to the holder of the token. It does without
// net/http, which `go run .` would compile with cgo, and set-up then again without.
func answers(host, base, token string) bool {
	const patience = 5 * time.Second
	conn, err := net.DialTimeout("tcp", host, patience)
	if err != nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	status := url.URL{Path: base + "api/status", RawQuery: "token=" + url.QueryEscape(token)}
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.0\r\nHost: %s\r\n\r\n", status.RequestURI(), host)
	if errors.Join(err, conn.SetDeadline(time.Now().Add(patience))) != nil {
		return false
	}
	var protocol, code string
	_, err = fmt.Fscan(conn, &protocol, &code)
	return err == nil && code == "200"
}

// Wait returns when the server has ended, with an error unless it was asked to.
func (s *Server) Wait() error {
	<-s.ended
	return s.err
}

// Stop shuts the server and its kernels down, and waits for it.
func (s *Server) Stop() error {
	s.stop()
	return s.Wait()
}

// claimPort returns port, or a free one for 0, after checking that it can be listened on.
func claimPort(ip string, port int) (int, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(ip, strconv.Itoa(port)))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return 0, cli.BadInput("port %d is taken: choose another with --port, "+
			"or leave --port out to take a free one", port)
	case err != nil:
		return 0, cli.BadInput("cannot listen there (%v): check --ip and --port", err)
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// reachable turns "every address" into one that a browser can open.
func reachable(ip string) string {
	switch ip {
	case "0.0.0.0":
		return "127.0.0.1"
	case "::":
		return "::1"
	}
	return ip
}
