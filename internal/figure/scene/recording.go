package scene

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Recording is a search that was run in the cell.
//
// Events holds, for each event, a byte with its kind and the flags below, then the
// node as a varint counted from the event before. Unless the event repeats them,
// the parent follows, counted from the node, and g and h; then its key, unless the flags give it.
type Recording struct {
	Result events.Result `json:"result"`
	Events []byte        `json:"events"`
	// Style is missing in figure data 1, as keys are: see [upgradeFormat1].
	Style *events.Style `json:"style,omitempty"`
	Notes []events.Note `json:"notes,omitempty"`
	Cut   bool          `json:"cut,omitempty"`
}

// storedKinds gives each kind of event its bits. They must never change.
var storedKinds = map[events.Kind]byte{
	events.Discovered: 0, events.Improved: 1, events.Reopened: 2, events.Duplicated: 3, events.Settled: 4,
	events.Skipped: 5, events.Joined: 6, events.Dropped: 7, events.Restarted: 32, events.Resumed: 33,
}

const (
	kindBits    = 32 | 7
	backwardBit = 8
	repeatsBit  = 16 // parent, g and h are those of the node's last event
	keyShift    = 6  // the top two bits pick one of the likely keys, or say that the key is spelled out
	spelledKey  = 3
)

// likelyKeys are those that need not be stored.
func likelyKeys(style *events.Style, e events.Event) [spelledKey]events.Key {
	value := style.Value(e.G, e.H)
	return [...]events.Key{{}, {value}, {value, -e.G}}
}

type sideNode struct {
	backward bool
	node     ID
}

// lastWays holds, by side and node, what an event may repeat.
type lastWays [2]events.Table[lastWay]

type lastWay struct {
	known  bool
	parent ID
	g, h   float64
}

func (l *lastWays) of(e *events.Event) *lastWay {
	if e.Backward {
		return l[1].At(e.Node)
	}
	return l[0].At(e.Node)
}

// mostRecordedBytes limits a figure's recordings, which the notebook has to hold.
const mostRecordedBytes = 8 << 20

// CheckSize refuses a spec whose recordings are more than a notebook should hold.
// [Open] does not ask, because a figure that is saved already must open at any size.
func (s Spec) CheckSize() error {
	const bytesPerID = 8 // as JSON, on the largest maps
	size := 0
	for _, search := range s.Searches {
		if search.Recording == nil {
			continue
		}
		size += search.Recording.size() + bytesPerID*len(search.TooHigh)
		if size > mostRecordedBytes {
			return tooLong(search.Algorithm)
		}
	}
	return nil
}

func (r *Recording) size() int {
	const bytesPerNote = 30 // as JSON, beside its words
	size := len(r.Events)
	for _, note := range r.Notes {
		size += bytesPerNote + len(note.Label) + len(note.Text)
	}
	return size
}

func tooLong(a pathkit.Algorithm) error {
	return fmt.Errorf("%v is too long to play: a search with code of your own is stored in the notebook, "+
		"and a figure may hold %d MB of that: use a smaller map, or charts.Heat", a, mostRecordedBytes>>20)
}

// Recorded returns the pane that replays a log, under an algorithm's name.
// It stops packing one that [Spec.CheckSize] is sure to refuse.
func Recorded(a pathkit.Algorithm, log *events.Log) Search {
	p := newPacker(log.Style)
	for _, e := range log.Events {
		p.add(e)
		if len(p.Events) > mostRecordedBytes {
			break
		}
	}
	p.Result, p.Notes, p.Cut = log.Result, log.Notes, log.Cut
	if log.Cut {
		p.Result.Path = nil
	}
	return Search{Algorithm: a, Recording: &p.Recording}
}

// A packer writes a recording.
type packer struct {
	Recording
	last     lastWays
	previous ID
}

func newPacker(style events.Style) *packer {
	return &packer{Recording: Recording{Style: &style}}
}

func (p *packer) add(e events.Event) {
	head, last := storedKinds[e.Kind], p.last.of(&e)
	if e.Backward {
		head |= backwardBit
	}
	if last.known && last.parent == e.Parent && math.Float64bits(last.g) == math.Float64bits(e.G) && last.h == e.H {
		head |= repeatsBit
	}
	likely := likelyKeys(p.Style, e)
	key := slices.Index(likely[:], e.Key)
	if key < 0 {
		key = spelledKey
	}
	p.Events = binary.AppendVarint(append(p.Events, head|byte(key)<<keyShift), int64(e.Node-p.previous))
	if head&repeatsBit == 0 {
		p.Events = appendCost(appendCost(binary.AppendVarint(p.Events, int64(e.Parent-e.Node)), e.G), e.H)
	}
	if key == spelledKey {
		p.Events = appendCost(appendCost(p.Events, e.Key[0]), e.Key[1])
	}
	*last, p.previous = lastWay{true, e.Parent, e.G, e.H}, e.Node
}

// appendCost writes a multiple of one half as an even varint, and anything else as 1 and its eight bytes.
func appendCost(data []byte, cost float64) []byte {
	if halves := 2 * cost; halves == math.Trunc(halves) && math.Abs(halves) < 1<<50 {
		return binary.AppendVarint(data, 2*int64(halves))
	}
	return binary.LittleEndian.AppendUint64(binary.AppendVarint(data, 1), math.Float64bits(cost))
}

var errDamaged = errors.New("the figure's data is damaged")

// An unpacker reads a recording's bytes. Reading past their end marks it as damaged.
type unpacker struct {
	data    []byte
	damaged bool
}

func (u *unpacker) varint() int64 {
	value, n := binary.Varint(u.data)
	if n <= 0 {
		u.damaged = true
		return 0
	}
	u.data = u.data[n:]
	return value
}

func (u *unpacker) cost() float64 {
	if quarters := u.varint(); quarters != 1 {
		return float64(quarters) / 4
	}
	u.damaged = u.damaged || len(u.data) < 8
	if u.damaged {
		return 0
	}
	bits := binary.LittleEndian.Uint64(u.data)
	u.data = u.data[8:]
	return math.Float64frombits(bits)
}

// log unpacks the recording of a search on a map with the given number of nodes.
func (r *Recording) log(a pathkit.Algorithm, nodes int) (*events.Log, error) {
	log := &events.Log{Result: r.Result, Notes: r.Notes, Cut: r.Cut, Nodes: nodes}
	if r.Style != nil {
		log.Style = *r.Style
	}
	kinds := map[byte]events.Kind{}
	for kind, bits := range storedKinds {
		kinds[bits] = kind
	}
	// Most searches have two or three events to a step, and none takes less than two bytes.
	log.Events = make([]events.Event, 0, max(0, min(3*r.Result.Settled, len(r.Events)/2)))
	ways, previous := new(lastWays), ID(0)
	for u := (unpacker{data: r.Events}); len(u.data) > 0; {
		head := u.data[0]
		u.data = u.data[1:]
		kind, known := kinds[head&kindBits]
		e := events.Event{Kind: kind, Backward: head&backwardBit != 0, Node: previous + ID(u.varint())}
		ofNoNode := e.Node == pathkit.None && (kind == events.Restarted || kind == events.Resumed)
		if !known || !ofNoNode && !within(nodes, e.Node) {
			return nil, errDamaged
		}
		last := ways.of(&e)
		if head&repeatsBit == 0 {
			last.parent, last.g, last.h = e.Node+ID(u.varint()), u.cost(), u.cost()
		}
		e.Parent, e.G, e.H = last.parent, last.g, last.h
		if key := head >> keyShift; key == spelledKey {
			e.Key = events.Key{u.cost(), u.cost()}
		} else {
			e.Key = likelyKeys(&log.Style, e)[key]
		}
		if u.damaged || e.Parent != pathkit.None && !within(nodes, e.Parent) {
			return nil, errDamaged
		}
		log.Events, previous = append(log.Events, e), e.Node
	}
	if !within(nodes, r.Result.Path...) || r.Result.Gap >= max(1, len(r.Result.Path)) && !r.Cut {
		return nil, errDamaged
	}
	if r.Style == nil {
		upgradeFormat1(log, a)
	}
	return log, nil
}

func within(nodes int, ids ...ID) bool {
	for _, id := range ids {
		if id < 0 || int(id) >= nodes {
			return false
		}
	}
	return true
}
