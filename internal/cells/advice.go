package cells

import (
	"fmt"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// JupyterLab breaks a long line in the middle of a word, so each sentence has a line of its own.
const (
	unknownAdvice = "%s is not declared yet.\n" +
		"If another cell declares it, run that cell first. If not, check the spelling.\n" + runAboveAdvice
	unknownsAdvice = "%s and %s are not declared yet.\n" +
		"If other cells declare them, run those first. If not, check the spelling.\n" + runAboveAdvice
	runAboveAdvice = "A folded cell may hide a declaration: the Run menu has Run All Above Selected Cell."
	notAboveAdvice = "`%s` is not declared in this cell or in one above it. Check the spelling."
	belowAdvice    = "`%s` is declared in cell [%d], and here a cell sees only the cells above it.\n" +
		"Move the declaration up."
	conflictAdvice = "`%[1]s` is already a `%[2]s`, from cell [%[3]d], and this cannot replace it.\n" +
		"Choose another name, or put `%%rm %[4]s` at the top of this cell."
	uncompiledAdvice = "`%s` is in cell [%d], which did not compile, so nothing in it was kept.\n" +
		"Mend that cell and run it first."
	localAdvice = "The `%s` that cell [%d] made among its statements lasted for that run only.\n" +
		"To keep one, declare it above the %%%% with `var`, or run the cell that does."
	displacedAdvice = "`%[1]s` was declared together with `%[3]s`, in cell [%[2]d].\n" +
		"Declaring `%[3]s` again, in cell [%[4]d], makes the notebook forget `%[1]s`.\n" +
		"Give `%[3]s` another name in cell [%[2]d], and run that cell again."
	hiddenAdvice = "Cell [%d] imports another package called `%s`, which hides the course's.\n" +
		"Give it an alias, and write `%s.` wherever you mean that one:\n    import %[3]s %[4]q"
	echartsAdvice = "`charts` is the course's package. If you mean that of go-echarts,\n" +
		"write `echarts.%s`, and at the top of the cell:\n    import echarts %q"
)

// An adviser explains why a cell did not compile.
type adviser struct {
	// history lists the cells that were run, and ends with the one that failed.
	history []*Cell
	// declares reports whether a package of the course has a member.
	declares func(coursePackage, member string) bool
	// byPosition says that the history is the cells above, as on the site. below then holds the rest.
	byPosition bool
	below      []*Cell
}

// Explain returns the traceback of the last cell of a history, which did not compile. Each of the entries
// shows one of the compiler's messages. declares reports whether a package of the course has a member.
func Explain(history []*Cell, messages, entries []string, declares func(coursePackage, member string) bool) []string {
	return adviser{history: history, declares: declares}.explain(messages, entries)
}

// Bold marks text for a traceback.
func Bold(text string) string { return "\x1b[1m" + text + "\x1b[0m" }

var undefinedName = pattern(`:\d+:\d+: undefined: ([\pL\pN_]+)$`)

// explain puts advice first, then each undefined name once, since other errors often follow from those.
func (a adviser) explain(messages, entries []string) []string {
	var names, first, rest []string
	for i, message := range messages {
		match := undefinedName().FindStringSubmatch(message)
		switch {
		case match == nil:
			rest = append(rest, entries[i])
		case !slices.Contains(names, match[1]):
			names, first = append(names, match[1]), append(first, entries[i])
		}
	}
	var advice []string
	for _, text := range a.advise(names, strings.Join(messages, "\n")) {
		advice = append(advice, Bold(text))
	}
	var traceback []string
	for i, entry := range slices.Concat(advice, first, rest) {
		if i > 0 && (i < len(advice) || strings.HasPrefix(entry, "Cell") || strings.HasPrefix(entry, "Line")) {
			traceback = append(traceback, "")
		}
		traceback = append(traceback, entry)
	}
	return traceback
}

// advise returns sentences for each cause that is known to lie behind the errors.
func (a adviser) advise(undefined []string, errors string) []string {
	earlier, failed := a.history[:len(a.history)-1], a.history[len(a.history)-1]
	file, fault := failed.parseWhole()
	if fault != nil {
		advice := braceAdvice(strings.Join(failed.code, "\n"))
		if advice == nil {
			advice = failed.misplacedAdvice(fault)
		}
		return advice
	}
	s := scopeAfter(earlier)
	s.obey(failed)
	name, old := s.conflict(failed)
	if old != nil && strings.Contains(errors, name+" redeclared") {
		forget := name
		if old.keyword == token.CONST {
			forget = strings.Join(old.names, " ")
		}
		return []string{fmt.Sprintf(conflictAdvice, name, old.keyword, old.cell.Number, forget)}
	}
	remembered := maps.Clone(s.imports)
	s.remember(failed)

	// A name that this cell has in some other block is a matter of Go's scopes, not of cells.
	own := localNames(file, file)
	undefined = slices.DeleteFunc(slices.Clone(undefined), func(name string) bool {
		return own[name] && s.missing[name].cause != displaced
	})
	return append(a.importAdvice(s, errors, remembered), a.undefinedAdvice(s, undefined)...)
}

func (a adviser) undefinedAdvice(s *scope, names []string) []string {
	var advice, unknown []string
	for _, name := range names {
		why, maker := s.missing[name], a.lastToMake(name)
		below := slices.IndexFunc(a.below, func(c *Cell) bool { return slices.Contains(c.Names(), name) })
		switch {
		case why.cause == displaced:
			advice = append(advice, fmt.Sprintf(displacedAdvice, name, why.cell.Number, why.rival, why.rivalCell))
		case why.cause == uncompiled:
			advice = append(advice, fmt.Sprintf(uncompiledAdvice, name, why.cell.Number))
		case maker != nil:
			advice = append(advice, fmt.Sprintf(localAdvice, name, maker.Number))
		case below >= 0:
			advice = append(advice, fmt.Sprintf(belowAdvice, name, a.below[below].Number))
		case a.byPosition:
			advice = append(advice, fmt.Sprintf(notAboveAdvice, name))
		default:
			unknown = append(unknown, "`"+name+"`")
		}
	}
	switch last := len(unknown) - 1; {
	case last == 0:
		advice = append(advice, fmt.Sprintf(unknownAdvice, unknown[0]))
	case last > 0:
		advice = append(advice, fmt.Sprintf(unknownsAdvice, strings.Join(unknown[:last], ", "), unknown[last]))
	}
	return advice
}

// lastToMake returns the latest cell since a %reset whose statements declared a name, or nil.
func (a adviser) lastToMake(name string) *Cell {
	for _, c := range slices.Backward(a.history) {
		if !c.Rejected && c.madeByStatements(name) {
			return c
		}
		if !c.Refused && slices.ContainsFunc(c.Commands, Command.resets) {
			break
		}
	}
	return nil
}

const echartsPath = "github.com/go-echarts/go-echarts/v2/charts"

var echartsConstructor = pattern(`undefined: charts\.(New\w+)`)

// importAdvice is for a package that has the name of one of the course's. Remembered
// holds the imports that GoNB has from earlier cells.
func (a adviser) importAdvice(s *scope, errors string, remembered map[string]*declaration) []string {
	var advice []string
	for _, ours := range coursePackages {
		name := path.Base(ours)
		foreign := func(d *declaration) bool { return d != nil && d.path != Module+"/"+ours }
		from := s.imports[name]
		if !foreign(from) {
			match := echartsConstructor().FindStringSubmatch(errors)
			if match != nil && name == "charts" {
				advice = append(advice, fmt.Sprintf(echartsAdvice, match[1], echartsPath))
			}
			continue
		}
		mentions := regexp.MustCompile(`\b`+name+`\.(\p{Lu}\w*)`).FindAllStringSubmatch(errors, -1)
		if !slices.ContainsFunc(mentions, func(match []string) bool { return a.declares(ours, match[1]) }) {
			continue
		}
		alias, then := "other"+name, ""
		if from.path == echartsPath {
			alias = "echarts"
		}
		if foreign(remembered[name]) && !a.byPosition {
			then = "\nThen run `%reset`, and your cells again."
		}
		advice = append(advice, fmt.Sprintf(hiddenAdvice, from.cell.Number, name, alias, from.path)+then)
	}
	return advice
}

// A Failure is the content of Jupyter's error message.
type Failure struct {
	Name      string   `json:"ename"`
	Value     string   `json:"evalue"`
	Traceback []string `json:"traceback"`
}

// Refusal is the failure of a cell that was not run at all.
func Refusal(why string) Failure {
	const kept = "Nothing in this cell was run; what earlier cells declared is still there."
	return Failure{"ERROR", strings.ReplaceAll(why, "\n", " "), []string{Bold(why), kept}}
}
