package cells

import (
	"fmt"
	"strings"
)

const (
	almostMainAdvice = "Line %d must be exactly `%%%%`, with no space before it."
	strayAdvice      = "Line %d is not a declaration: `func`, `type`, `var`, `const` or `import`.\n" +
		"If it is a statement, it goes under a line that says `%%%%`."
	sunkenAdvice = "The `%s` on line %d is among the statements. Move it above the `%%%%`."
)

var (
	almostMain   = pattern(`^\s*%(\s*%)?\s*$`)
	topLevelOnly = pattern(`^\s*(?:(import)\b|(func)(?:\s+\pL|\s*\(.*?\)\s*\pL\w*\())`)
)

// misplacedAdvice is for a syntax error that comes of a line on the wrong side of the %%.
func (c *Cell) misplacedAdvice(fault *syntaxError) []string {
	lines, number := c.lines, fault.Pos.Line
	if number > len(lines) {
		return nil
	}
	line := lines[number-1]
	underMain := c.opener != nil && c.opener.Name != "%exec" && c.opener.Line < number
	switch keyword := topLevelOnly().FindStringSubmatch(line); {
	case almostMain().MatchString(line):
		return []string{fmt.Sprintf(almostMainAdvice, number)}
	case underMain && keyword != nil:
		return []string{fmt.Sprintf(sunkenAdvice, keyword[1]+keyword[2], number)}
	case !underMain && strings.HasPrefix(fault.Msg, "expected declaration"):
		return []string{fmt.Sprintf(strayAdvice, number)}
	}
	return nil
}
