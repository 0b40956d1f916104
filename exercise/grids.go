package exercise

import (
	"bytes"
	"iter"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/pathkit"
)

type gridTrial = trial[*pathkit.Grid]

// A sketch is a grid that can be changed.
type sketch struct {
	rows        [][]byte
	start, goal pathkit.Cell
	moves       int
}

func sketchOf(grid *pathkit.Grid) sketch {
	s := sketch{make([][]byte, grid.Height()), grid.Start(), grid.Goal(), grid.Moves()}
	for row := range s.rows {
		for col := range grid.Width() {
			s.rows[row] = append(s.rows[row], grid.Terrain(pathkit.Cell{Row: row, Col: col}))
		}
	}
	return s
}

func (s sketch) build() *pathkit.Grid {
	return pathkit.TextGrid(string(bytes.Join(s.rows, []byte("\n"))),
		pathkit.Moves(s.moves), pathkit.From(s.start.Row, s.start.Col), pathkit.To(s.goal.Row, s.goal.Col))
}

// closeUp is where a row or column ends up once the one at gone is removed.
func closeUp(at, gone int) int {
	if at >= gone {
		return max(0, at-1)
	}
	return at
}

// smallerGrids yields the grid less a row, less a column, or with one cell made plain.
func smallerGrids(grid *pathkit.Grid) iter.Seq[*pathkit.Grid] {
	return func(yield func(*pathkit.Grid) bool) {
		offer := func(s sketch) bool {
			// Ends that fall together would leave no route to draw.
			if (s.start == s.goal) != (grid.Start() == grid.Goal()) {
				return true
			}
			cut := s.build()
			return cut.Err() != nil || mapview.IsWall(cut, s.start) || mapview.IsWall(cut, s.goal) || yield(cut)
		}
		for row := grid.Height() - 1; row >= 0 && grid.Height() > 1; row-- {
			s := sketchOf(grid)
			s.rows, s.start.Row, s.goal.Row = slices.Delete(s.rows, row, row+1), closeUp(s.start.Row,
				row), closeUp(s.goal.Row, row)
			if !offer(s) {
				return
			}
		}
		for col := grid.Width() - 1; col >= 0 && grid.Width() > 1; col-- {
			s := sketchOf(grid)
			for row := range s.rows {
				s.rows[row] = slices.Delete(s.rows[row], col, col+1)
			}
			s.start.Col, s.goal.Col = closeUp(s.start.Col, col), closeUp(s.goal.Col, col)
			if !offer(s) {
				return
			}
		}
		for id := range pathkit.ID(mapview.Size(grid)) {
			if cell := grid.Node(id); grid.Terrain(cell) != pathkit.Open {
				s := sketchOf(grid)
				s.rows[cell.Row][cell.Col] = pathkit.Open
				if !offer(s) {
					return
				}
			}
		}
	}
}

// randomGrid fills a grid with symbols drawn from terrain. Its ends differ, and need not be connected.
func randomGrid(seed int, terrain string, moves int) *pathkit.Grid {
	random, width, height := newRandom(seed), 4+seed/4, 3+seed/6
	s := sketch{rows: make([][]byte, height), moves: moves}
	for row := range s.rows {
		for range width {
			s.rows[row] = append(s.rows[row], terrain[random.IntN(len(terrain))])
		}
	}
	places := random.Perm(width * height)
	for i, end := range []*pathkit.Cell{&s.start, &s.goal} {
		if *end = (pathkit.Cell{Row: places[i] / width, Col: places[i] % width}); s.rows[end.Row][end.Col] == pathkit.Wall {
			s.rows[end.Row][end.Col] = pathkit.Open
		}
	}
	return s.build()
}

// plainGrids are 4-way grids on which every step costs 1.
func plainGrids() []gridTrial {
	return append(namedGrids(), seeded("random grid", 40,
		func(seed int) *pathkit.Grid { return randomGrid(seed, "...#", 4) })...)
}

func namedGrids() []gridTrial {
	return []gridTrial{
		{"a wall in the way", pathkit.TextGrid("S#G/.#./...")},
		{"an open field", pathkit.TextGrid("S...../....../....../....../.....G")},
		{"a short way and a long way", pathkit.TextGrid("S..../.###./G....")},
		{"a goal that is walled off", pathkit.TextGrid("S.#./..#G")},
		{"a start that is also the goal", pathkit.TextGrid("../..", pathkit.From(1, 1), pathkit.To(1, 1))},
		{"a goal above and left of the start", pathkit.TextGrid(".G#./.#../...S")},
		{"a small maze", pathkit.TextGrid("S....#../...#.##./.....##./.##.#.../......#G")},
	}
}
