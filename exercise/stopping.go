package exercise

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// StoppingRule checks the rule that ends a bidirectional Dijkstra. After each step
// it is handed the lowest g on each frontier and the cost of the best join so far,
// which is +Inf until the sides have met.
func StoppingRule(mayStop func(topForward, topBackward, bestJoin float64) bool) Verdict {
	trials := append([]graphTrial{
		{"a first meeting that is off the best route", pathkit.TextGraph("S-M 4, M-G 4, S-A 1, A-B 5, B-G 1")},
		{"a direct edge that costs more than a detour", pathkit.TextGraph("S-G 4, S-A 1, A-B 1, B-G 1")},
		{"a detour that is only just cheaper", pathkit.TextGraph("S-G 2.02, S-A 1, A-B 0.01, B-G 1")},
		{"a long line", pathkit.TextGraph("S-A 2, A-B 2, B-C 2, C-D 2, D-G 2")},
	}, seeded("random graph", 60, func(seed int) *pathkit.Graph { return randomGraph(seed, 0) })...)
	return check[*pathkit.Graph]{
		title: "The stopping rule", trials: trials, smaller: smallerGraphs, draw: bare[string, *pathkit.Graph],
		try: func(graph *pathkit.Graph) *Verdict { return judgeStop(graph, mayStop) },
		suspects: []suspect[*pathkit.Graph]{{firstMeeting, "You stop as soon as the sides have met. " + stillToFind,
			func(graph *pathkit.Graph) bool {
				for at := range chancesToStop(must(pathkit.Record(graph, bothWays)).Log) {
					if mayStop(at.forward, at.backward, at.best) != at.joined() {
						return false
					}
				}
				return true
			}}},
	}.run()
}

var bothWays = pathkit.Dijkstra(pathkit.Bidirectional)

const stillToFind = "A route that has not been found yet may cost as little as the two tops together."

// A chance is what the rule is told after a step, at which the replay stands.
type chance struct {
	forward, backward, best float64
	replay                  *events.Replay
}

func (c chance) joined() bool { return !math.IsInf(c.best, 1) }

func chancesToStop(log *events.Log) iter.Seq[chance] {
	return func(yield func(chance) bool) {
		replay := log.Replay()
		for step := 1; step <= replay.Last(); step++ {
			replay.Seek(step)
			forward, backward := replay.Frontier(false), replay.Frontier(true)
			if len(forward) == 0 || len(backward) == 0 {
				return
			}
			at := chance{forward[0].G, backward[0].G, math.Inf(1), replay}
			if join, joined := replay.Join(); joined {
				at.best = join.G
			}
			if !yield(at) {
				return
			}
		}
	}
}

func judgeStop(graph *pathkit.Graph, mayStop func(topForward, topBackward, bestJoin float64) bool) *Verdict {
	trace := must(pathkit.Record(graph, bothWays))
	for at := range chancesToStop(trace.Log) {
		stop := mayStop(at.forward, at.backward, at.best)
		tops := fmt.Sprintf("the tops were %s and %s", number.Text(at.forward), number.Text(at.backward))
		var v *Verdict
		switch {
		case stop && !at.joined() && trace.Found:
			v = wrong(stopsEarly, "You stopped when %s and the sides had not met, so there was no route to return.", tops).
				advise("Until the sides meet, bestJoin is +Inf, and the search must go on.")
		case stop && pathkit.Exceeds(at.best, trace.Cost) && trace.Found:
			v = wrong(stopsEarly, "You stopped when %s and the best join cost %s, but %s costs only %s.",
				tops, number.Text(at.best), spell(trace.Path), number.Text(trace.Cost)).advise(stillToFind)
		case stop:
			return nil
		case pathkit.Exceeds(at.forward+at.backward, at.best): // At a tie, going on is as right as stopping.
			v = wrong(stopsLate, "You went on when %s, though no route still to be found could beat the best join, %s.",
				tops,
				number.Text(at.best)).
				advise("A new route must pass through a node on each frontier, so it costs at least the two tops together.")
		default:
			continue
		}
		return v.draw(sideBySide(graph, stoppedAt(trace.Log, at.replay, v.Message), bothWays))
	}
	return nil
}

// stoppedAt is the pane of a bidirectional search that ends at the replay's step, with the best join so far as its route.
func stoppedAt(whole *events.Log, replay *events.Replay, remark string) scene.Search {
	step, log := replay.Step(), whole.First(replay.Step())
	log.Cut, log.Result = false, events.Result{Settled: step, PeakFrontier: replay.Counts().Peak}
	result := &log.Result
	if join, ok := replay.Join(); ok {
		var halves [2][]pathkit.ID
		for side := range halves {
			for id := join.Node; id != pathkit.None; {
				e, _ := replay.Latest(id, side == 1) // Both sides have seen a join.
				halves[side], id = append(halves[side], id), e.Parent
			}
		}
		slices.Reverse(halves[0])
		result.Path = append(halves[0], halves[1][1:]...)
		result.Found, result.Cost, result.Steps = true, join.G, len(result.Path)-1
	}
	pane := scene.Recorded(bothWays.With(pathkit.Label("With your rule")), log)
	pane.Flag, pane.Note = &scene.Flag{Step: step, Text: remark}, "Your rule gave the wrong answer here."
	return pane
}
