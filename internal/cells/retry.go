package cells

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The kernel learns that a cell is broken by running it. Here the cells above have not
// been run, so that is learnt from what the compiler says of a program that holds them.

// afterFailures returns the program to try after those that drew the messages.
// If there is none, it returns the one whose failure is to be shown, and its messages.
func (n *run) afterFailures(messages []string) (r *reach, fault string) {
	r = n.reach()
	var blamedAbove string // the first messages that got a cell rejected
	var rejected []*Cell
	for _, said := range messages {
		if n.dropFalseImports(r, said) {
			r = n.reach()
			continue
		}
		next, without := n.withoutBrokenCell(r, said)
		if next != nil {
			r, rejected = next, append(rejected, without)
			if blamedAbove == "" {
				blamedAbove = said
			}
			continue
		}
		isNew := func(message string) bool { return !strings.Contains(blamedAbove, message) }
		if blamedAbove == "" || !slices.ContainsFunc(oneMessage().FindAllString(said, -1), isNew) {
			return r, said
		}
		// Doing without a cell has brought new errors, so it was needed after all.
		for _, c := range rejected {
			c.Rejected = false
		}
		return n.reach(), blamedAbove
	}
	return r, ""
}

var undefinedMember = pattern(`(?m)(?:undefined: |name \w+ not exported by package )(\w+)(?:\.|$| \()`)

// dropFalseImports reports whether a name, such as the path of path.Cost, has turned out not to be a package's.
func (n *run) dropFalseImports(r *reach, said string) bool {
	implied, before := r.impliedImports(), len(n.notPackages)
	for _, match := range undefinedMember().FindAllStringSubmatch(said, -1) {
		if name := match[1]; implied[name] != "" && !isSurelyPackage(name) {
			n.notPackages = append(n.notPackages, name)
		}
	}
	return len(n.notPackages) > before
}

// withoutBrokenCell rejects a cell above that the messages blame, as the kernel would
// have, and returns the program without it. It returns nil if none can be spared.
func (n *run) withoutBrokenCell(r *reach, said string) (*reach, *Cell) {
	suspects := blamed(r.declarations(), firstLines(said))
	if missing := missingImport().FindStringSubmatch(said); missing != nil {
		suspects = r.usersOf(missing[1])
	}
	for _, d := range suspects {
		if d.cell == nil || d.cell == n.own {
			continue
		}
		d.cell.Rejected = true
		next := n.reach()
		if !next.lacksAnyOf(r) {
			return next, d.cell
		}
		d.cell.Rejected = false
	}
	return nil, nil
}

// usersOf returns the declarations that import a package, by a line of their own or without one.
func (r *reach) usersOf(importPath string) []*declaration {
	name := PackageName(importPath)
	implied := r.impliedImports()[name] == importPath
	return slices.DeleteFunc(r.declarations(), func(d *declaration) bool {
		return d.path != importPath && (!implied || d.uses.Members[name] == nil)
	})
}

// lacksAnyOf reports whether the program uses a name that only the other has a declaration of.
func (r *reach) lacksAnyOf(other *reach) bool {
	for name, d := range r.chosen {
		if d == nil && other.chosen[name] != nil {
			return true
		}
	}
	return false
}

// passedOver says where the program differs because a cell above is broken, which the learner may not have seen.
func (n *run) passedOver(r *reach) (notes string) {
	s := scopeAfter(n.history)
	for _, name := range slices.Sorted(maps.Keys(s.missing)) {
		why, older := s.missing[name], r.chosen[name]
		owner, _, isMethod := strings.Cut(name, ".")
		switch {
		case why.cause != uncompiled || name == "main" || strings.Contains(name, " "):
		case older != nil:
			notes += fmt.Sprintf("Cell [%d] does not compile, so `%s` is the one from cell [%d].\n",
				why.cell.Number, name, older.cell.Number)
		case isMethod && r.chosen[owner] != nil:
			notes += fmt.Sprintf("Cell [%d] does not compile, so `%s` is left out.\n", why.cell.Number, name)
		}
	}
	return notes
}
