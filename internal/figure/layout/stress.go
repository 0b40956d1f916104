package layout

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A spring wants two nodes to lie a given distance apart.
type spring struct {
	a, b     pathkit.ID
	length   float32
	oneSided bool // only a moves
}

// stress lays the graph out by stochastic gradient descent on its springs
// (Zheng, Pawar and Goodman, 2018). A small graph gets several tries, and keeps
// the one with the fewest tangles.
func (s *skeleton) stress() []pathkit.Point {
	springs, random := s.springs(), rand.New(rand.NewPCG(1, 1))
	best := relax(springs, len(s.near), random)
	if len(s.pairs) > 150 || len(s.near) > 100 {
		return best
	}
	fewest := s.tangles(best)
	for try := 0; try < 20 && fewest > 0; try++ {
		points := relax(springs, len(s.near), random)
		if tangles := s.tangles(points); tangles < fewest {
			best, fewest = points, tangles
		}
	}
	return best
}

// springs joins every pair of nodes or, in a large graph, every node to its
// neighbours and to a few pivots that lie far apart.
func (s *skeleton) springs() []spring {
	n := len(s.near)
	everyPair, pivots := n <= 400, n
	var springs []spring
	if !everyPair {
		pivots = max(8, min(100, 400_000/n))
		for _, pair := range s.pairs {
			springs = append(springs, spring{a: pair[0], b: pair[1], length: 1})
		}
	}
	nearest := slices.Repeat([]float64{math.Inf(1)}, n)
	for range pivots {
		pivot := slices.Index(nearest, slices.Max(nearest))
		steps := s.steps(pathkit.ID(pivot))
		apart := 2.0 // for nodes that no route joins
		for _, d := range steps {
			if !math.IsInf(d, 1) {
				apart = max(apart, d+1)
			}
		}
		for id, d := range steps {
			nearest[id] = min(nearest[id], d)
			if id != pivot && (!everyPair || id < pivot) {
				springs = append(springs,
					spring{pathkit.ID(id), pathkit.ID(pivot), float32(min(d, apart)), !everyPair && nearest[id] > 0})
			}
		}
	}
	return springs
}

func relax(springs []spring, n int, random *rand.Rand) []pathkit.Point {
	points := make([]pathkit.Point, n)
	for id := range points {
		points[id] = pathkit.Point{X: random.Float64(), Y: random.Float64()}
	}
	longest := 1.0
	for _, s := range springs {
		longest = max(longest, float64(s.length))
	}
	const rounds = 30
	first, last := 2*longest*longest, 0.02
	for round := range rounds {
		rate := first * math.Pow(last/first, float64(round)/(rounds-1))
		if round < 2 || len(springs) < 20_000 {
			random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		}
		for _, s := range springs {
			a, b, length := &points[s.a], &points[s.b], float64(s.length)
			x, y := a.X-b.X, a.Y-b.Y
			distance := math.Sqrt(x*x+y*y) + 1e-9
			pull := min(1, rate/(length*length)) * (distance - length) / (2 * distance)
			a.X, a.Y = a.X-pull*x, a.Y-pull*y
			if !s.oneSided {
				b.X, b.Y = b.X+pull*x, b.Y+pull*y
			}
		}
	}
	return points
}

// tangles counts the edges that cross, and twice over the nodes that lie on an edge not their own.
func (s *skeleton) tangles(points []pathkit.Point) (count int) {
	straddles := func(line, other [2]pathkit.ID) bool {
		a, b := points[line[0]], points[line[1]]
		side := func(id pathkit.ID) float64 { return (b.X-a.X)*(points[id].Y-a.Y) - (b.Y-a.Y)*(points[id].X-a.X) }
		return side(other[0])*side(other[1]) < -1e-9
	}
	for i, one := range s.pairs {
		for _, other := range s.pairs[:i] {
			if straddles(one, other) && straddles(other, one) {
				count++
			}
		}
		a, b := points[one[0]], points[one[1]]
		for _, p := range points {
			toA, toB, length := math.Hypot(p.X-a.X, p.Y-a.Y), math.Hypot(p.X-b.X, p.Y-b.Y), math.Hypot(a.X-b.X, a.Y-b.Y)
			if toA > 0 && toB > 0 && toA+toB < 1.15*length {
				count += 2
			}
		}
	}
	return count
}
