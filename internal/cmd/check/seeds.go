package check

import (
	"slices"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
)

// A right answer to one map is a wrong answer to another, so a student must be marked with the id that their copy
// was made for. Its stamp only chooses among their own ids, or none: no student can be marked with another's seed.

// isSeededCopy reports whether `pathlab assign` wrote a seed in a notebook.
func (k key) isSeededCopy(read submission) bool {
	return original.StampOf(read.Notebook).Lesson != "" &&
		slices.ContainsFunc(k, func(l lesson) bool { return l.seeded && l.isIn(read) })
}

// chooseSeeds gives each student the id for their seed. It refuses a class most of whose copies fit nobody.
func (c *class) chooseSeeds(oneCopy bool) error {
	c.byToken = map[string]*roster.Student{}
	for i, s := range slices.Backward(c.roster.Students) {
		for _, id := range s.IDs {
			c.byToken[original.Token(id)] = &c.roster.Students[i]
		}
	}
	delete(c.byToken, "")

	var stamped, unknown int
	for i := range c.students {
		s := &c.students[i]
		tokens := c.tokensOf(s)
		ids := slices.Concat([]string{s.ID}, s.IDs, []string{""})
		if oneCopy {
			ids[0] = ""
		}
		fits := slices.IndexFunc(ids, func(id string) bool { return slices.Contains(tokens, original.Token(id)) })
		s.seedID = ids[max(fits, 0)]
		if s.seedID == "" && !oneCopy { // Those who share a map can share its answers.
			s.note("marked on the maps of the copy for everybody, which they handed in")
		}
		if len(tokens) > 0 {
			stamped++
		}
		if len(tokens) > 0 && fits < 0 && c.byToken[tokens[0]] == nil {
			unknown++
		}
	}
	if 2*unknown > stamped {
		return cli.BadInput("%d of the %d students have a copy that was made for an id that is not in this roster: "+
			"add the column of ids that you handed out with", unknown, stamped)
	}
	return nil
}

// tokensOf lists whom each of a student's seeded copies was made for.
func (c *class) tokensOf(s *student) (tokens []string) {
	for _, read := range s.copies {
		if c.key.isSeededCopy(read) {
			tokens = append(tokens, original.StampOf(read.Notebook).Student)
		}
	}
	return tokens
}

// noteIfAnothers reports a copy that was not made for the id that it is marked with.
func (c *class) noteIfAnothers(read submission, s *student) {
	token, seeded := original.StampOf(read.Notebook).Student, c.key.isSeededCopy(read)
	isOwn := slices.ContainsFunc(s.IDs, func(id string) bool { return original.Token(id) == token })
	whom, effect := "an id that is not in the roster", ""
	switch {
	case token == original.Token(s.seedID), !seeded && (token == "" || isOwn):
		return
	case token == "":
		whom = "everybody"
	case isOwn:
		whom = "another of their ids"
	case c.byToken[token] != nil:
		whom = c.byToken[token].String()
	}
	if seeded {
		effect = ", so its maps are not those that it is marked on"
	}
	s.note("%s was made for %s%s", read.path, whom, effect)
}
