package mapfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/paulmach/osm"

	"github.com/pathlab-go/pathlab/pathkit"
)

const osmCredit = "© OpenStreetMap contributors"

// An extract is what a route needs of an OpenStreetMap file. Ways may come before their nodes.
type extract struct {
	traveller *traveller
	timed     bool // whether speeds matter
	places    map[osm.NodeID]pathkit.Point
	nodeTags  map[osm.NodeID]osm.Tags
	roads     []road
	credit    string
	unread    map[string]int // what could change a route and is not applied, and how often
	parent    string         // the element that a tag would belong to
	node      osm.NodeID     // the last one read
}

type road struct {
	speeds [2]float64 // along the nodes and against them; 0 is forbidden
	nodes  []osm.NodeID
}

func readOSM(s *source, o settings) (recipe pathkit.GraphRecipe, err error) {
	cost := strings.ToLower(cmp.Or(o.value(optCost), "length"))
	pricing, ok := pricings[cost]
	if !ok {
		return recipe, s.errorAt(0, `the cost of a road is "length" (metres), "time" (seconds) or "none", not %q`, cost)
	}
	e := &extract{
		traveller: byCar, timed: cost == "time",
		places: map[osm.NodeID]pathkit.Point{}, nodeTags: map[osm.NodeID]osm.Tags{}, unread: map[string]int{},
	}
	remedy := ": for footpaths, add " + optOnFoot.advice()
	if o.has(optOnFoot) {
		e.traveller, remedy = onFoot, ""
	}
	if err := e.scan(s); err != nil {
		return recipe, err
	}
	recipe = e.recipe(pricing)
	if len(recipe.Links) == 0 {
		return recipe, s.errorAt(0, "the file has no way, with its nodes, that is open %s%s", e.traveller.name, remedy)
	}
	return recipe, nil
}

// scan drives the XML decoder itself: osmxml's scanner gives no line numbers, and
// would put a node that has no position at latitude 0, longitude 0.
func (e *extract) scan(s *source) error {
	decoder := xml.NewDecoder(s.Reader)
	// The source has already decoded the text, whatever the declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		token, err := decoder.Token()
		s.line, _ = decoder.InputPos()
		if err == io.EOF {
			return nil
		}
		if start, ok := token.(xml.StartElement); ok {
			err = e.element(s, decoder, start)
		} else if err != nil {
			err = xmlError(s, err)
		}
		if err != nil {
			return err
		}
	}
}

func xmlError(s *source, err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return s.errorAt(syntax.Line, "the XML is broken or cut short (%s)", syntax.Msg)
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return s.errorf("the way has %.40q where a number belongs", number.Num)
	}
	return s.readError(s.line, err)
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (e *extract) element(s *source, decoder *xml.Decoder, start xml.StartElement) error {
	switch name := start.Name.Local; {
	case e.credit == "" && name != "osm":
		return s.errorf("the XML begins with <%.40s>, where OpenStreetMap's begins with <osm>", name)
	case e.credit == "":
		// A file that names another owner is not OpenStreetMap's data.
		e.credit = attribute(start, "copyright")
		if e.credit == "" || strings.Contains(strings.ToLower(e.credit), "openstreetmap") {
			e.credit = osmCredit
		}
	case attribute(start, "action") == "delete", attribute(start, "visible") == "false":
		e.parent = "" // So editors and histories mark what is gone.
	case name == "tag":
		e.addTag(osm.Tag{Key: attribute(start, "k"), Value: attribute(start, "v")})
	case name == "relation", name == "area", name == "changeset":
		e.parent = name
	case name == "node":
		id, err := strconv.ParseInt(attribute(start, "id"), 10, 64)
		if err != nil {
			return s.errorf("a node's id must be a whole number, not %.40q", attribute(start, "id"))
		}
		e.parent, e.node = name, osm.NodeID(id)
		e.places[e.node], err = parseLatLon(attribute(start, "lat"), attribute(start, "lon"))
		if err != nil {
			return s.errorf("%w", err)
		}
	case name == "remark": // Overpass ends a query that failed half way with one, in XML that is whole.
		var remark string
		if err := decoder.DecodeElement(&remark, &start); err != nil {
			return xmlError(s, err)
		}
		remark = strings.TrimSpace(remark)
		if strings.HasPrefix(remark, "runtime error") {
			return s.errorf("the download is incomplete (%.120q): fetch it again, or a smaller area", remark)
		}
	case name == "way":
		var way struct {
			Nodes osm.WayNodes `xml:"nd"`
			Tags  osm.Tags     `xml:"tag"`
		}
		if err := decoder.DecodeElement(&way, &start); err != nil {
			return xmlError(s, err)
		}
		e.addWay(way.Nodes, way.Tags)
	}
	return s.checkGraphSize(len(e.places), 0)
}
