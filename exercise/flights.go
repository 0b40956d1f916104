package exercise

import (
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/pathkit"
)

// The airline of [TravelTime].
const (
	groundMinutes  = 45
	kilometresHour = 800
	longestFlight  = 1000 // km
)

// TravelTime checks an estimate of the minutes that it takes to fly between two
// airports, and scores it by the airports that A* settles. Each flight takes 45
// minutes on the ground, then flies at 800 km/h, and covers at most 1,000 km.
func TravelTime(minutes func(from, goal pathkit.Point) float64) Verdict {
	return heuristicCheck[string, *pathkit.Graph]{
		title: "A heuristic for travel time", nodes: "airports", smaller: subgraphs, tiers: tiers{900, 450, 120},
		trials: seeded("small airline", 15, func(seed int) *pathkit.Graph {
			return airline(seed, 4+seed, 8+float64(seed))
		}),
		scoring: seeded("scoring map", 10, func(seed int) *pathkit.Graph { return airline(seed, 150, 45) }),
		bind:    betweenAirports(minutes),
		slips: []heuristicSlip[string, *pathkit.Graph]{
			{wrongUnit, "That is the distance in kilometres. h must be in the unit of the costs, which is minutes.",
				betweenAirports(pathkit.Kilometres)},
		},
		tooLow: "A trip is time in the air, plus time on the ground for each flight that it cannot do without. " +
			"Both count in minutes.",
	}.run()
}

func betweenAirports(minutes func(from, goal pathkit.Point) float64) func(*pathkit.Graph) func(string, string) float64 {
	return func(graph *pathkit.Graph) func(string, string) float64 {
		return func(airport, goal string) float64 {
			from, _ := graph.Position(airport) // Every airport has one.
			to, _ := graph.Position(goal)
			return minutes(from, to)
		}
	}
}

// airline scatters made-up airports over some degrees of longitude, with S in the west and G in the east.
func airline(seed, airports int, degrees float64) *pathkit.Graph {
	random, r := newRandom(seed), pathkit.GraphRecipe{Geographic: true}
	for id := range airports {
		name, east := fmt.Sprintf("A%d", id-1), random.Float64()
		if id < 2 {
			name, east = "SG"[id:id+1], 0.15+0.7*float64(id)
		}
		here := pathkit.Point{X: -120 + float64(degrees*east), Y: 30 + float64(0.4*degrees*random.Float64())}
		for other, there := range r.Points {
			if km := math.Ceil(pathkit.Kilometres(here, there)); km <= longestFlight && random.IntN(2) == 0 {
				r.Links = append(r.Links, pathkit.Link{From: pathkit.ID(other), To: pathkit.ID(id),
					Cost: groundMinutes + math.Ceil(60*km/kilometresHour)})
			}
		}
		r.Names, r.Points = append(r.Names, name), append(r.Points, here)
	}
	return r.Build()
}
