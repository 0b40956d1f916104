package mapfile

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// tagsOf writes tags such as "highway=path foot=no" as XML.
func tagsOf(tags string) string {
	var xml strings.Builder
	for tag := range strings.FieldsSeq(tags) {
		k, v, _ := strings.Cut(tag, "=")
		fmt.Fprintf(&xml, `<tag k=%q v=%q/>`, k, v)
	}
	return xml.String()
}

// street is one way, a thousandth of a degree long.
func street(tags string) string {
	return `<osm><way id="1"><nd ref="1"/><nd ref="2"/><nd ref="99"/>` + tagsOf(tags) + "</way>\n" +
		`<node id="1" lat="10" lon="20"/><node id="2" lat="10.001" lon="20"/></osm>`
}

func TestWhoMayGoWhichWay(t *testing.T) {
	const both, forward, back, closed = "1-2 1", "1>2 1", "2>1 1", "!no way"
	for tags, want := range map[string][2]string{ // by car, on foot
		"highway=residential":                                 {both, both},
		"highway=residential oneway=yes":                      {forward, both},
		"highway=primary_link oneway=-1":                      {back, both},
		"highway=primary junction=roundabout":                 {forward, both},
		"highway=primary junction=roundabout oneway=no":       {both, both},
		"highway=primary oneway=reversible":                   {closed, both},
		"highway=motorway":                                    {forward, closed},
		"highway=trunk motorroad=yes":                         {both, closed},
		"highway=steps oneway:foot=yes":                       {closed, forward},
		"highway=cycleway":                                    {closed, closed},
		"highway=cycleway foot=yes":                           {closed, both},
		"highway=service access=private":                      {closed, closed},
		"highway=service access=no foot=yes":                  {closed, both},
		"highway=service vehicle=no motorcar=yes":             {both, both},
		"highway=service motor_vehicle=agricultural;forestry": {closed, both},
		"highway=service access=private;delivery":             {closed, closed},
		"highway=service access=delivery;customers":           {both, both},
		"highway=service access=residents":                    {closed, closed},
		"highway=road motor_vehicle:backward=no":              {forward, both},
		"highway=road access:forward=no":                      {back, back},
		"highway=road vehicle:forward=no motorcar=yes":        {both, both},
		"highway=road vehicle=no vehicle:forward=yes":         {forward, both},
		"highway=road oneway=yes vehicle:forward=bus":         {closed, both},
		"highway=path foot:backward=no":                       {closed, forward},
		"highway=service service=emergency_access":            {closed, both},
		"highway=service service=emergency_access access=yes": {both, both},
		"highway=construction":                                {closed, closed},
		"building=yes":                                        {closed, closed},
	} {
		runGraphCases(t, "map.xml", []graphCase{
			{tags + " by car", street(tags), want[0], with(Cost("none"))},
			{tags + " on foot", street(tags), want[1], with(Cost("none"), OnFoot())},
		})
	}
}

func TestRoadCosts(t *testing.T) {
	const metres = 111.195 // a thousandth of a degree of latitude
	for _, c := range []struct {
		tags    string
		options []Option
		want    float64
	}{
		{"", nil, metres},
		{"", with(Cost("time")), metres / (30 / 3.6)},
		{"maxspeed=none", with(Cost("time")), metres / (30 / 3.6)},
		{"maxspeed=72", with(Cost("time")), metres / 20},
		{"maxspeed=20mph", with(Cost("time")), metres / 8.9408},
		{"maxspeed=10knots", with(Cost("time")), metres / (18.52 / 3.6)},
		{"maxspeed=walk", with(Cost("time")), metres / (5 / 3.6)},
		{"maxspeed=DE:zone20", with(Cost("time")), metres / (20 / 3.6)},
		{"maxspeed=DE:zone:20", with(Cost("time")), metres / (20 / 3.6)},
		{"zone:maxspeed=GB:20", with(Cost("time")), metres / 8.9408},
		{"maxspeed:type=GB:nsl_single", with(Cost("time")), metres / (3 * 8.9408)},
		{"maxspeed=72 source:maxspeed=DE:rural", with(Cost("time")), metres / 20},
		{"maxspeed=72 maxspeed:backward=10", with(Cost("time")), metres / 20},
		{"maxspeed=10 maxspeed:forward=72", with(Cost("time")), metres / 20},
		{"maxspeed=72", with(Cost("time"), OnFoot()), metres / (5 / 3.6)},
	} {
		g := must(ReadGraph(write(t, "a.osm", street("highway=residential "+c.tags)), c.options...))
		if got := g.Cost("1", "2"); math.Abs(got-c.want) > 1e-3 {
			t.Errorf("%q costs %v, want %v", c.tags, got, c.want)
		}
	}
}

func TestBarriers(t *testing.T) {
	const open, shut = "1-2 1, 2-3 1", "1-2 beside 1 1, 2 beside 3-3 1"
	for tags, want := range map[string][2]string{ // by car, on foot
		"highway=crossing":                     {open, open},
		"barrier=gate":                         {open, open},
		"barrier=lift_gate":                    {shut, open},
		"barrier=lift_gate access=customers":   {open, open},
		"barrier=toll_booth":                   {open, open},
		"barrier=bollard":                      {shut, open},
		"barrier=bollard motor_vehicle=yes":    {open, open},
		"barrier=stile foot=no":                {shut, shut},
		"barrier=wall":                         {shut, shut},
		"barrier=gate locked=yes access=yes":   {shut, shut},
		"barrier=gate locked=no":               {open, open},
		"barrier=gate access=private foot=yes": {shut, open},
	} {
		file := `<osm><way><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="road"/></way>
			<node id="1" lat="1" lon="1"/><node id="2" lat="1" lon="2">` + tagsOf(tags) + `</node>
			<node id="3" lat="1" lon="3"/><relation><tag k="access" v="no"/></relation></osm>`
		runGraphCases(t, "a.osm", []graphCase{
			{tags + " by car", file, want[0], with(Cost("none"))},
			{tags + " on foot", file, want[1], with(Cost("none"), OnFoot())},
		})
	}
}

func TestWhatIsNotAppliedIsSaid(t *testing.T) {
	file := strings.Replace(street("highway=road maxspeed=XX:urban oneway:conditional=yes@Su"), "</osm>",
		`<relation><tag k="type" v="restriction"/></relation><way><tag k="route" v="ferry"/></way></osm>`, 1)
	const want = `from the time in seconds by car; not applied: ferries (1), the speed limit "XX:urban" (1), ` +
		"turn restrictions (1), ways with conditional tags (1)"
	if got := must(ReadGraph(write(t, "a.osm", file), Cost("time"))).String(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestOSMFiles(t *testing.T) {
	road := street("highway=road")
	edit := func(old, new string) string { return strings.Replace(road, old, new, 1) }
	runGraphCases(t, "a.osm", []graphCase{
		{"Overpass geometry", `<osm><way><nd ref="1" lat="1" lon="1"/><nd ref="2" lat="1" lon="2"/><tag k="highway" v="road"/></way></osm>`, "1-2 1", with(Cost("none"))},
		{"Overpass gave up", edit("</osm>", "<remark> runtime error: Query timed out </remark></osm>"), "!a.osm, line 2: the download is incomplete", nil},
		{"another remark", edit("</osm>", "<remark>runtime remark: Timeout is 25</remark></osm>"), "1-2 1", with(Cost("none"))},
		{"deleted in an editor", edit(`<way`, `<way action="delete"`), "!no way", nil},
		{"no position", edit(`lat="10" `, ""), `!a.osm, line 2: latitude ""`, nil},
		{"bad reference", edit(`ref="2"`, `ref="two"`), `!line 1: the way has "two"`, nil},
		{"cut short", edit("</osm>", ""), "!line 2: the XML is broken or cut short", nil},
		{"other XML", "<gpx/>", "!begins with <gpx>", nil},
		{"other cost", road, `!"length" (metres), "time" (seconds)`, with(Cost("fuel"))},
	})
	for root, want := range map[string]string{"<osm>": osmCredit, `<osm copyright="OpenStreetMap and contributors">`: osmCredit, `<osm copyright="Me">`: "Me"} {
		if got := must(ReadGraph(write(t, "a.osm", edit("<osm>", root)))).Recipe().Credit; got != want {
			t.Errorf("%s is credited to %q, want %q", root, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	g := must(ReadGraph(write(t, "a.osm", street("highway=road"))))
	if got := must(Nearest(g, 10.0006, 20.01)); got != "2" {
		t.Errorf("got node %s, want 2", got)
	}
	_, err := Nearest(g, 20, 10)
	wantError(t, err, "km off the map")
	_, err = Nearest(g, math.NaN(), 10)
	wantError(t, err, "not on the Earth")
	_, err = Nearest(must(ReadGraph(write(t, "a.csv", "A,B"))), 0, 0)
	wantError(t, err, "no latitudes")
}

func TestNearestPassesOverAScrapBesideTheRoad(t *testing.T) {
	// Nodes 1 to 5 are a road. 6-7 is a cut-off drive 30 m from it, and 8-9 an island 5 km away.
	var file strings.Builder
	for i, lat := range []float64{10, 10.001, 10.002, 10.003, 10.004, 10.0043, 10.0044, 10.05, 10.051} {
		fmt.Fprintf(&file, `<node id="%d" lat="%v" lon="20"/>`, i+1, lat)
	}
	for _, from := range []int{1, 2, 3, 4, 6, 8} {
		fmt.Fprintf(&file, `<way><nd ref="%d"/><nd ref="%d"/>%s</way>`, from, from+1, tagsOf("highway=road"))
	}
	g := must(ReadGraph(write(t, "a.osm", "<osm>"+file.String()+"</osm>")))
	for lat, want := range map[float64]string{10.0011: "2", 10.0044: "5", 10.05: "8"} {
		if got := must(Nearest(g, lat, 20)); got != want {
			t.Errorf("at latitude %v: got node %s, want %s", lat, got, want)
		}
	}
}
