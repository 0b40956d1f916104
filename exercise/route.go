package exercise

import (
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// judgeRoute returns nil if path is a route from the start to the goal, at any
// cost, or is empty where best says that there is none.
func judgeRoute[N comparable](m mapview.Map[N], path []N, best pathkit.Result[N]) *Verdict {
	switch {
	case len(path) == 0 && m.Start() == m.Goal():
		return wrong(missedRoute, "You returned no route, but the start is also the goal, so the route is %v alone.",
			m.Start())
	case len(path) == 0 && best.Found:
		return wrong(missedRoute, "You returned no route, but there is one: %s.", spell(best.Path))
	case len(path) == 0, isRoute(m, path):
		return nil
	case !best.Found:
		return wrong(inventedRoute, "The goal cannot be reached, but you returned %s.", spell(path)).
			advise("Return nil if the goal was never reached.")
	}
	if v := mendRoute(m, path); v != nil {
		return v
	}
	if at := slices.IndexFunc(path, func(n N) bool { return mapview.IsWall(m, n) }); at >= 0 {
		return wrong(throughWall, "Your route goes through %v, which is a wall or off the grid.", path[at])
	}
	if at := mapview.Gap(m, path); at >= 0 {
		return wrong(noSuchStep, "Your route is %s, but no step leads from %s to %s.", spell(path), spell(path[at:at+1]),
			spell(path[at+1:at+2]))
	}
	return wrong(wrongEnds, "Your route is %s, but it should lead from %v to %v.", spell(path), m.Start(), m.Goal())
}

// mendRoute names the slip in walking back whose cure turns path into a route, if there is one.
func mendRoute[N comparable](m mapview.Map[N], path []N) *Verdict {
	start, goal := []N{m.Start()}, []N{m.Goal()}
	backwards := slices.Clone(path)
	slices.Reverse(backwards)
	const both = "A route has both of its ends in it."
	switch {
	case isRoute(m, slices.Concat(start, path)):
		return wrong(missingEnd, "Your route is %s, which leaves out the start, %v.", spell(path), m.Start()).advise(both)
	case isRoute(m, slices.Concat(path, goal)):
		return wrong(missingEnd, "Your route is %s, which leaves out the goal, %v.", spell(path), m.Goal()).advise(both)
	case isRoute(m, slices.Compact(slices.Clone(path))):
		return wrong(repeatedNode, "Your route is %s, which has %v twice in a row.",
			spell(path), path[mapview.Gap(m, path)]).
			advise("Add each once, the two ends too.")
	case isRoute(m, slices.Concat(start, path, goal)) && path[0] != m.Goal():
		return wrong(missingEnd, "Your route is %s, which leaves out the start and the goal.", spell(path)).advise(both)
	case isRoute(m, slices.Compact(slices.Concat(start, backwards, goal))) && len(path) > 1:
		return wrong(reversed, "Your route is %s, which runs from the goal to the start.", spell(path)).
			advise("Walking back collects the goal first. Turn the slice round with slices.Reverse before you return it.")
	}
	return nil
}

func isWalk[N comparable](m mapview.Map[N], path []N) bool {
	return len(path) > 0 && m.ID(path[0]) != pathkit.None && mapview.Gap(m, path) < 0
}

func isRoute[N comparable](m mapview.Map[N], path []N) bool {
	return isWalk(m, path) && path[0] == m.Start() && path[len(path)-1] == m.Goal()
}

// bothRoutes is the picture of a learner's route and a right one.
func bothRoutes[N comparable](m mapview.Map[N], theirs, right []N) picture {
	return drawn(m, []scene.Route{
		{Label: "a right route", Nodes: mapview.IDs(m, right...)},
		{Label: "your route", Nodes: mapview.IDs(m, theirs...), Wrong: true},
	})
}
