package trees

import (
	"testing"
	"time"

	"github.com/plywalk/plywalk/games"
)

func TestTheTableStopsGrowing(t *testing.T) {
	s := &searcher{table: newTable(), clock: newClock(t.Context(), 0), position: &newKeys{}, at: &ply{line: make([]games.Move, 1)}}
	for range TableEntries / 2 {
		s.store(1, Value{})
	}
	if len(s.table.entries) != TableEntries || s.table.used < TableEntries/3 {
		t.Errorf("%d entries, %d used", len(s.table.entries), s.table.used)
	}
	s.table, s.clock = newTable(), newClock(t.Context(), time.Nanosecond)
	for range 4 * firstEntries {
		s.store(1, Value{})
	}
	if len(s.table.entries) != firstEntries {
		t.Errorf("with no time left, it grew to %d entries", len(s.table.entries))
	}
}

// newKeys has a new key each time that it is asked.
type newKeys struct {
	games.Position
	key uint64
}

func (c *newKeys) Hash() uint64 {
	c.key++
	return c.key
}
