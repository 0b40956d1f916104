package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/env/course"
)

const exercisePackage = course.Module + "/exercise"

// statementsTemplate takes the name of a check, and that of the function which holds a cell's statements.
const statementsTemplate = `package main
import pathlabHarness "` + course.Module + `/harness"
import pathlabExercise "` + exercisePackage + `"
var pathlabShipped = pathlabHarness.Replacement(` + passwordGoesHere + `, pathlabExercise.%s)
func main() { %s() }
`

// ownCalls are a notebook's own calls of a task's check. They may hand it an answer that no cell
// declares, such as a function literal, which can be had only by running the cell's statements.
type ownCalls struct {
	task task
	// check is the function's name in package exercise.
	check string
	// callee matches, as its second group, each way in which the notebook can name the check.
	callee *regexp.Regexp
	// helpers are the names that may lead to a call: those declared in a cell whose declarations make one.
	helpers []string
}

func (t task) ownCalls(code []*cells.Cell) ownCalls {
	check := tokens(t.call)[2].text // It follows "exercise" and a dot.
	prefixes := []string{`exercise\.`}
	for _, c := range code {
		for name, path := range c.Imports() {
			if path == exercisePackage && name[0] == '.' {
				prefixes = append(prefixes, "")
			} else if path == exercisePackage {
				prefixes = append(prefixes, regexp.QuoteMeta(name+"."))
			}
		}
	}
	callee := regexp.MustCompile(`([^.\w])((?:` + strings.Join(prefixes, "|") + `)` + check + `)\b`)
	own := ownCalls{task: t, check: check, callee: callee}
	for _, c := range code {
		if own.countIn(c.Head) > 0 {
			own.helpers = append(own.helpers, c.Names()...)
		}
	}
	return own
}

// countIn counts the places where code names the check, comments aside.
func (own ownCalls) countIn(code string) int {
	return len(own.callee.FindAllString(spaced(tokens(code)), -1))
}

// mayAnswerIn reports whether running a cell's statements could show the check something
// that its declarations alone would not. A cell that opens with the usual call, and has no other, cannot.
func (own ownCalls) mayAnswerIn(c *cells.Cell) bool {
	if own.check == cases {
		return own.countIn(c.Body) > 0 && len(own.task.localAnswers(c)) > 0
	}
	words := tokens(strings.Replace(c.Body, "exercise.Homework()", "", 1)) // That changes only what is shown.
	if slices.ContainsFunc(words, func(word lexeme) bool { return slices.Contains(own.helpers, word.text) }) {
		return true
	}
	opening := spaced(words[:min(len(words), len(tokens(own.task.call)))])
	return own.countIn(c.Body) > len(own.task.needsIn(opening))
}

// needs lists what a program must hold to run a cell's statements.
func (own ownCalls) needs(c *cells.Cell) []string {
	needs := []string{c.Main()}
	for _, name := range own.task.needs {
		if own.check == cases && !slices.Contains(own.task.localAnswers(c), name) {
			needs = append(needs, name) // The shipped cases take it from the top level.
		}
	}
	return needs
}

// trialOf runs the statements of a program's cell, with the shipped check at each place that names it.
func (own ownCalls) trialOf(p *cells.Program) trial {
	if own.check == cases {
		return own.trialOfLocals(p)
	}
	answer := own.callee.ReplaceAllString(p.Source, "${1}pathlabShipped($2)")
	return trial{answer, fmt.Sprintf(statementsTemplate, own.check, p.Cell.Main())}
}

func runsStatements(m cells.Moment) bool { return slices.Contains(m.Needs, m.Cell.Main()) }
