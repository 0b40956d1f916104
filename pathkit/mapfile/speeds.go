package mapfile

import (
	"cmp"
	"strings"

	"github.com/paulmach/osm"
)

// Speeds are in km/h.
const (
	walkingSpeed = 5
	mph          = 1.609344
	knots        = 1.852
)

// carSpeeds holds the kinds of highway that a car may use, and the speed that
// is assumed where no limit is mapped. A "_link" is like its road.
var carSpeeds = map[string]float64{
	"motorway": 110, "trunk": 90, "primary": 70, "secondary": 60, "tertiary": 50,
	"unclassified": 40, "road": 40, "residential": 30, "service": 20, "living_street": 10,
}

// namedLimits are the limits that are mapped by name. A zone that is not here is reported, not guessed.
var namedLimits = map[string]float64{
	"walk":     walkingSpeed,
	"AT:urban": 50, "AT:rural": 100, "AT:motorway": 130,
	"CH:urban": 50, "CH:rural": 80, "CH:motorway": 120,
	"DE:urban": 50, "DE:rural": 100, "DE:living_street": walkingSpeed,
	"FR:urban": 50, "FR:rural": 80, "FR:motorway": 130,
	"GB:nsl_single": 60 * mph, "GB:nsl_dual": 70 * mph, "GB:motorway": 70 * mph,
	"IT:urban": 50, "IT:rural": 90, "IT:motorway": 130,
	"RO:urban": 50, "RO:rural": 90, "RO:trunk": 100, "RO:motorway": 130,
	"RU:urban": 60, "RU:rural": 90, "RU:living_street": 20, "RU:motorway": 110,
}

// speedLimit returns a car's limit in a direction, or 0. If one is mapped but cannot be read, it returns its text.
func speedLimit(tags osm.Tags, direction string) (limit float64, unread string) {
	text := firstTag(tags, "maxspeed:motorcar"+direction, "maxspeed:motorcar", "maxspeed"+direction, "maxspeed",
		"zone:maxspeed")
	// These two also hold words such as "sign", which say nothing of the limit.
	if kind := firstTag(tags, "maxspeed:type", "source:maxspeed"); strings.Index(kind, ":") == 2 {
		text = cmp.Or(text, kind)
	}
	if text == "" || text == "none" || text == "DE:motorway" {
		return 0, ""
	}
	if limit, ok := namedLimits[text]; ok {
		return limit, ""
	}
	number, unit := strings.TrimSuffix(text, "km/h"), 1.0
	if country, zone, ok := strings.Cut(text, ":"); ok { // as in DE:30, DE:zone30 and DE:zone:30
		number = strings.TrimPrefix(strings.TrimPrefix(zone, "zone"), ":")
		if country == "GB" || country == "UK" || country == "US" {
			unit = mph
		}
	}
	for suffix, size := range map[string]float64{"mph": mph, "knots": knots} {
		if bare, ok := strings.CutSuffix(number, suffix); ok {
			number, unit = bare, size
		}
	}
	speed, ok := parsePlain(strings.TrimSpace(number))
	if !ok || speed < 1 {
		return 0, text
	}
	return speed * unit, ""
}
