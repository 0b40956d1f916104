package mapfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paulmach/osm"
)

// footways are the kinds of highway that one may walk, besides the roads below a motorway.
var footways = []string{"footway", "pedestrian", "path", "steps", "track", "corridor", "platform", "elevator"}

// byInvitation are the kinds that one may walk only where a foot tag says so.
var byInvitation = []string{"cycleway", "bridleway", "busway", "motorway"}

// public are the values of an access tag that let anyone through. Any other names a group, or is a no.
var public = strings.Fields("yes designated official permissive public destination customers discouraged unknown")

// gateways are the barriers that anyone can open or pass. The wiki takes an untagged lift gate as private to cars.
const gateways = "no entrance arch sally_port gate swing_gate sliding_gate bump_gate hampshire_gate " +
	"toll_booth border_control cattle_grid height_restrictor kerb "

// A traveller is a way of getting about, as the OpenStreetMap wiki has its tags.
type traveller struct {
	name     string
	modes    []string // the keys of access, the most specific first
	barriers []string // those that it passes unless a tag forbids; the wiki has all others closed
	// way returns the speed in km/h where no limit is mapped, or 0 if the way is of no use, and its oneway value.
	way func(osm.Tags) (speed float64, oneWay string)
}

var carModes = []string{"motorcar", "motor_vehicle", "vehicle", "access"}

var byCar = &traveller{
	name:     "by car",
	modes:    carModes,
	barriers: strings.Fields(gateways),
	way: func(tags osm.Tags) (float64, string) {
		forEmergencies := tags.Find("service") == "emergency_access" && firstTag(tags, carModes...) == ""
		if tags.Find("area") == "yes" || forEmergencies {
			return 0, ""
		}
		oneWay := firstTag(tags, "oneway:motorcar", "oneway:motor_vehicle", "oneway:vehicle", "oneway")
		junction := tags.Find("junction")
		if junction == "roundabout" || junction == "circular" || tags.Find("highway") == "motorway" {
			oneWay = cmp.Or(oneWay, "yes")
		}
		return carSpeeds[highwayKind(tags)], oneWay
	},
}

var onFoot = &traveller{
	name:  "on foot",
	modes: []string{"foot", "access"},
	barriers: strings.Fields(gateways + "lift_gate bollard block chain log planter jersey_barrier bus_trap " +
		"sump_buster stile horse_stile kissing_gate wicket_gate turnstile full-height_turnstile cycle_barrier " +
		"motorcycle_barrier"),
	way: func(tags osm.Tags) (float64, string) {
		kind := highwayKind(tags)
		walkable := carSpeeds[kind] > 0 || slices.Contains(footways, kind)
		if slices.Contains(byInvitation, kind) || tags.Find("motorroad") == "yes" {
			walkable = tags.Find("foot") != ""
		}
		if !walkable {
			return 0, ""
		}
		return walkingSpeed, tags.Find("oneway:foot") // A plain oneway tag is for vehicles.
	},
}

// firstTag returns the value of the first of these keys that is set. Put the most specific first.
func firstTag(tags osm.Tags, keys ...string) string {
	for _, key := range keys {
		if value := tags.Find(key); value != "" {
			return value
		}
	}
	return ""
}

func highwayKind(tags osm.Tags) string { return strings.TrimSuffix(tags.Find("highway"), "_link") }

// allowed reads the access tags for a direction, ":forward", ":backward" or "". A more specific
// mode overrules a direction. Of several values joined by ";", one that is public is enough.
func (t *traveller) allowed(tags osm.Tags, direction string, untagged bool) bool {
	for _, mode := range t.modes {
		if values := firstTag(tags, mode+direction, mode); values != "" {
			isPublic := func(value string) bool { return slices.Contains(public, strings.TrimSpace(value)) }
			return slices.ContainsFunc(strings.Split(values, ";"), isPublic)
		}
	}
	return untagged
}

// passes reports whether a node lets the traveller through. A lock is physical, so no right of access opens it.
func (t *traveller) passes(node osm.Tags) bool {
	barrier := node.Find("barrier")
	return node.Find("locked") != "yes" && t.allowed(node, "", barrier == "" || slices.Contains(t.barriers, barrier))
}

// speeds returns a way's speed along the order of its nodes and against it, in km/h, or 0 where
// that is forbidden. It also returns a speed limit that it could not read, if there is one.
func (t *traveller) speeds(tags osm.Tags) (speeds [2]float64, unread string) {
	usual, oneWay := t.way(tags)
	// A reversible road changes by the hour, so neither direction can be counted on.
	against := [2][]string{{"-1", "reverse", "reversible"}, {"yes", "true", "1", "reversible"}}
	for i, direction := range []string{":forward", ":backward"} {
		if usual == 0 || slices.Contains(against[i], oneWay) || !t.allowed(tags, direction, true) {
			continue
		}
		speeds[i] = usual
		if t == byCar {
			limit, text := speedLimit(tags, direction)
			speeds[i], unread = cmp.Or(limit, usual), cmp.Or(unread, text)
		}
	}
	return speeds, unread
}
