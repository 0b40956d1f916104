package cells

import (
	"slices"
	"strings"
)

// A Command is a line for the kernel or the shell, with the lines that continue it.
type Command struct {
	Line int
	Text string
	// Name is "!" for the shell, or else such as "%rm" or "%%".
	Name string
	Args []string
}

// commandPrefix hides a command from Go's tools. GoNB reads past it.
const commandPrefix = "//gonb:"

// otherLanguages are the commands that, on a cell's first line, take the rest of it as their text.
var otherLanguages = []string{"%%bash", "%%sh", "%%script", "%%writefile", "%%gx"}

var (
	packageLine = pattern(`^package([^\pL\pN_]|$)`)
	mainLine    = pattern(`^(%%([ \t]|$)|%main|%exec)`)
	argument    = pattern(`(?:"(?:\\.|[^"\\])*"?|[^\s"])+`)
	quoted      = pattern(`"(?:\\.|[^"\\])*"?`)
)

// split sorts a cell's lines as GoNB does, by their first characters and before it reads any Go.
func split(text string) *Cell {
	c := &Cell{lines: strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")}
	c.code = make([]string, len(c.lines))
	for i := 0; i < len(c.lines); i++ {
		line := strings.TrimPrefix(c.lines[i], commandPrefix)
		if len(line) < 2 || line[0] != '%' && line[0] != '!' {
			if !packageLine().MatchString(line) {
				c.code[i] = c.lines[i]
			}
			continue
		}
		first := i + 1
		for strings.HasSuffix(line, `\`) && i+1 < len(c.lines) {
			i++
			line = line[:len(line)-1] + " " + strings.TrimPrefix(c.lines[i], commandPrefix)
		}
		command := parseCommand(line, first)
		c.Commands = append(c.Commands, command)
		if !c.isGo() {
			return c
		}
		if c.opener == nil && command.opensMain() {
			c.opener = &command
		}
	}
	c.Head = strings.Join(c.code, "\n")
	switch {
	case c.opener == nil:
	case c.opener.Name != "%exec":
		c.Body = strings.Join(c.code[c.opener.Line-1:], "\n")
		c.Head = strings.TrimSuffix(c.Head, c.Body)
	case len(c.opener.Args) > 0:
		c.Body = c.opener.Args[0] + "()"
	}
	return c
}

func parseCommand(text string, line int) Command {
	c := Command{Line: line, Text: text, Name: text[:1]}
	for _, word := range argument().FindAllString(text[1:], -1) {
		c.Args = append(c.Args, quoted().ReplaceAllStringFunc(word, unquote))
	}
	if c.Name == "%" && len(c.Args) > 0 {
		c.Name, c.Args = "%"+c.Args[0], c.Args[1:]
	}
	return c
}

// unquote follows GoNB, which knows two escapes, and takes any other character after a backslash as it is.
func unquote(text string) string {
	return strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\\`, `\`, `\"`, `"`, `\`, "", `"`, "").Replace(text)
}

func (c Command) opensMain() bool { return mainLine().MatchString(c.Text) }
func (c Command) removes() bool   { return c.Name == "%rm" || c.Name == "%remove" }
func (c Command) resets() bool    { return c.Name == "%reset" && len(c.Args) == 0 }

func (c *Cell) isGo() bool {
	return len(c.Commands) == 0 || c.Commands[0].Line > 1 || !slices.Contains(otherLanguages, c.Commands[0].Name)
}

// arguments returns those of the cell's program.
func (c *Cell) arguments() (args []string) {
	for _, command := range c.Commands {
		switch command.Name {
		case "%%", "%main", "%args":
			args = command.Args
		case "%exec":
			args = command.Args[min(1, len(command.Args)):]
		}
	}
	return args
}
