package solve

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A report is the command's output. The writer keeps a failed write's error for Flush.
type report struct {
	out  *bufio.Writer
	json bool
}

func (r *report) printf(format string, args ...any) { _, _ = fmt.Fprintf(r.out, format, args...) }

func (r *report) encode(value any) error {
	encoder := json.NewEncoder(r.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// writeJSON gives a cell as [row, column], and no route as an empty path. It sums up the graph, if there is one.
func writeJSON[N any](r *report, a answer[N], graph *pathkit.Graph) error {
	var read string
	if graph != nil {
		read = graph.String()
	}
	var path any = a.Path
	if cells, ok := path.([]pathkit.Cell); ok || a.Path == nil {
		pairs := make([][2]int, len(cells))
		for i, c := range cells {
			pairs[i] = [2]int{c.Row, c.Col}
		}
		path = pairs
	}
	return r.encode(struct {
		pathkit.Result[N]
		Path any           `json:"path"` // hides the result's own
		Took time.Duration `json:"ns"`
		Read string        `json:"read,omitempty"`
	}{a.Result, path, a.Took, read})
}

// understood says what a file was taken to hold.
func understood[N comparable](m pathkit.Map[N]) string {
	if grid, ok := any(m).(*pathkit.Grid); ok {
		return fmt.Sprintf("a grid of %d × %d cells, with %d-way moves", grid.Width(), grid.Height(), grid.Moves())
	}
	return fmt.Sprint(m)
}

// describe tells a person about one search.
func describe[N comparable](
	r *report, algorithm pathkit.Algorithm, m pathkit.Map[N], a answer[N], preparation time.Duration,
) {
	r.printf("%v from %v to %v: %v\n", algorithm, m.Start(), m.Goal(), a.Result)
	if a.Found {
		r.printf("Path: %s\n", abridged(a.Path))
	}
	switch m := any(m).(type) {
	case *pathkit.Grid:
		if path, _ := any(a.Path).([]pathkit.Cell); a.Found && m.Width() <= 80 && m.Height() <= 50 {
			r.printf("\n%s\n\n", drawRoute(m, path))
		}
	case *pathkit.Graph:
		if !a.Found && m.Recipe().Geographic {
			r.printf("An end may be on a scrap of the map that is cut off from the rest: --connected leaves those out.\n")
		}
		if credit := m.Recipe().Credit; credit != "" {
			r.printf("Map: %s\n", credit)
		}
	}
	r.printf("The search took %v, after %v of preparation.\n", rounded(a.Took), rounded(preparation))
}

// abridged leaves out the middle of a long path.
func abridged[N any](path []N) string {
	const kept = 12 // at each end
	var names []string
	for i, node := range path {
		if i < kept || i >= len(path)-kept || len(path) == 2*kept+1 {
			names = append(names, fmt.Sprint(node))
		} else if i == kept {
			names = append(names, "… "+strconv.Itoa(len(path)-2*kept)+" more, which --json lists …")
		}
	}
	return strings.Join(names, " → ")
}

func drawRoute(grid *pathkit.Grid, path []pathkit.Cell) []byte {
	picture := []byte(grid.String())
	for _, c := range path {
		if c != grid.Start() && c != grid.Goal() {
			picture[c.Row*(grid.Width()+1)+c.Col] = '*'
		}
	}
	return picture
}

// rounded keeps three digits.
func rounded(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d >= 1000*unit {
		unit *= 10
	}
	return d.Round(unit)
}
