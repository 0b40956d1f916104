package pathkit

import (
	"math"
	"math/bits"
	"slices"
	"sync"
)

// A board is a grid without its ends: the cells, and the steps between them
// worked out once so that a search does no bounds or wall checks.
type board struct {
	recipe GridRecipe
	divider

	moves   []Cell        // in the order that neighbours come
	around  [3][3]way     // those moves again, by the row and the column that they lead to, counted from -1
	cells   []byte        // the terrain, row by row
	exits   []uint8       // by cell: bit k is set if move k can be made from it
	steps   [256][]edge   // by value of exits: those moves, each costing its length
	exitsOf [1 << 9]uint8 // by the pattern of walls in a window of 3×3 cells: the exits of its middle one
	// offered holds, by the way a step went (3×3, row by row) and the exits of the
	// cell it left, the exits of the cell it entered that lead nowhere new.
	offered [9][256]uint8

	prices            [256]float64 // by symbol: the cost of entering
	cheapest, dearest float64      // among the cells that this board has

	jumpTable func() *jumpTable // built when it is first needed
	landmarks landmarkCache
}

// A way is a move's bit among a cell's exits, or 0 if there is no such move, and its length.
type way struct {
	exit   uint8
	length float64
}

var (
	straightMoves = map[rune]Cell{'U': {-1, 0}, 'D': {1, 0}, 'L': {0, -1}, 'R': {0, 1}}
	diagonalMoves = []Cell{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
)

// newBoard prepares cells for searching. The recipe has been checked and has its defaults.
func newBoard(r GridRecipe, cells []byte) *board {
	b := &board{recipe: r, cells: cells, divider: newDivider(r.Width)}
	b.price()

	var moves []Cell
	for _, letter := range r.Order {
		moves = append(moves, straightMoves[letter])
	}
	if r.Moves == 8 {
		moves = append(moves, diagonalMoves...)
	}
	for k, move := range moves {
		length := 1.0
		if k >= 4 {
			length = Diagonal
		}
		b.around[move.Row+1][move.Col+1] = way{1 << k, length}
	}
	all := make([]edge, 0, len(moves)<<(len(moves)-1))
	for exits := range 1 << len(moves) {
		from := len(all)
		for k, move := range moves {
			if exits>>k&1 == 1 {
				all = append(all, edge{ID(move.Row*r.Width + move.Col), b.around[move.Row+1][move.Col+1].length})
			}
		}
		b.steps[exits] = all[from:len(all):len(all)]
	}
	b.moves = moves
	b.findOffered()
	b.tabulateExits()
	b.exits = make([]uint8, len(cells))
	for row := range len(cells) / r.Width {
		b.findExits(row)
	}
	b.jumpTable = sync.OnceValue(func() *jumpTable { return newJumpTable(b) })
	return b
}

// repainted returns a copy of the board in which the given cells hold another symbol.
func (b *board) repainted(symbol byte, cells []Cell) *board {
	r := b.recipe
	c := &board{
		// No builder or seed would give these cells, so the recipe keeps only the rules of movement.
		recipe: GridRecipe{
			Width: r.Width, Height: r.Height, Moves: r.Moves, CutCorners: r.CutCorners, Order: r.Order,
			MarshCost: r.MarshCost,
		},
		divider: b.divider, moves: b.moves, around: b.around, steps: b.steps, exitsOf: b.exitsOf, offered: b.offered,
		cells: slices.Clone(b.cells), exits: slices.Clone(b.exits),
	}
	stale := make([]bool, r.Height+2) // by row, counted from -1: whether its exits may have changed
	for _, at := range cells {
		c.cells[at.Row*r.Width+at.Col] = symbol
		stale[at.Row], stale[at.Row+1], stale[at.Row+2] = true, true, true
	}
	for row := range r.Height {
		if stale[row+1] {
			c.findExits(row)
		}
	}
	c.price()
	c.jumpTable = sync.OnceValue(func() *jumpTable { return newJumpTable(c) })
	return c
}

func (b *board) price() {
	b.prices[Open], b.prices[Marsh], b.prices[Road] = 1, b.recipe.MarshCost, 0.5
	for digit := '1'; digit <= '9'; digit++ {
		b.prices[digit] = float64(digit - '0')
	}
	var present [256]bool
	for _, symbol := range b.cells {
		present[symbol] = true
	}
	b.cheapest = math.Inf(1)
	for symbol, price := range b.prices {
		if present[symbol] && price > 0 {
			b.cheapest, b.dearest = min(b.cheapest, price), max(b.dearest, price)
		}
	}
}

// plain reports whether every open cell costs 1.
func (b *board) plain() bool { return b.cheapest == 1 && b.dearest == 1 }

func (b *board) tabulateExits() {
	for window := range b.exitsOf {
		open := func(row, col int) bool { return window>>((1-col)*3+row+1)&1 == 1 }
		for k, m := range b.moves {
			if open(0, 0) && open(m.Row, m.Col) && (b.recipe.CutCorners || open(m.Row, 0) && open(0, m.Col)) {
				b.exitsOf[window] |= 1 << k
			}
		}
	}
}

// findExits slides the window along a row.
func (b *board) findExits(row int) {
	cells, exits, width := b.cells, b.exits, b.recipe.Width
	open := func(id int) int {
		if id >= 0 && id < len(cells) && cells[id] != Wall {
			return 1
		}
		return 0
	}
	column := func(id int) int { return open(id-width) | open(id)<<1 | open(id+width)<<2 }
	first := row * width
	window := column(first)
	for id := first; id < first+width; id++ {
		window = window << 3 & (1<<9 - 1)
		if id+1 < first+width {
			window |= column(id + 1)
		}
		exits[id] = b.exitsOf[window]
	}
}

// plainSteps is the network of a board on which every cell costs 1.
type plainSteps board

func (b *plainSteps) edges(node, _ ID, _ *[]edge) []edge { return b.steps[b.exits[node]] }

// onwardSteps is plainSteps without the cells that the parent could step to itself. It has
// offered those already, for less, so no search is changed. In a maze that saves 5 to 10% of the time.
type onwardSteps struct {
	board   *board
	leftOut int // how many, since they count as generated
}

func (s *onwardSteps) edges(node, parent ID, _ *[]edge) []edge {
	b := s.board
	exits := b.exits[node]
	if parent == None {
		return b.steps[exits]
	}
	row, col := b.split(node - parent + b.width + 1)
	leftOut := exits & b.offered[row*3+col][b.exits[parent]]
	s.leftOut += bits.OnesCount8(leftOut)
	return b.steps[exits^leftOut]
}

// findOffered fills b.offered in, for each move and each set of exits that it may have been made from.
func (b *board) findOffered() {
	for _, made := range b.moves {
		// leadingTo is the exit that, after this move, leads where another from the same cell would have.
		leadingTo := func(other Cell) uint8 {
			if k := slices.Index(b.moves, Cell{other.Row - made.Row, other.Col - made.Col}); k >= 0 {
				return 1 << k
			}
			return 0
		}
		offered := &b.offered[(made.Row+1)*3+made.Col+1]
		offered[0] = leadingTo(Cell{})
		for k, other := range b.moves {
			exit := leadingTo(other)
			for exits := range 1 << k {
				offered[1<<k|exits] = offered[exits] | exit
			}
		}
	}
}

// forwardSteps is the network of a board with terrain: a step pays for the cell that it enters.
type forwardSteps board

func (b *forwardSteps) edges(node, _ ID, spare *[]edge) []edge {
	edges := append((*spare)[:0], b.steps[b.exits[node]]...)
	for i := range edges {
		edges[i].cost *= b.prices[b.cells[node+edges[i].offset]]
	}
	*spare = edges
	return edges
}

// backwardSteps walks those steps against their direction, so it pays for the cell that it leaves.
type backwardSteps board

func (b *backwardSteps) edges(node, _ ID, spare *[]edge) []edge {
	edges := append((*spare)[:0], b.steps[b.exits[node]]...)
	for i := range edges {
		edges[i].cost *= b.prices[b.cells[node]]
	}
	*spare = edges
	return edges
}

// A divider turns an id into a row and a column by multiplying, which is
// several times quicker than dividing. It is exact for ids below 2³¹.
type divider struct {
	width      ID
	reciprocal uint64 // 2⁶³ / width, rounded up
}

func newDivider(width int) divider {
	return divider{ID(width), (1<<63-1)/uint64(width) + 1}
}

func (d divider) split(id ID) (row, col ID) {
	high, _ := bits.Mul64(uint64(id)<<1, d.reciprocal)
	return ID(high), id - ID(high)*d.width
}

// gridDistance is a geometric heuristic bound to one cell.
type gridDistance struct {
	metric
	divider
	row, col ID
}

func (d *gridDistance) aim(end ID) { d.row, d.col = d.split(end) }

func (d *gridDistance) h(id ID) float64 {
	row, col := d.split(id)
	rows, cols := max(row-d.row, d.row-row), max(col-d.col, d.col-col)
	return d.across(float64(max(rows, cols)), float64(min(rows, cols)))
}
