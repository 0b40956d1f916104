package cells

import (
	"cmp"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// GoNB sorts a cell's lines by their first characters, before it reads any Go. Some cells make it panic,
// which loses every declaration, and others it misreads in silence. Those never reach it.

// packageWord is a name such as `packages`, whose line GoNB would drop as a package clause.
var packageWord = pattern(`(?m)^package[\pL\pN_]`)

// Validate returns a cell as GoNB should be given it, or else sentences that say why it must not be.
func Validate(text string) (cleaned, why string) {
	c := Parse(text, 0)
	cleaned = strings.Join(c.lines, "\n")
	if c.isGo() {
		cleaned = packageWord().ReplaceAllString(cleaned, " $0")
	}
	return cleaned, c.refusal()
}

func (c *Cell) refusal() string { return cmp.Or(c.misreadText(), c.secondMain(), c.badCommand()) }

const (
	inStringRefusal = "Line %d starts with `%s`, which a notebook does not allow inside a raw string.\n" +
		"If the string from line %d should have ended, add its closing backquote.\n" +
		"If not, put a space at the start of line %[1]d."
	inCommentRefusal = "Line %d starts with `%s`, which a notebook would obey even inside a comment.\n" +
		"Put a space at the start of that line."
	directiveRefusal = "Go reads the comment on line %d as an order to renumber lines.\n" +
		"Put a space before its word `line`."
)

var (
	notGo         = pattern(`^(%%|[%!]|package)`)
	lineDirective = pattern(`^(//line .*:|/\*line .*:\d+\*/)`)
)

// misreadText finds a string or a comment that GoNB would not leave alone.
func (c *Cell) misreadText() string {
	lines, text := c.lines, strings.Join(c.code, "\n")
	file := token.NewFileSet().AddFile("", -1, len(text))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(text), nil, scanner.ScanComments)
	for position, kind, literal := tokens.Scan(); kind != token.EOF; position, kind, literal = tokens.Scan() {
		if kind != token.STRING && kind != token.COMMENT {
			continue
		}
		first := file.PositionFor(position, false).Line
		if lineDirective().MatchString(literal) && (literal[1] == '*' || strings.HasPrefix(lines[first-1], "//")) {
			return fmt.Sprintf(directiveRefusal, first)
		}
		for i, line := range lines[first:][:strings.Count(literal, "\n")] {
			line = strings.TrimPrefix(line, commandPrefix)
			switch start := notGo().FindString(line); {
			case start == "" || len(line) == 1: // A lone sign is left alone.
			case kind == token.STRING:
				return fmt.Sprintf(inStringRefusal, first+i+1, start, first)
			case start != "package":
				return fmt.Sprintf(inCommentRefusal, first+i+1, start)
			}
		}
	}
	return ""
}

func (c *Cell) secondMain() string {
	openers := slices.DeleteFunc(slices.Clone(c.Commands), func(command Command) bool { return !command.opensMain() })
	switch {
	case len(openers) > 1:
		return fmt.Sprintf("A cell can have only one `%s`, and line %d has `%s` after the one on line %d.\n"+
			"Keep one, with the declarations above it and the statements under it.",
			openers[0].Name, openers[1].Line, openers[1].Name, openers[0].Line)
	case len(openers) == 1 && c.mainLine > 0:
		return fmt.Sprintf("This cell has a `func main` on line %d, and the `%s` on line %d makes another.\n"+
			"Keep one of the two, or give the function another name and call it.",
			c.mainLine, openers[0].Name, openers[0].Line)
	}
	return ""
}

// badCommands each match a command, and end a sentence that begins with its line.
var badCommands = []struct {
	pattern func() *regexp.Regexp
	why     string
}{
	{pattern(`^%[\s\\]+$`), "has a single `%`. The line above a cell's statements is `%%`."},
	{pattern(`^![\s\\]+$`), "has a `!` with no command after it. Add one, or delete the line."},
	// Other words there are the program's arguments.
	{pattern(`^%%[ \t]*[\pL_][^"/-]*(\(|:=)`), "has code after its `%%`. Move the code to the next line."},
	{pattern(`^%exec[^ ]*\s*$`), "needs a space and a function's name, as in `%exec run`."},
	{pattern(`^%%script\s*$`), "needs a program's name, as in `%%script bash`."},
	{pattern(`^%\s*(?:cd|capture|%writefile)\s+(?:-a\s+)?""?\s*$`),
		"names no file or folder. Put one between the quotes."},
}

func (c *Cell) badCommand() string {
	for _, command := range c.Commands {
		for _, bad := range badCommands {
			if bad.pattern().MatchString(command.Text) {
				return fmt.Sprintf("Line %d %s", command.Line, bad.why)
			}
		}
	}
	return ""
}
