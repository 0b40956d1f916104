package exercise

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A watchable is a map whose methods return maps of its own type, M.
type watchable[N comparable, M any] interface {
	mapview.Map[N]
	Watch(func(N)) M
	Between(start, goal N) M
}

// must is for searches of the course's own cases, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// drawn is the picture of a map with some routes and marks on it, those that are empty left out.
func drawn[N comparable](m mapview.Map[N], routes []scene.Route, marks ...scene.Mark) picture {
	return func() (scene.Spec, error) {
		spec, err := scene.Describe(m)
		for _, route := range routes {
			if len(route.Nodes) > 0 {
				spec.Routes = append(spec.Routes, route)
			}
		}
		for _, mark := range marks {
			if len(mark.Nodes) > 0 {
				spec.Marks = append(spec.Marks, mark)
			}
		}
		return spec, err
	}
}

func bare[N comparable, M mapview.Map[N]](m M) picture { return drawn(m, nil) }

// sideBySide is the picture of a learner's search beside the reference.
func sideBySide[N comparable](m mapview.Map[N], theirs scene.Search, reference pathkit.Algorithm) picture {
	return func() (scene.Spec, error) {
		spec, err := scene.Describe(m, scene.Searchers(reference)...)
		style := theirs.Recording.Style
		if err == nil && (theirs.Flag != nil || len(theirs.TooHigh) > 0 || style.Followed && !style.Judged) {
			// Praise here could be taken for theirs.
			spec.Searches[0].Note = "This is pathkit's search, to compare yours with."
		}
		spec.Searches = append([]scene.Search{theirs}, spec.Searches...)
		return spec, err
	}
}

// spell writes a path, or the two ends of a long one.
func spell[N any](path []N) string {
	if len(path) > 8 {
		return spell(path[:4]) + " → … → " + spell(path[len(path)-3:])
	}
	names := make([]string, len(path))
	for i, n := range path {
		names[i] = cmp.Or(fmt.Sprint(n), `""`)
	}
	return strings.Join(names, " → ")
}

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 4)) }
