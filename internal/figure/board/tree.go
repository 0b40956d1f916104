package board

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/layout"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// TreeNode is one node of a search tree.
type TreeNode struct {
	Name            string
	Parent          ID // an earlier node, or None
	IsStart, IsGoal bool
	Label           Label
}

// Tree is the board of a search tree. Its nodes are in the order in which the search made them.
type Tree struct {
	// Grown is how many of the nodes the search has made so far. The rest keep their room, but are not drawn.
	Grown int
	// Replaces says that some entries give way to better ones.
	Replaces bool

	nodes   []TreeNode
	points  []pathkit.Point // in columns and levels
	columns float64
	levels  float64
	// forms lists how nodes can be drawn, the fullest first.
	forms []treeForm
}

// A treeForm is one way to draw the nodes of a tree.
type treeForm struct {
	size    float64 // of the font; 0 for dots
	named   bool    // whether plates hold names, with labels under them, or else just numbers
	letters int     // if above 0, how many of each name's letters are written
	brief   bool
	plate   point   // half the size of the largest
	caption float64 // the height of a label under a plate
	room    point   // the least distance between columns, and between levels
}

// OfTree returns the board of a tree. It leaves room for the given number
// of levels, so that the trees of one search are all of one height.
func OfTree(nodes []TreeNode, levels int) *Tree {
	parents := make([]ID, len(nodes))
	for i, n := range nodes {
		parents[i] = n.Parent
	}
	b := &Tree{nodes: nodes, points: layout.Tidy(parents), columns: 1, levels: float64(max(1, levels))}
	for _, p := range b.points {
		b.columns = max(b.columns, p.X+1)
	}
	// Text grows in proportion to its font, so each kind is measured once, at a size of 1.
	var spelt, brief, digits, lines float64
	font := svg.Font{Size: 1}
	for _, n := range nodes {
		lines = max(lines, float64(strings.Count(n.Name, "\n")+1))
		spelt, brief = max(spelt, font.Width(n.Label.spelt(false))), max(brief, font.Width(n.Label.spelt(true)))
		digits = max(digits, font.Width(n.Label.Text))
	}
	names := map[int]float64{} // by how many letters are written
	for _, letters := range []int{0, 1, 2, 4} {
		names[letters] = b.widestName(letters)
	}
	for _, f := range []treeForm{
		{size: 14}, {size: 12}, {size: 11}, {size: 10}, {size: 9}, {size: 11, brief: true}, {size: 9, brief: true},
		{size: 10, brief: true, letters: 4}, {size: 9, brief: true, letters: 4},
		{size: 9, brief: true, letters: 2}, {size: 9, brief: true, letters: 1},
	} {
		name, label := names[f.letters], spelt
		if f.brief {
			label = brief
		}
		f.named, f.plate = true, point{X: f.size * max(0.9, name/2+0.4), Y: f.size * max(0.85, 0.58*lines+0.25)}
		if label > 0 {
			f.caption = f.captionSize() + 4
		}
		f.room = point{X: max(2*f.plate.X+4, label*f.captionSize()+7), Y: 2*f.plate.Y + f.caption + f.size - 2}
		b.forms = append(b.forms, f)
	}
	for _, size := range []float64{11, 9} {
		if plate := (point{X: size * max(0.8, digits/2+0.25), Y: 0.8 * size}); digits > 0 {
			b.forms = append(b.forms, treeForm{size: size, plate: plate, room: point{X: 2*plate.X + 2, Y: 2*plate.Y + 4}})
		}
	}
	b.forms = append(b.forms, treeForm{})
	return b
}

// widestName measures the names, cut to some letters. It is +Inf if two would then look alike, so that no picture fits.
func (b *Tree) widestName(letters int) (widest float64) {
	whole := map[string]string{}
	for _, n := range b.nodes {
		name := firstLetters(n.Name, letters)
		if letters > 0 {
			if other, taken := whole[name]; taken && other != n.Name {
				return math.Inf(1)
			}
			whole[name] = n.Name
		}
		for line := range strings.SplitSeq(name, "\n") {
			widest = max(widest, min(longestTreeName, svg.Font{Size: 1, Bold: n.IsStart || n.IsGoal}.Width(line)))
		}
	}
	return widest
}

// firstLetters cuts a word short. It leaves whole a name such as a number, whose beginning would pass for another.
func firstLetters(name string, letters int) string {
	count := 0
	for i, r := range name {
		if !unicode.IsLetter(r) {
			break
		}
		if letters > 0 && count == letters {
			return name[:i]
		}
		count++
	}
	return name
}

// longestTreeName is the width, in font sizes, at which a name is cut short. The tip has it whole.
const longestTreeName = 12

func (f treeForm) captionSize() float64 { return max(9, min(f.size, 12)) }

// ample is the distance between columns and between levels that is as much as the tree can use.
func (b *Tree) ample() point {
	return point{X: max(64, b.forms[0].room.X+18), Y: b.forms[0].room.Y + 20}
}

const (
	treeMargin  = 10
	tallestTree = 640
)

// Size gives the whole width, so that the board stays put when a fresh start brings another tree.
func (b *Tree) Size(width float64) (w, h float64) {
	return math.Floor(width), math.Floor(min(tallestTree, b.levels*b.ample().Y+2*treeMargin))
}

// Aim limits a camera's zoom to what gives each node ample room.
func (b *Tree) Aim(c Camera) Camera {
	c.MostX = max(1, (b.columns*b.ample().X+2*treeMargin)/c.Width)
	c.MostY = max(1, (b.levels*b.ample().Y+2*treeMargin-1)/c.Height)
	return c.ZoomAt(0, 0, 1)
}

// A treeFit is how a tree lies in one picture.
type treeFit struct {
	treeForm
	first, pitch point // where column 0 and level 0 are, and how far it is to the next
}

func (b *Tree) fit(c Camera) (f treeFit) {
	left, top := c.pixel(0, 0)
	right, bottom := c.pixel(1, 1)
	f.pitch.X = min(1.3*b.ample().X, (right-left-2*treeMargin)/b.columns)
	f.pitch.Y = (bottom - top - 2*treeMargin) / b.levels
	f.treeForm = b.forms[slices.IndexFunc(b.forms, func(form treeForm) bool {
		return form.size == 0 || form.room.X <= f.pitch.X && form.room.Y <= f.pitch.Y
	})]
	if f.size == 0 {
		radius := max(1.5, min(7, 0.38*f.pitch.X, 0.38*f.pitch.Y))
		f.plate = point{X: radius, Y: radius}
	}
	f.first = point{X: (left+right)/2 - (b.columns-1)*f.pitch.X/2, Y: top + treeMargin + (f.pitch.Y-f.caption)/2}
	return f
}

func (b *Tree) box(f *treeFit, id ID) box {
	p := b.points[id]
	return box{point{X: f.first.X + p.X*f.pitch.X, Y: f.first.Y + p.Y*f.pitch.Y}, f.plate}
}

// Locate is where a node's middle is in the picture.
func (b *Tree) Locate(c Camera, id ID) (x, y float64) {
	f := b.fit(c)
	at := b.box(&f, id).at
	return at.X, at.Y
}

// NodeAt is the node under a point of the picture, or None.
func (b *Tree) NodeAt(c Camera, x, y float64) ID {
	f := b.fit(c)
	return nearestBox(x, y, b.Grown, func(id ID) box { return b.box(&f, id) })
}

// Beside moves up to a node's parent, down to its first child, or along its level.
func (b *Tree) Beside(id ID, right, down int) ID {
	if down < 0 && b.nodes[id].Parent != pathkit.None {
		return b.nodes[id].Parent
	}
	next, nearest := id, math.Inf(1)
	for other := range ID(b.Grown) {
		if down > 0 && b.nodes[other].Parent == id {
			return other
		}
		ahead := (b.points[other].X - b.points[id].X) * float64(right)
		if b.points[other].Y == b.points[id].Y && ahead > 0 && ahead < nearest {
			next, nearest = other, ahead
		}
	}
	return next
}

// Name is what text calls a node.
func (b *Tree) Name(id ID) string { return OneLine(b.nodes[id].Name) }

// Ends returns those of the nodes so far that are drawn as starts and as goals.
func (b *Tree) Ends() (starts, goals []ID) {
	for id, n := range b.nodes[:b.Grown] {
		if n.IsGoal {
			goals = append(goals, ID(id))
		} else if n.IsStart {
			starts = append(starts, ID(id))
		}
	}
	return starts, goals
}

// LeastWidth is 0: a tree makes do with any width.
func (b *Tree) LeastWidth() float64 { return 0 }

// Crowded reports whether zooming would show more of each node.
func (b *Tree) Crowded(width float64) bool {
	f := b.fit(Fit(b, width))
	return !f.named || f.brief
}

// Keys explains the ends and the states.
func (b *Tree) Keys(look Look, bothWays bool) []Key {
	keys := append(endKeys(look.Theme, true, true), stateKeys(&look, keySize, bothWays)...)
	if b.Replaces {
		keys = append(keys, droppedKey("replaced by a later entry", keySize, look.Theme))
		if look.Replay.Has(events.Dropped) {
			keys = slices.DeleteFunc(keys, func(k Key) bool { return k.Label == "dropped" })
			keys[len(keys)-1].Label = "dropped or replaced"
		}
	}
	return keys
}
