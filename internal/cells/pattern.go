package cells

import (
	"regexp"
	"sync"
)

// pattern compiles an expression when it is first used. The kernel's shim starts three times for each cell.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
