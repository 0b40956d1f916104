// Package launch opens the course in JupyterLab, or hands it to another Jupyter program.
package launch

import (
	"context"
	"errors"
	"flag"
	"net"
	"path/filepath"
	"sync"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/setup"
	"github.com/pathlab-go/pathlab/internal/files"
)

const usualPort = 8888

// Main is `pathlab` with no command. It returns when JupyterLab ends, or ctx does.
func Main(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("[flags]")
	dir := cli.DirFlag(flags)
	var config Config
	flags.StringVar(&config.IP, "ip", "127.0.0.1", "the `address` to listen on")
	flags.IntVar(&config.Port, "port", 0, "the `port` to listen on (default 8888, or the next that is free)")
	noBrowser := flags.Bool("no-browser", false, "print the address without opening it")
	rest, err := cli.Parse(env, flags, args)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return cli.BadInput("there is no command %q: `pathlab help` lists them", rest[0])
	case config.IP == "":
		return cli.BadInput("--ip is empty: give an address such as 127.0.0.1")
	}
	// A bad address is better found before a set-up that takes minutes.
	if _, err := claimPort(config.IP, config.Port); err != nil {
		return err
	}

	in, err := setup.Plan(ctx, env.Course, *dir, env.Stderr)
	if err != nil {
		return err
	}
	config.Root, config.Open = in.Dir, course.FirstLesson
	server, err := buildAndStart(ctx, in, config, !given(flags, "port"))
	if err != nil {
		return err
	}
	cli.Printf(env.Stdout, "\nThe course is open at\n\n    %s\n\nYour work is saved in %s. Press Ctrl-C to stop.\n",
		server.URL, in.Dir)
	ip := net.ParseIP(config.IP)
	if ip != nil && !ip.IsLoopback() {
		cli.Printf(env.Stderr, "Listening on %s: anyone who can reach it and has the token can run code here.\n",
			config.IP)
	}

	var background sync.WaitGroup
	defer background.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if !*noBrowser {
		background.Go(func() {
			if err := openBrowser(ctx, in.Jupyter.Python, server.URL); err != nil && ctx.Err() == nil {
				cli.Printf(env.Stderr, "Open that address yourself, since no browser could be started: %v\n", err)
			}
		})
	}
	background.Go(func() {
		// This is done while the browser loads JupyterLab.
		if err := in.Warm(ctx); err != nil && ctx.Err() == nil {
			cli.Printf(env.Stderr, "Cells will not run yet: %v\n", err)
		}
		in.Finish(ctx)
	})
	return server.Wait()
}

// buildAndStart starts JupyterLab while the rest of set-up goes on, and returns when both are ready.
func buildAndStart(ctx context.Context, in *setup.Install, config Config, anyPort bool) (server *Server, err error) {
	err = in.Build(ctx, func(building context.Context) error {
		if err := in.PrepareServer(building); err != nil {
			return err
		}
		// A port looks free until Jupyter has taken it, so two starts at once take turns.
		return files.Locked(building, filepath.Join(in.Jupyter.Dir, "start.lock"), nil, func() (err error) {
			if anyPort {
				config.Port = firstFreePort(config.IP)
			}
			server, err = Start(ctx, in.Jupyter, config)
			return err
		})
	})
	if err != nil && server != nil {
		return nil, errors.Join(err, server.Stop())
	}
	return server, err
}

func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// firstFreePort returns 0, meaning any, if none near the usual one is free.
func firstFreePort(ip string) int {
	for port := usualPort; port < usualPort+50; port++ {
		if _, err := claimPort(ip, port); err == nil {
			return port
		}
	}
	return 0
}
