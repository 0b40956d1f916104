package pathkit

import "fmt"

// String sums the graph up, so that you can check how a text or a file was understood:
//
//	8 nodes, 15 two-way edges; costs 10 to 140, from column "time"
func (g *Graph) String() string {
	if err := g.Err(); err != nil {
		return "no graph: " + err.Error()
	}
	r := g.recipe
	nodes := counted(len(r.Names), "node")
	if len(r.Links) == 0 {
		return nodes + ", no edges"
	}
	oneWay, least, most := 0, r.Links[0].Cost, r.Links[0].Cost
	for _, link := range r.Links {
		least, most = min(least, link.Cost), max(most, link.Cost)
		if link.OneWay {
			oneWay++
		}
	}
	var edges string
	switch twoWay := len(r.Links) - oneWay; {
	case oneWay == 0:
		edges = counted(twoWay, "two-way edge")
	case twoWay == 0:
		edges = counted(oneWay, "one-way edge")
	default:
		edges = fmt.Sprintf("%d edges (%d one-way, %d two-way)", len(r.Links), oneWay, twoWay)
	}
	costs := fmt.Sprintf("costs %.7g to %.7g", least, most)
	if least == most {
		costs = fmt.Sprintf("each costs %.7g", least)
	}
	if r.CostSource != "" {
		costs += ", from " + r.CostSource
	}
	if r.Unread != "" {
		costs += "; not applied: " + r.Unread
	}
	return fmt.Sprintf("%s, %s; %s", nodes, edges, costs)
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
