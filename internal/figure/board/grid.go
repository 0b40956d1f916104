package board

import (
	"math"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// The sizes, in pixels, that a board keeps within.
const (
	tallest     = 520
	largestCell = 56
)

type gridBoard struct {
	grid          *pathkit.Grid
	columns, rows int
	terrain       []byte
	present       [256]bool // by symbol: whether any cell has it
	crossed       []bool    // by id: whether it is terrain that a solid route of the latest picture runs over
	starts, goals []ID
	ends          map[ID]bool // both, once they are asked for
	bitmap        Bitmap
}

// OfGrid returns the board of a grid that was built without a mistake.
func OfGrid(g *pathkit.Grid) Board {
	b := &gridBoard{grid: g, columns: g.Width(), rows: g.Height(), terrain: make([]byte, 0, g.Width()*g.Height())}
	for row := range b.rows {
		for col := range b.columns {
			b.terrain = append(b.terrain, g.Terrain(pathkit.Cell{Row: row, Col: col}))
		}
	}
	for _, symbol := range b.terrain {
		b.present[symbol] = true
	}
	b.crossed = make([]bool, len(b.terrain))
	b.starts, b.goals = mapview.IDs(g, g.Starts()...), mapview.IDs(g, g.Goals()...)
	return b
}

func (b *gridBoard) Size(width float64) (w, h float64) {
	cell := min(width/float64(b.columns), tallest/float64(b.rows), largestCell)
	// Whole pixels keep the cells even, where that costs little room.
	if whole := math.Floor(cell); whole >= 0.85*cell {
		cell = whole
	}
	return max(1, cell*float64(b.columns)), max(1, cell*float64(b.rows))
}

func (b *gridBoard) Crowded(width float64) bool {
	w, _ := b.Size(width)
	return w/float64(b.columns) < 16
}

func (b *gridBoard) Ends() (starts, goals []ID) { return b.starts, b.goals }
func (b *gridBoard) LeastWidth() float64        { return 0 }
func (b *gridBoard) Name(id ID) string          { return b.grid.Node(id).String() }

func (b *gridBoard) Locate(c Camera, id ID) (x, y float64) {
	cell := b.grid.Node(id)
	return c.pixel((float64(cell.Col)+0.5)/float64(b.columns), (float64(cell.Row)+0.5)/float64(b.rows))
}

// CellAt is the cell under a point of a grid's picture, which may be off the grid.
func CellAt(g *pathkit.Grid, c Camera, x, y float64) pathkit.Cell {
	u, v := c.share(x, y)
	return pathkit.Cell{Row: int(math.Floor(v * float64(g.Height()))), Col: int(math.Floor(u * float64(g.Width())))}
}

func (b *gridBoard) NodeAt(c Camera, x, y float64) ID { return b.grid.ID(CellAt(b.grid, c, x, y)) }

func (b *gridBoard) Beside(id ID, right, down int) ID {
	cell := b.grid.Node(id)
	if next := b.grid.ID(pathkit.Cell{Row: cell.Row + down, Col: cell.Col + right}); next != pathkit.None {
		return next
	}
	return id
}

func (b *gridBoard) Keys(look Look, bothWays bool) []Key {
	t := look.Theme
	keys := endKeys(t, len(b.starts) > 0, len(b.goals) > 0)
	colors, marsh := terrainColors(t), "marsh, cost "+number.Text(b.grid.Recipe().MarshCost)
	if look.Field != nil { // Terrain then shows only by its marks.
		colors[pathkit.Marsh], colors[pathkit.Road] = t.Open, t.Open
	}
	for _, terrain := range []struct {
		symbol byte
		label  string
	}{{pathkit.Wall, "wall"}, {pathkit.Marsh, marsh}, {pathkit.Road, "road, cost 0.5"}} {
		if b.present[terrain.symbol] {
			k := swatch(terrain.label, 0, svg.Style{Fill: colors[terrain.symbol]})
			if shape := texture(terrain.symbol, keySize); shape != nil {
				var p path
				p.stamp(keySize/2, keySize/2, shape)
				k.Drawing.paint(p, textureStyle(t))
			}
			if terrain.symbol != pathkit.Wall {
				k.Drawing.paint(swatchShape(0), borderStyle(terrain.symbol, t, keySize))
			}
			name, _, _ := strings.Cut(terrain.label, ",")
			keys = append(keys, k.Named(name))
		}
	}
	if b.present[pathkit.Wall] && look.walks() {
		keys = append(keys, swatch("wall, not found yet", 0, svg.Style{Fill: unknownWall(t)}).Named("wall"))
	}
	for digit := byte('9'); digit > '1'; digit-- {
		if b.present[digit] {
			k := swatch("terrain of that cost", 0, svg.Style{Fill: colors[digit]})
			k.Drawing.write(keySize/2, keySize/2, string(digit), svg.Font{Size: 11, Color: t.Ink, Anchor: svg.Middle})
			keys = append(keys, k.Named("terrain"))
			break
		}
	}
	if look.Field != nil {
		keys = append(keys, look.Field.keys(t)...)
	}
	return append(keys, stateKeys(&look, 0, bothWays)...)
}

// RulerSize is how far a ruler stands out from its board, in pixels.
const RulerSize = 15

// Rulers numbers the columns, above a grid, and its rows, to its left. It
// returns nothing where the cells are too small for that.
func Rulers(g *pathkit.Grid, c Camera, t *palette.Theme) []Drawing {
	size := c.Width * c.Zoom / float64(g.Width())
	if size < roomForRulers || c.Zoom > 1 || max(g.Width(), g.Height()) > 100 {
		return nil
	}
	top, left := Drawing{Width: c.Width, Height: RulerSize}, Drawing{Width: RulerSize, Height: c.Height}
	font := svg.Font{Size: 10, Color: t.Muted, Anchor: svg.Middle}
	for col := range g.Width() {
		top.write((float64(col)+0.5)*size, RulerSize/2, strconv.Itoa(col), font)
	}
	for row := range g.Height() {
		left.write(RulerSize/2, (float64(row)+0.5)*size, strconv.Itoa(row), font)
	}
	return []Drawing{top, left}
}
