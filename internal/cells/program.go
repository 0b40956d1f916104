package cells

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Program holds the declarations that some names lead to. Leaving the rest
// out keeps a mistake elsewhere in the notebook from spoiling it.
type Program struct {
	Moment
	// Source is a file of package main, with no func main. See [InCells] for the positions in it.
	Source string

	order        order
	declarations []*declaration
	// code is Source without the positions, so copies of a cell give the same.
	code string
}

// Cells returns the numbers of the cells that the program's code comes from. The first
// is the one that holds most of what was needed, counting the methods of a type.
func (p *Program) Cells() []int {
	share := map[int]int{}
	for _, d := range p.declarations {
		if d.kind == imported || d.kind == removal {
			continue
		}
		share[d.cell.Number] += 0
		for _, name := range d.names {
			owner, _, _ := strings.Cut(name, ".")
			if slices.Contains(p.Needs, owner) {
				share[d.cell.Number]++
			}
		}
	}
	return slices.SortedFunc(maps.Keys(share), func(a, b int) int { return cmp.Or(share[b]-share[a], a-b) })
}

// A choice is a program in the making.
type choice struct {
	*Search
	order
	// chosen holds nil for a name that is used, and that no cell declares.
	chosen  map[string]*declaration
	members map[string][]string
	lacking bool
}

// program returns nil if the order leaves out a declaration that is needed.
func (s *Search) program(o order) *Program {
	c := &choice{Search: s, order: o, chosen: map[string]*declaration{}, members: map[string][]string{}}
	for _, name := range o.Needs {
		c.take(name)
		c.lacking = c.lacking || c.chosen[name] == nil || c.chosen[name].kind == removal
	}
	for before := -1; before < len(c.chosen); {
		before = len(c.chosen)
		for _, name := range s.unnamed {
			d := c.latest(name)
			if d != nil && c.calledFor(d) {
				c.take(name)
			}
		}
	}
	if c.lacking {
		return nil
	}
	return c.write()
}

// latest returns the declaration of a name that is in force, or nil.
func (c *choice) latest(name string) (latest *declaration) {
	if slices.Contains(c.omitted, name) {
		return nil
	}
	for _, d := range c.versions[name] {
		usable := !slices.Contains(c.skipped, d.cell) && (d.kind != removal || c.canLack(name))
		if usable && (latest == nil || c.compare(d.cell, latest.cell) <= 0) {
			latest = d
		}
	}
	return latest
}

// take adds a name's declaration, and all that it leads to.
func (c *choice) take(name string) {
	if _, taken := c.chosen[name]; taken {
		return
	}
	d := c.latest(name)
	c.chosen[name] = d
	if d == nil {
		c.lacking = c.lacking || !c.canLack(name)
		return
	}
	for qualifier, members := range d.uses.Members {
		c.members[qualifier] = append(c.members[qualifier], members...)
	}
	for used := range d.uses.Names {
		c.take(used)
	}
}

// calledFor reports whether the program as it stands may rely on a declaration that nothing names.
func (c *choice) calledFor(d *declaration) bool {
	switch name := d.names[0]; {
	case d.kind == method:
		owner, _, _ := strings.Cut(name, ".")
		return c.chosen[owner] != nil
	case d.kind == initialiser:
		return c.touchesVariable(d, map[string]bool{})
	case d.kind == imported && name[0] == '.':
		for used, found := range c.chosen {
			if found == nil && token.IsExported(used) {
				return true
			}
		}
		return false
	}
	return d.kind == imported
}

// touchesVariable reports whether d leads to one of the program's variables.
func (c *choice) touchesVariable(d *declaration, seen map[string]bool) bool {
	for name := range d.uses.Names {
		if seen[name] {
			continue
		}
		seen[name] = true
		next := c.latest(name)
		if next != nil && (next.kind == variable && c.chosen[name] != nil || c.touchesVariable(next, seen)) {
			return true
		}
	}
	return false
}

func (c *choice) write() *Program {
	p := &Program{Moment: c.Moment, order: c.order}
	var source, code [2]strings.Builder // the imports, and the rest
	written := map[*declaration]bool{}
	for _, name := range slices.Sorted(maps.Keys(c.chosen)) { // The kernel too goes by name.
		d := c.chosen[name]
		if written[d] {
			continue
		}
		if d != nil {
			written[d], p.declarations = true, append(p.declarations, d)
		}
		part, place, text := 0, "answer.go:1", ""
		if d != nil && d.kind != removal {
			part, place = min(int(d.kind), 1), fmt.Sprintf("cell-%d:%d", d.cell.Number, d.firstLine)
			text = d.text(func(name string) bool { return c.chosen[name] == d })
		} else if c.members[name] != nil && c.importer(name, c.members[name]) != "" {
			text = importLine(name, c.importer(name, c.members[name]))
		}
		if text != "" {
			fmt.Fprintf(&source[part], "//line %s\n%s\n", place, text)
			fmt.Fprintln(&code[part], text)
		}
	}
	p.Source = "package main\n" + source[0].String() + source[1].String()
	p.code = fmt.Sprint(c.Needs, code[0].String(), code[1].String())
	return p
}

var cellPlace = regexp.MustCompile(`\S*cell-(\d+):(\d+)(:\d+)?`)

// InCells rewrites the positions that the compiler or a panic gives in a [Program] as "cell 3, line 2".
func InCells(text string) string { return cellPlace.ReplaceAllString(text, "cell $1, line $2") }

// blamed returns the declarations that the compiler's messages point at.
func (p *Program) blamed(messages string) (blamed []*declaration) {
	for _, place := range cellPlace.FindAllStringSubmatch(messages, -1) {
		number, _ := strconv.Atoi(place[1]) // Both are all digits.
		line, _ := strconv.Atoi(place[2])
		for _, d := range p.declarations {
			if d.cell.Number == number && d.firstLine <= line && line <= d.lastLine {
				blamed = append(blamed, d)
			}
		}
	}
	return blamed
}
