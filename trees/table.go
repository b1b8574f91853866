package trees

import (
	"math"
	"time"

	"github.com/plywalk/plywalk/games"
)

const (
	// TableEntries is the most that the transposition table holds: 32 MB.
	TableEntries = 1 << 20
	firstEntries = 1 << 8
	// slotsPerKey is how many neighbouring slots a key may take.
	slotsPerKey = 4
	// growthPerEntry is a generous guess at the time that growing takes.
	growthPerEntry = 400 * time.Nanosecond
)

type entry struct {
	key   uint64
	value float64
	best  games.Move
	node  uint32
	// depth is what was left at the node; 0 marks an empty slot.
	depth int16
	bound Bound
	// sawHorizon is set if the depth ran out somewhere below.
	sawHorizon bool
}

// table remembers positions that have been searched. It starts small, so that
// a small search stays cheap.
type table struct {
	entries []entry
	used    int
	// most is the size at which it stops growing.
	most int
}

func newTable() *table { return &table{entries: make([]entry, firstEntries), most: TableEntries} }

// slot finds key's entry, or else the one that is least worth keeping.
func (t *table) slot(key uint64) *entry {
	mask := uint64(len(t.entries) - 1)
	first := key * 0x9e3779b97f4a7c15 >> 40
	weakest := &t.entries[first&mask]
	for i := range uint64(slotsPerKey) {
		e := &t.entries[(first+i)&mask]
		if e.depth == 0 || e.key == key {
			return e
		}
		if e.depth < weakest.depth {
			weakest = e
		}
	}
	return weakest
}

func (t *table) store(e entry) {
	slot := t.slot(e.key)
	if slot.depth == 0 {
		t.used++
	}
	*slot = e
}

// grow makes the table four times the size. That cannot be interrupted, so a
// search whose time is nearly up keeps the table that it has.
func (t *table) grow(c *clock) {
	old := t.entries
	if c.limit > 0 && c.limit-time.Since(c.began) < time.Duration(len(old))*growthPerEntry {
		t.most = len(old)
		return
	}
	t.entries, t.used = make([]entry, 4*len(old)), 0
	for _, kept := range old {
		if kept.depth != 0 {
			t.store(kept)
		}
	}
}

func (s *searcher) key() uint64 {
	key := s.position.Hash()
	if s.leastReach > 0 {
		// Where unlikely branches stop, a value depends on the odds of the way here.
		key ^= uint64(math.Float32bits(float32(s.at.reach))) * 0xff51afd7ed558ccd
	}
	return key
}

// recall looks the current node up, and reports whether its value is settled.
func (s *searcher) recall(depth int, window Window) (Value, bool) {
	if s.table == nil {
		return Value{}, false
	}
	return s.probe(depth, window)
}

// probe uses an entry's value only at the same depth, so that the table never
// changes a result. Its best move helps alpha-beta at any depth.
func (s *searcher) probe(depth int, window Window) (Value, bool) {
	node := s.at
	node.number, node.horizons = s.stats.Nodes-1, s.horizons
	key := s.key()
	e := s.table.slot(key)
	if node == s.root || e.depth == 0 || e.key != key {
		return Value{}, false
	}
	v := Value{e.value, e.bound}
	enough := int(e.depth) == depth && (v.Bound == Exact ||
		v.Bound == AtLeast && s.passes(v.Number, window.Beta) ||
		v.Bound == AtMost && s.passes(window.Alpha, v.Number))
	if s.observe != nil {
		s.event.Node, s.event.Count, s.event.Value, s.event.Move, s.event.Flag = int(e.node), int(e.depth), v, e.best, enough
		s.emit(Probed)
	}
	if !enough {
		node.hint, node.hasHint = e.best, s.options.Algorithm == AlphaBeta
		return Value{}, false
	}
	s.stats.TableHits++
	node.line = append(node.line, e.best)
	if e.sawHorizon {
		s.horizons++
	}
	return v, true
}

// remember stores the current node's value, and passes it on.
func (s *searcher) remember(depth int, v Value) Value {
	if s.table != nil {
		s.store(depth, v)
	}
	return v
}

func (s *searcher) store(depth int, v Value) {
	if node := s.at; !s.clock.stopped() {
		s.table.store(entry{s.key(), v.Number, node.line[0], uint32(node.number), int16(depth), v.Bound, s.horizons != node.horizons})
		if t := s.table; t.used > len(t.entries)/4 && len(t.entries) < t.most {
			t.grow(s.clock)
		}
	}
}
