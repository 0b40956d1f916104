package mapfile

import (
	"compress/gzip"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/paulmach/osm"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestPublishedLengths(t *testing.T) {
	files := must(filepath.Glob(realFile(t, "movingai/*.scen")))
	if len(files) == 0 {
		t.Fatal("there are no scenario files")
	}
	for _, file := range files {
		name := strings.NewReplacer(".map.scen", ".map", "-random-1.scen", ".map").Replace(file)
		grid, blocked := must(ReadGrid(name)), 0
		for i, s := range must(ReadScenarios(file)) {
			algorithm := pathkit.AStar(pathkit.JumpPoints)
			if i%50 == 0 {
				algorithm = pathkit.AStar()
			}
			if result, err := pathkit.Solve(grid.Between(s.Start, s.Goal), algorithm); err != nil {
				blocked++
			} else if !s.Matches(result) {
				t.Errorf("%s, line %d: got %v, want %v", file, s.Line, result, s.Length)
			}
		}
		if want := map[string]int{"icecrown.map": 3}[filepath.Base(name)]; blocked != want {
			t.Errorf("%s has %d blocked scenarios, want %d", file, blocked, want)
		}
	}
}

// An oracle is a graph read by other code than mapfile's, and searched by gonum.
type oracle struct {
	*simple.WeightedDirectedGraph
	ids   map[string]int64
	names []string
}

func newOracle() *oracle {
	return &oracle{WeightedDirectedGraph: simple.NewWeightedDirectedGraph(0, math.Inf(1)), ids: map[string]int64{}}
}

func (o *oracle) join(a, b string, cost float64, bothWays bool) {
	for _, name := range []string{a, b} {
		if _, ok := o.ids[name]; !ok {
			o.ids[name], o.names = int64(len(o.names)), append(o.names, name)
		}
	}
	if old, _ := o.Weight(o.ids[a], o.ids[b]); a != b && cost < old {
		o.SetWeightedEdge(o.NewWeightedEdge(simple.Node(o.ids[a]), simple.Node(o.ids[b]), cost))
	}
	if bothWays {
		o.join(b, a, cost, false)
	}
}

// compare checks the costs from a spread of nodes to every other, and A* to a spread of those.
func (o *oracle) compare(t *testing.T, g *pathkit.Graph) {
	t.Helper()
	if len(g.Nodes()) != len(o.names) {
		t.Fatalf("got %d nodes, want %d", len(g.Nodes()), len(o.names))
	}
	stride := 1 + len(o.names)/12
	for i := 0; i < len(o.names); i += stride {
		from := o.names[i]
		wanted, all := path.DijkstraFrom(simple.Node(i), o), must(pathkit.DistancesFrom(g, from))
		for j, to := range o.names {
			got, want := all.At(to), wanted.WeightTo(int64(j))
			if j%stride == 1 && !math.IsInf(got, 1) {
				got = must(pathkit.Solve(g.Between(from, to), pathkit.AStar())).Cost
			}
			if got != want && !(math.Abs(got-want) < 1e-4) {
				t.Fatalf("from %s to %s costs %v, want %v", from, to, got, want)
			}
		}
	}
}

func contentOf(path string) string { return string(must(os.ReadFile(path))) }

func csvRows(path string) [][]string {
	return must(csv.NewReader(strings.NewReader(contentOf(path))).ReadAll())[1:]
}

func numberOr1(text string) float64 {
	if text == "" {
		return 1
	}
	return must(strconv.ParseFloat(text, 64))
}

func TestRealEdgeLists(t *testing.T) {
	for name, cost := range map[string]int{"karate.edgelist": 2, "lesmis.csv": 2, "london.connections.csv": 3} {
		file, o := realFile(t, "graphs/"+name), newOracle()
		for _, r := range csvRows(file) {
			o.join(strings.TrimSpace(r[0]), strings.TrimSpace(r[1]), numberOr1(append(r, "")[cost]), true)
		}
		o.compare(t, must(ReadGraph(file)))
	}

	stations, connections := realFile(t, "graphs/london.stations.csv"), realFile(t, "graphs/london.connections.csv")
	names, o := map[string]string{}, newOracle()
	for _, r := range csvRows(stations) {
		names[r[0]] = r[3]
	}
	for _, r := range csvRows(connections) {
		o.join(names[r[0]], names[r[1]], numberOr1(r[3]), true)
	}
	o.compare(t, must(ReadGraph(connections, NodeTable(stations))))
}

func TestRealDOTAndDIMACS(t *testing.T) {
	dotEdge := regexp.MustCompile(`(?m)^\s*"?([^"\n]+?)"? -([->]) "?([^"\n;\[]+?)"?\s*(?:;|\[(?:.*len=([\d.]+))?)`)
	arc := regexp.MustCompile(`(?m)^a (\d+)() (\d+) (\d+)`)
	for name, pattern := range map[string]*regexp.Regexp{"ER.gv": dotEdge, "fsm.gv": dotEdge, "process.gv": dotEdge, "unix.gv": dotEdge, "rome99.gr": arc} {
		file, o := realFile(t, "graphs/"+name), newOracle()
		for _, m := range pattern.FindAllStringSubmatch(contentOf(file), -1) {
			o.join(m[1], m[3], numberOr1(m[4]), m[2] == "-")
		}
		o.compare(t, must(ReadGraph(file)))
	}
}

func haversine(a, b *osm.Node) float64 {
	const radians = math.Pi / 180
	lat, lon := math.Sin((b.Lat-a.Lat)*radians/2), math.Sin((b.Lon-a.Lon)*radians/2)
	return 2 * 6371008.8 * math.Asin(math.Sqrt(lat*lat+math.Cos(a.Lat*radians)*math.Cos(b.Lat*radians)*lon*lon))
}

// carStop names a node as a car meets it: a lift gate that is not tagged open has a side for each neighbour.
func carStop(n, beside *osm.Node) string {
	if n.Tags.Find("barrier") == "lift_gate" && n.Tags.Find("motorcar") != "yes" {
		return fmt.Sprintf("%d beside %d", n.ID, beside.ID)
	}
	return fmt.Sprint(n.ID)
}

func TestRealStreets(t *testing.T) {
	roads := "^(primary|secondary|tertiary|residential|unclassified|service|road)"
	driven, walked := regexp.MustCompile(roads), regexp.MustCompile(roads+"|^(footway|path|pedestrian|steps|elevator)")
	for _, name := range []string{"West-Oakland.osm", "monaco.osm.gz"} {
		file := realFile(t, "osm/"+name)
		var content io.Reader = strings.NewReader(contentOf(file))
		if strings.HasSuffix(name, ".gz") {
			content = must(gzip.NewReader(content))
		}
		var data osm.OSM
		check(t, xml.NewDecoder(content).Decode(&data))
		nodes, car, foot := map[osm.NodeID]*osm.Node{}, newOracle(), newOracle()
		for _, n := range data.Nodes {
			nodes[n.ID] = n
		}
		for _, way := range data.Ways {
			tags := way.TagMap()
			public := tags["access"] != "no" && tags["access"] != "private"
			drives := driven.MatchString(tags["highway"]) && tags["area"] != "yes" && tags["motor_vehicle"] != "no" && (public || tags["motor_vehicle"] == "yes")
			walks := tags["highway"] != "" && tags["foot"] != "no" && (tags["foot"] != "" || public && walked.MatchString(tags["highway"]))
			for i := 1; i < len(way.Nodes); i++ {
				a, b := nodes[way.Nodes[i-1].ID], nodes[way.Nodes[i].ID]
				if a == nil || b == nil {
					continue
				}
				if tags["oneway"] == "-1" {
					a, b = b, a
				}
				if drives {
					car.join(carStop(a, b), carStop(b, a), haversine(a, b), tags["oneway"] == "no" || tags["oneway"] == "" && tags["junction"] != "roundabout")
				}
				if walks {
					foot.join(fmt.Sprint(a.ID), fmt.Sprint(b.ID), haversine(a, b), true)
				}
			}
		}
		car.compare(t, must(ReadGraph(file)))
		foot.compare(t, must(ReadGraph(file, OnFoot())))
	}
}

func TestRealMazes(t *testing.T) {
	for _, name := range []string{"tiny.png", "normal.png", "braid200.png"} {
		file, o := realFile(t, "mazes/"+name), newOracle()
		img := must(png.Decode(strings.NewReader(contentOf(file))))
		size := img.Bounds().Max
		white := func(x, y int) bool { r, _, _, _ := img.At(x, y).RGBA(); return x < size.X && y < size.Y && r > 0 }
		cell := func(x, y int) string { return pathkit.Cell{Row: y, Col: x}.String() }
		for y := range size.Y {
			for x := range size.X {
				for _, next := range [][2]int{{x + 1, y}, {x, y + 1}} {
					if white(x, y) && white(next[0], next[1]) {
						o.join(cell(x, y), cell(next[0], next[1]), 1, true)
					}
				}
			}
		}
		gap := func(y int) int64 {
			x := 0
			for !white(x, y) {
				x++
			}
			return o.ids[cell(x, y)]
		}
		want := path.DijkstraFrom(simple.Node(gap(0)), o).WeightTo(gap(size.Y - 1))
		if got := must(pathkit.Solve(must(ReadGrid(file)), pathkit.AStar())); got.Cost != want {
			t.Errorf("%s: got %v, want cost %v", name, got, want)
		}
	}
}
