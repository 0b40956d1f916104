package mapfile

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

// drawShape draws 61 × 61 cells, given by their places from the centre, with a mark above and one below.
func drawShape(isWall func(x, y float64) bool) string {
	var rows []string
	for y := -30.0; y <= 30; y++ {
		row := []byte(strings.Repeat(".", 61))
		for i := range row {
			if isWall(float64(i-30), y) {
				row[i] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	rows[1], rows[59] = rows[1][:30]+"g"+rows[1][31:], rows[59][:30]+"r"+rows[59][31:]
	return picture(strings.Join(rows, "/"), color.Black, color.White)
}

func TestAMazeOfAnyConvexShapeIsNotSolvedRoundItsOutside(t *testing.T) {
	for name, radius := range map[string]func(x, y float64) float64{
		"round":   math.Hypot,
		"oval":    func(x, y float64) float64 { return math.Hypot(1.4*x, y) },
		"hexagon": func(x, y float64) float64 { return max(math.Abs(y), 0.87*math.Abs(x)+0.5*math.Abs(y)) },
		"diamond": func(x, y float64) float64 { return math.Abs(x) + math.Abs(y) },
	} {
		// The outer wall has a gap at the top and one at the bottom. Bars make the way between them wind.
		grid := must(ReadGrid(write(t, "m.png", drawShape(func(x, y float64) bool {
			bar := y == -8 && x < 10 || y == 0 && x > -12 || y == 8 && x < 10 || y == 4 && x < 12
			return radius(x, y) <= 27 && (bar || radius(x, y) > 25 && math.Abs(x) > 1)
		}))))
		result := must(pathkit.Solve(grid, pathkit.BFS()))
		if !result.Found {
			t.Errorf("%s: no route", name)
		}
		for _, cell := range result.Path {
			if cell.Row == 30 && radius(float64(cell.Col-30), 0) > 25 {
				t.Errorf("%s: the route passes outside, at %v", name, cell)
			}
		}
	}
}

func TestRoundObstaclesGetNoWalls(t *testing.T) {
	for name, isWall := range map[string]func(x, y float64) bool{
		"a rock":    func(x, y float64) bool { return math.Hypot(x, y) < 20 },
		"two rocks": func(x, y float64) bool { return math.Hypot(math.Abs(x)-12, y) < 10 },
		"a hut":     func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-20) < 1 && (x < 0 || math.Abs(y) > 1) },
	} {
		grid := must(ReadGrid(write(t, "m.png", drawShape(isWall))))
		for i := range 61 * 61 {
			cell := pathkit.Cell{Row: i / 61, Col: i % 61}
			if (grid.Terrain(cell) == pathkit.Wall) != isWall(float64(cell.Col-30), float64(cell.Row-30)) {
				t.Fatalf("%s: %v is not as it was drawn", name, cell)
			}
		}
	}
}
