package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/env/setup"
)

// Exec is `pathlab exec`. It sets the course up and then becomes another
// program, such as jupyterhub-singleuser, with the course's kernel and settings.
func Exec(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("exec [flags] -- PROGRAM [ARGUMENT...]")
	dir := cli.DirFlag(flags)
	command, err := cli.Parse(env, flags, args)
	if err != nil {
		return err
	}
	if len(command) == 0 {
		return cli.BadInput("name the program to run, as in `pathlab exec -- jupyter notebook`")
	}
	in, err := setup.Ensure(ctx, env.Course, *dir, env.Stderr)
	if err != nil {
		return err
	}
	err = in.PrepareServer(ctx)
	original := os.Environ()
	path := "PATH=" + filepath.Dir(in.Jupyter.Python) + string(os.PathListSeparator) + os.Getenv("PATH")
	for _, variable := range append(in.Jupyter.Env(), path) {
		name, value, _ := strings.Cut(variable, "=")
		err = errors.Join(err, os.Setenv(name, value))
	}
	if err != nil {
		return err
	}
	program, err := exec.LookPath(command[0])
	if err != nil {
		return cli.BadInput("there is no program %q beside %s or on PATH", command[0], in.Jupyter.Python)
	}
	if !in.Finished() {
		err = finishBeside(in.Dir, original)
	}
	if err != nil {
		cli.Printf(env.Stderr, "Run `pathlab setup` for figures that run your own code: %v\n", err)
	}
	return fmt.Errorf("cannot start %s: %w", program, syscall.Exec(program, command, os.Environ()))
}

// finishBeside has another pathlab build the rest at low priority, since this one is about to become
// another program. That keeps this process's id, so the other can tell when it ends.
func finishBeside(dir string, env []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	// Not proc.Command: Linux would end the child with the thread that started it, and so at the exec.
	cmd := exec.Command(self, "setup", "--dir", dir, "--beside", strconv.Itoa(os.Getpid()))
	cmd.Env, cmd.Stderr = env, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // Jupyter may outlive a Ctrl-C.
	if err := proc.Nice(cmd); err != nil {
		return err
	}
	return cmd.Start()
}
