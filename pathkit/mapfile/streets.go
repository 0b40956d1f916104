package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/osm"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A pricing is one of the costs that a road can have.
type pricing struct {
	source string
	price  func(metres, speed float64) float64
}

var pricings = map[string]pricing{
	"length": {"the length in metres", func(metres, _ float64) float64 { return metres }},
	"time":   {"the time in seconds", func(metres, speed float64) float64 { return metres * 3.6 / speed }},
	noCost:   {"a count of stretches", func(_, _ float64) float64 { return 1 }},
}

// recipe joins each node of a road to the next. Where an extract was clipped, a
// way names nodes that the file lacks, and those stretches are left out.
func (e *extract) recipe(p pricing) pathkit.GraphRecipe {
	r := pathkit.GraphRecipe{Geographic: true, Credit: e.credit, CostSource: p.source + " " + e.traveller.name}
	ids, sides := map[osm.NodeID]pathkit.ID{}, map[[2]osm.NodeID]pathkit.ID{}
	add := func(name string, place pathkit.Point) pathkit.ID {
		r.Names, r.Points = push(r.Names, name), push(r.Points, place)
		return pathkit.ID(len(r.Names) - 1)
	}
	// A barrier becomes a node for each of its sides, so that a route can reach it and not cross it.
	number := func(node, beside osm.NodeID, place pathkit.Point) pathkit.ID {
		id, known := ids[node]
		if known {
			return id
		}
		if e.traveller.passes(e.nodeTags[node]) {
			ids[node] = add(strconv.FormatInt(int64(node), 10), place)
			return pathkit.ID(len(r.Names) - 1)
		}
		side := [2]osm.NodeID{node, beside}
		if _, known := sides[side]; !known {
			sides[side] = add(fmt.Sprintf("%d beside %d", node, beside), place)
		}
		return sides[side]
	}
	for _, road := range e.roads {
		for i := 1; i < len(road.nodes); i++ {
			a, b := road.nodes[i-1], road.nodes[i]
			placeA, okA := e.places[a]
			placeB, okB := e.places[b]
			if !okA || !okB || a == b {
				continue
			}
			from, to, metres := number(a, b, placeA), number(b, a, placeB), 1000*pathkit.Kilometres(placeA, placeB)
			there, back := p.price(metres, road.speeds[0]), p.price(metres, road.speeds[1])
			twoWay := min(road.speeds[0], road.speeds[1]) > 0 && there == back
			if road.speeds[0] > 0 {
				r.Links = push(r.Links, pathkit.Link{From: from, To: to, Cost: there, OneWay: !twoWay})
			}
			if road.speeds[1] > 0 && !twoWay {
				r.Links = push(r.Links, pathkit.Link{From: to, To: from, Cost: back, OneWay: true})
			}
		}
	}
	var unread []string
	for _, what := range slices.Sorted(maps.Keys(e.unread)) {
		unread = append(unread, fmt.Sprintf("%s (%d)", what, e.unread[what]))
	}
	r.Unread = shortList(unread)
	return r
}

// addWay keeps a way that the traveller can use, and counts what it says that a graph cannot hold.
func (e *extract) addWay(nodes osm.WayNodes, tags osm.Tags) {
	if tags.Find("route") == "ferry" {
		e.unread["ferries"]++
	}
	if usual, _ := e.traveller.way(tags); usual > 0 && slices.ContainsFunc(tags, isConditional) {
		e.unread["ways with conditional tags"]++
	}
	speeds, limit := e.traveller.speeds(tags)
	if speeds == [2]float64{} {
		return
	}
	if limit != "" && e.timed {
		e.unread[fmt.Sprintf("the speed limit %.40q", limit)]++
	}
	e.roads = append(e.roads, road{speeds, nodes.NodeIDs()})
	for _, n := range nodes {
		if n.Lat != 0 || n.Lon != 0 { // Overpass can put positions in the way itself.
			e.places[n.ID] = pathkit.Point{X: n.Lon, Y: n.Lat}
		}
	}
}

// addTag keeps a tag of the node that was read last if it could bar the way, and counts turn restrictions.
func (e *extract) addTag(tag osm.Tag) {
	bars := tag.Key == "barrier" || tag.Key == "locked" || slices.Contains(e.traveller.modes, tag.Key)
	switch {
	case e.parent == "node" && bars:
		e.nodeTags[e.node] = append(e.nodeTags[e.node], tag)
	case e.parent == "relation" && tag == osm.Tag{Key: "type", Value: "restriction"} && e.traveller == byCar:
		e.unread["turn restrictions"]++
	}
}

func isConditional(tag osm.Tag) bool { return strings.HasSuffix(tag.Key, ":conditional") }
