package mapfile

import (
	"errors"
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/pathkit"
)

// pastAScrap is how much further, in km, Nearest goes to find a node that is not cut off.
const pastAScrap = 0.1

// Nearest returns the name of the node nearest to a latitude and longitude, in degrees.
//
// A street map has many scraps that are cut off from the rest, such as a drive behind a gate.
// So a node of the map's main part is preferred if it is at most 100 m further away.
//
// A place far off the map is an error, since it most often means that the two numbers
// are swapped. Far is more than 10 km, and more than the map's own width.
func Nearest(g *pathkit.Graph, latitude, longitude float64) (string, error) {
	if err := g.Err(); err != nil {
		return "", err
	}
	r, place := g.Recipe(), pathkit.Point{X: longitude, Y: latitude}
	if !r.Geographic || r.Points == nil {
		return "", errors.New("the graph's nodes have no latitudes and longitudes")
	}
	if !onEarth(place) {
		return "", fmt.Errorf("latitude %v, longitude %v is not on the Earth: the latitude comes first",
			latitude, longitude)
	}
	nearest, least, most := 0, math.Inf(1), 0.0
	for id, p := range r.Points {
		km := pathkit.Kilometres(place, p)
		most = max(most, km)
		if km < least {
			nearest, least = id, km
		}
	}
	if least > max(10, most-least) {
		at := r.Points[nearest]
		return "", fmt.Errorf("latitude %v, longitude %v is %.0f km off the map, "+
			"whose nearest node is at latitude %v, longitude %v", latitude, longitude, least, at.Y, at.X)
	}
	return r.Names[offScraps(r, place, nearest)], nil
}

// offScraps returns the nearest node of the main part in place of the nearest of all, if it is about as near.
func offScraps(r pathkit.GraphRecipe, place pathkit.Point, nearest int) int {
	main := largestComponent(r)
	if 2*len(main) <= len(r.Names) {
		return nearest // No part is the main one.
	}
	least := pathkit.Kilometres(place, r.Points[nearest]) + pastAScrap
	for _, id := range main {
		km := pathkit.Kilometres(place, r.Points[id])
		if km < least {
			nearest, least = int(id), km
		}
	}
	return nearest
}

func onEarth(p pathkit.Point) bool { return math.Abs(p.Y) <= 90 && math.Abs(p.X) <= 360 }

func parseLatLon(latitude, longitude string) (pathkit.Point, error) {
	y, okY := parseEitherMark(latitude)
	x, okX := parseEitherMark(longitude)
	if p := (pathkit.Point{X: x, Y: y}); okX && okY && onEarth(p) {
		return p, nil
	}
	return pathkit.Point{}, fmt.Errorf("latitude %.40q, longitude %.40q is not a place on the Earth in decimal degrees",
		latitude, longitude)
}
