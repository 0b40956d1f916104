package mapfile

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// Scenario is one problem of a Moving AI benchmark.
type Scenario struct {
	Start, Goal pathkit.Cell
	// Length is the published cost of the cheapest route, with 8-way moves that cut
	// no corner. It is 0 where there is no route.
	Length float64
	// Width and Height are the size of the map that the scenario is for.
	Width, Height int
	// Line is the scenario's place in its file, counted from 1.
	Line int
}

// Matches reports whether a search found the published length. Files round
// lengths to two decimals or to six digits, and that much is allowed for.
func (s Scenario) Matches(r pathkit.Result[pathkit.Cell]) bool {
	if !r.Found {
		return s.Length == 0
	}
	return math.Abs(r.Cost-s.Length) <= max(0.011, 5e-6*s.Length)
}

// ReadScenarios reads a Moving AI scenario file. Search one with
// grid.Between(scenario.Start, scenario.Goal).
func ReadScenarios(path string) ([]Scenario, error) { return withFile(path, readScenarios) }

func beginsScenarios(line string) bool {
	return beginsWith(line, "version", "1") || beginsWith(line, "version", "1.0")
}

func readScenarios(s *source) ([]Scenario, error) {
	line, _ := s.nextFilledLine()
	if !beginsScenarios(string(line)) {
		return nil, cmp.Or(s.linesErr(), s.errorf(`a scenario file begins with "version 1", not %.40q`, line))
	}
	var all []Scenario
	for line, ok := s.nextFilledLine(); ok; line, ok = s.nextFilledLine() {
		scenario, err := parseScenario(s, strings.Fields(string(line)))
		if err != nil {
			return nil, err
		}
		all = append(all, scenario)
	}
	if err := s.linesErr(); err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, s.errorAt(0, "the file has no scenarios")
	}
	return all, nil
}

func parseScenario(s *source, fields []string) (Scenario, error) {
	c := Scenario{Line: s.line}
	if len(fields) < 9 {
		return c, s.errorf("a scenario has 9 fields (bucket, map, width, height, start x and y, goal x and y, length), "+
			"but this has %d", len(fields))
	}
	fields = fields[len(fields)-7:] // The map's name may hold spaces.
	var err error
	for i, whole := range []*int{&c.Width, &c.Height, &c.Start.Col, &c.Start.Row, &c.Goal.Col, &c.Goal.Row} {
		if *whole, err = strconv.Atoi(fields[i]); err != nil {
			return c, s.errorf("a size or a coordinate must be a whole number, not %.40q", fields[i])
		}
	}
	var ok bool
	if c.Length, ok = parseEitherMark(fields[6]); !ok || c.Length < 0 {
		return c, s.errorf("the length must be a number from 0 up, not %.40q", fields[6])
	}
	return c, nil
}
