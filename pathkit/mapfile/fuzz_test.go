package mapfile

import (
	"image/color"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

// fuzzReader checks that any content gives a sound map, or one line that names the file.
func fuzzReader(f *testing.F, name string, read func(*source) error, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		s, err := newSource(name, strings.NewReader(content))
		if err == nil {
			err = read(s)
		}
		if err != nil && (!strings.HasPrefix(err.Error(), name) || strings.Contains(err.Error(), "\n")) {
			t.Errorf("the error is %q", err)
		}
	})
}

func readAny(s *source) error {
	f := s.anyFormat()
	if f.isGrid() {
		_, err := readGrid(s, f, nil)
		return err
	}
	_, err := readGraph(s, f, settings{optConnected: nil})
	return err
}

func FuzzGrid(f *testing.F) {
	fuzzReader(f, "m", readAny, "S.#\n~.G", "type octile\nheight 1\nwidth 2\nmap\n.@", gzipped("SG"),
		picture("#.#/#.#", color.Black, color.White), picture("..g../.#.#./.#.#./..r..", color.Black, color.White))
}

func FuzzEdgeList(f *testing.F) {
	fuzzReader(f, "m.csv", readAny, "T\nfrom,to,cost,oneway\n\"a\nb\",c,1.5,yes", "a;b;1.234,5\n", "# u v\n1 2 3", ",id,node1,node2\n0,1,a,b",
		"A B {'w': 1, 'c': 'x'}\n", ",a,b\na,0,1\nb,1,0", "3 2\n1 2\n2 3", "u,v,cost,reverse_cost\n1,2,-1,3")
}

func FuzzDOT(f *testing.F) {
	fuzzReader(f, "m.gv", readAny, `strict digraph { a -> subgraph s {b "c" + "d"} [len=2]; /* e */ a [pos="1,2" label=<<b>f</b>>] }`)
}

func FuzzDIMACS(f *testing.F) { fuzzReader(f, "m.gr", readAny, "c x\np sp 2 1\na 1 2 3") }

func FuzzOSM(f *testing.F) {
	fuzzReader(f, "m.osm", readAny, street("highway=road oneway=-1 maxspeed=5"))
}

func FuzzSideFiles(f *testing.F) {
	for _, seed := range []string{"id,name,lat,lon\n1,a,2,3", "x;y;name\n1,5;2;a", "p aux sp co 2\nv 1 0 0\nv 2 1 1", "version 1\n0 a 1 1 0 0 0 0 1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		open := func() (*source, error) { return newSource("m", strings.NewReader(content)) }
		if _, err := open(); err != nil {
			return
		}
		if n, err := readNodeTable(must(open()), settings{optNodes: nil}); err == nil && n.points != nil && len(n.points) != len(n.names) {
			t.Errorf("%d nodes have %d positions", len(n.names), len(n.points))
		}
		if points, err := readCoordinates(must(open()), 2); err == nil && len(points) != 2 {
			t.Errorf("2 nodes have %d positions", len(points))
		}
		if all, err := readScenarios(must(open())); err == nil && !(all[0].Length >= 0) {
			t.Errorf("the length is %v", all[0].Length)
		}
	})
}

// FuzzSave checks that a save is either refused or reads back the same.
func FuzzSave(f *testing.F) {
	for _, name := range awkwardNames {
		f.Add(name, "b", 1.234)
	}
	f.Fuzz(func(t *testing.T, a, b string, cost float64) {
		g := pathkit.GraphRecipe{Names: []string{a, b}, Credit: a, Links: []pathkit.Link{{To: 1, Cost: cost}, {From: 1, OneWay: cost > 2}}}.Build()
		for _, name := range []string{"g.csv", "g.dot"} {
			if err := roundTrip(t, name, g); err != nil {
				wantError(t, err, "was not saved")
			}
		}
	})
}
