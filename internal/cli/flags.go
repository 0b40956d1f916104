package cli

import (
	"errors"
	"flag"
	"io"
	"strings"
)

// Flags returns an empty flag set for [Parse]. The synopsis is the usage line
// without the program's name, such as "solve [flags] FILE".
func Flags(synopsis string) *flag.FlagSet {
	return flag.NewFlagSet(synopsis, flag.ContinueOnError)
}

// Parse parses flags wherever they stand among args, and returns the other
// arguments. Everything after "--" is an argument.
//
// Return its error unchanged: after -h it has printed the usage and the error
// exits with status 0, and any other exits with [StatusBadInput].
func Parse(env Env, flags *flag.FlagSet, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var positional []string
	for len(args) > 0 {
		arg := args[0]
		if arg == "--" {
			return append(positional, args[1:]...), nil
		}
		if arg == "-" || !strings.HasPrefix(arg, "-") {
			positional, args = append(positional, arg), args[1:]
			continue
		}
		n := 1
		if takesValue(flags, arg) && len(args) > 1 {
			n = 2
		}
		switch err := flags.Parse(args[:n]); {
		case errors.Is(err, flag.ErrHelp):
			printUsage(env.Stdout, flags)
			return nil, err
		case err != nil:
			return nil, BadInput("%v (--help lists the flags)", err)
		}
		args = args[n:]
	}
	return positional, nil
}

// takesValue reports whether arg is a flag whose value is the next argument.
func takesValue(flags *flag.FlagSet, arg string) bool {
	f := flags.Lookup(strings.TrimLeft(arg, "-"))
	if f == nil {
		return false
	}
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return !ok || !b.IsBoolFlag()
}

func printUsage(w io.Writer, flags *flag.FlagSet) {
	Printf(w, "Usage: pathlab %s\n\n", flags.Name())
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "false" && f.DefValue != "0" {
			usage += " (default " + f.DefValue + ")"
		}
		Printf(w, "  %-20s %s\n", strings.TrimSpace("--"+f.Name+" "+value), usage)
	})
}

// DirFlag declares --dir, which every command that uses a course folder takes.
func DirFlag(flags *flag.FlagSet) *string {
	return flags.String("dir", "",
		"the course `folder` (default ./pathlab-course; in a clone, . works on the clone itself)")
}
