package pathkit

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// Diagonal is the length of a diagonal step: √2, rounded up to a multiple of
// 2⁻²⁶ so that sums of steps are exact in float64 and equal routes really tie.
const Diagonal = 94906266.0 / (1 << 26)

// The symbols of a grid's terrain. The digits 1 to 9 are terrain of that cost.
const (
	Wall  = '#'
	Open  = '.' // costs 1
	Marsh = '~' // costs 5, unless [MarshCost] says otherwise
	Road  = '=' // costs 0.5
)

// Cell is a place on a grid, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// String writes the cell as "(row, column)".
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// Grid is a rectangle of cells. A step costs its length, 1 or [Diagonal], times
// the cost of the cell that it enters. Neighbours come up, down, left, right,
// and then, with [Moves] 8, up-left, up-right, down-left, down-right.
type Grid struct {
	*board
	starts, goals []Cell // row by row
	endsMoved     bool   // whether they are not the ones that the board's recipe gives
	watch         func(Cell)
	tracer        *Tracer[Cell]
	err           error
}

// Width is the number of columns.
func (g *Grid) Width() int { return g.recipe.Width }

// Height is the number of rows.
func (g *Grid) Height() int { return g.recipe.Height }

// Moves is 4 or 8.
func (g *Grid) Moves() int { return g.recipe.Moves }

// Err is the mistake, if any, that was made in building the grid.
func (g *Grid) Err() error {
	if g == nil || g.board == nil {
		return errNoMap
	}
	return g.err
}

// With returns the grid built again with more options.
func (g *Grid) With(options ...GridOption) *Grid {
	if g.Err() != nil {
		return g
	}
	changed := g.Recipe().build(options)
	changed.watch, changed.tracer = g.watch, g.tracer
	return changed
}

// WithTerrain returns a copy of the grid in which the cells are [Wall], [Open],
// [Marsh], [Road] or a cost from '1' to '9'. It copies two bytes for each cell of the grid.
func (g *Grid) WithTerrain(symbol byte, cells ...Cell) *Grid {
	if g.Err() != nil {
		return g
	}
	if !isTerrain(symbol) {
		return failedGrid(fmt.Errorf("WithTerrain was given %q, but terrain is "+
			"pathkit.Wall, Open, Marsh or Road, or a cost in quotes from '1' to '9'", symbol))
	}
	if i := slices.IndexFunc(cells, func(c Cell) bool { return !g.Contains(c) }); i >= 0 {
		return failedGrid(g.offGrid("changed cell", cells[i]))
	}
	changed := *g
	changed.board, changed.endsMoved = g.repainted(symbol, cells), true
	return &changed
}

// Watch returns the same grid, but one that calls asked each time that
// Neighbours is called. To draw a search of your own, see [Follow].
func (g *Grid) Watch(asked func(Cell)) *Grid {
	watched := *g
	watched.watch = asked
	return &watched
}

// Tracer lets a search of your own show more of itself when it is played.
func (g *Grid) Tracer() *Tracer[Cell] { return g.tracer }

// Recipe returns a description from which the same grid can be built again.
func (g *Grid) Recipe() GridRecipe {
	r := g.recipe
	if r.Text == "" && g.err == nil { // WithTerrain leaves it out, since few copies are ever asked for it.
		r.Text = drawRows(g.cells, r.Width, nil, nil)
	}
	if g.endsMoved {
		r.Start, r.MoreStarts = splitCells(g.starts)
		r.Goal, r.MoreGoals = splitCells(g.goals)
	}
	r.Start, r.Goal = copyOf(r.Start), copyOf(r.Goal)
	return r
}

// Contains reports whether the cell is on the grid.
func (g *Grid) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < g.Height() && c.Col >= 0 && c.Col < g.Width()
}

// ID returns a cell's number, or [None] if it is off the grid.
func (g *Grid) ID(c Cell) ID {
	if !g.Contains(c) {
		return None
	}
	return ID(c.Row*g.Width() + c.Col)
}

// Node returns the cell that has the given number.
func (g *Grid) Node(id ID) Cell {
	row, col := g.split(id)
	return Cell{int(row), int(col)}
}

// Terrain returns a cell's symbol. Everything off the grid is a [Wall].
func (g *Grid) Terrain(c Cell) byte {
	if !g.Contains(c) {
		return Wall
	}
	return g.cells[g.ID(c)]
}

// Cells lists every cell that is not a wall, row by row.
func (g *Grid) Cells() []Cell {
	var cells []Cell
	for id, symbol := range g.cells {
		if symbol != Wall {
			cells = append(cells, g.Node(ID(id)))
		}
	}
	return cells
}

// Neighbours lists the cells one step from c. A wall has none.
func (g *Grid) Neighbours(c Cell) []Cell {
	if g.watch != nil {
		g.watch(c)
	}
	if !g.Contains(c) {
		return g.tracer.asked(c, nil)
	}
	exits := g.exits[g.ID(c)]
	cells := make([]Cell, bits.OnesCount8(exits))
	for i := range cells {
		move := g.moves[bits.TrailingZeros8(exits)]
		cells[i] = Cell{c.Row + move.Row, c.Col + move.Col}
		exits &= exits - 1
	}
	return g.tracer.asked(c, cells)
}

// Cost is the price of one step, or +Inf if the cells are not neighbours.
func (g *Grid) Cost(from, to Cell) float64 {
	rows, cols := uint(to.Row-from.Row+1), uint(to.Col-from.Col+1)
	if rows > 2 || cols > 2 || !g.Contains(from) {
		return math.Inf(1)
	}
	move, width := &g.around[rows][cols], g.Width()
	if g.exits[from.Row*width+from.Col]&move.exit == 0 {
		return math.Inf(1)
	}
	return move.length * g.prices[g.cells[to.Row*width+to.Col]]
}

// String draws the grid as [TextGrid] reads it. S and G hide the terrain under them.
func (g *Grid) String() string {
	if err := g.Err(); err != nil {
		return err.Error()
	}
	return drawRows(g.cells, g.Width(), g.starts, g.goals)
}

func (g *Grid) traced(t *Tracer[Cell]) Map[Cell] {
	traced := *g
	traced.tracer = t
	return &traced
}

func (g *Grid) numbered() numbering[Cell] { return g }
func (g *Grid) number(n Cell) ID          { return g.ID(n) }
func (g *Grid) relay() relay              { return relayTo(g.tracer, g) }
func (g *Grid) size() int                 { return len(g.cells) }
func (g *Grid) label(id ID) string        { return g.Node(id).String() }
func (g *Grid) node(id ID) Cell           { return g.Node(id) }

func (g *Grid) nodes(ids []ID) []Cell {
	cells := make([]Cell, len(ids))
	for i, id := range ids {
		cells[i] = g.Node(id)
	}
	return cells
}

func (g *Grid) find(c Cell, role string) (ID, error) {
	switch {
	case !g.Contains(c):
		return None, g.offGrid(role, c)
	case g.Terrain(c) == Wall:
		return None, fmt.Errorf("the %s %v is on a wall", role, c)
	}
	return g.ID(c), nil
}

func (g *Grid) offGrid(role string, c Cell) error {
	return fmt.Errorf("the %s %v is off the grid: rows run from 0 to %d and columns from 0 to %d",
		role, c, g.Height()-1, g.Width()-1)
}

func (g *Grid) connect(l *loop) error {
	l.stepCost = g.dearest
	if g.Moves() == 8 {
		l.stepCost *= Diagonal
	}
	plain := g.plain()
	l.unitCosts = plain && g.Moves() == 4
	switch {
	case plain && l.again != untilSettled && g.Width() >= 3: // On a narrower grid, two moves share an offset.
		l.onward = onwardSteps{board: g.board}
		l.network = &l.onward
	case plain:
		l.network = (*plainSteps)(g.board)
	case l.backward:
		l.network = (*backwardSteps)(g.board)
	default:
		l.network = (*forwardSteps)(g.board)
	}
	return nil
}

func (g *Grid) estimator(l *loop, h Heuristic) (estimator, error) {
	name, scale := h.Name, h.scale()
	switch name {
	case "func", "table":
		return bindOwn(l, h, g, nowhere)
	case "":
		name, scale = "manhattan", scale*g.cheapest
		if g.Moves() == 8 {
			name = "octile"
		}
	}
	m, ok := metricOf(name, scale)
	if !ok {
		return nil, fmt.Errorf("the %s heuristic is for graphs: on a grid, use Manhattan, Octile or HeuristicFunc", h)
	}
	l.onGrid = gridDistance{metric: m, divider: g.divider}
	return &l.onGrid, nil
}
