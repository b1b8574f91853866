package trees

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plywalk/plywalk/games"
)

// sorter holds the buffers of move ordering.
type sorter struct {
	random *rand.Rand
	keys   []float64
	ranked []rankedMove
	// unsorted, buckets and starts serve countingSort.
	unsorted []games.Move
	buckets  []uint16
	starts   []int32
	oracle   *searcher
	// sorts counts the sorts made, if they are being timed.
	sorts int
}

// order puts the current node's moves in the order in which to search them.
func (s *searcher) order(role Role, depth int) {
	node := s.at
	hinted := node.hasHint
	node.hasHint = false
	if len(node.moves) < 2 {
		return
	}
	var keys []float64
	given := node == s.root && s.rootOrder != nil
	switch {
	case given:
		copy(node.moves, s.rootOrder)
	case s.options.Proof && depth == 1:
		// Next to the leaves of a proof, trying a move costs less than ranking it.
	case s.sorts && s.watch.TimeSorting:
		keys = s.timedSort(node.moves, role, depth)
	case s.sorts:
		keys = s.sort(node.moves, role, depth)
	}
	s.chargeFor(len(keys))
	promoted := hinted && promote(node.hint, node.moves, keys)
	if s.observe != nil && (given || promoted || keys != nil) && !s.clock.stopped() {
		s.event.Moves, s.event.Keys, s.event.Flag = node.moves, keys, promoted
		s.emit(Sorted)
	}
}

// timedSort times the first sorts and then only a sample, because reading the
// clock can cost more than sorting a few moves.
func (s *searcher) timedSort(moves []games.Move, role Role, depth int) []float64 {
	const timedInFull, oneIn = 64, 13
	standsFor := time.Duration(1)
	if s.sorter.sorts++; s.sorter.sorts > timedInFull {
		if standsFor = oneIn; s.sorter.sorts%oneIn != 0 {
			return s.sort(moves, role, depth)
		}
	}
	began := time.Since(s.clock.began)
	keys := s.sort(moves, role, depth)
	s.stats.Sorting += standsFor * (time.Since(s.clock.began) - began)
	return keys
}

// chargeFor counts the keys just given against the clock and Watch.SortLimit.
func (s *searcher) chargeFor(keys int) {
	if !s.options.Order.IsOracle() {
		s.stats.SortKeys += keys
	}
	s.clock.spend(keys)
	if limit := s.watch.SortLimit; limit > 0 && s.stats.SortKeys > limit && !s.clock.stopped() {
		s.clock.stop = LimitReached
	}
}

// sort orders the current position's moves, keeping the game's order among
// equals, and gives their keys. It gives nil if the ordering has no keys here.
func (s *searcher) sort(moves []games.Move, role Role, depth int) []float64 {
	keys, highFirst := s.sorter.keys[:0], true
	switch s.options.Order {
	case OrderHeuristic:
		ranked, ok := s.position.(games.Ranked)
		if !ok {
			return nil
		}
		keys = ranked.Rank(moves, keys)
	case OrderRandom:
		for range moves {
			keys = append(keys, s.sorter.random.Float64())
		}
	case OrderEval:
		if keys, highFirst = s.staticValues(moves, depth, keys), role == Maximise; keys == nil {
			return nil
		}
	default:
		keys, highFirst = s.trueValues(moves, depth, keys), (role == Maximise) == (s.options.Order == OrderBest)
	}
	s.sorter.keys = keys
	s.sorter.sortBy(keys, moves, highFirst)
	return keys
}

// staticValues gives nil if a child in a written tree has no value.
func (s *searcher) staticValues(moves []games.Move, depth int, keys []float64) []float64 {
	written, _ := s.position.(games.Written)
	for _, move := range moves {
		left := s.play(move, depth)
		known := written == nil || written.HasValue()
		keys = append(keys, s.staticValue(left))
		s.position.Undo()
		s.at = s.at.parent
		if !known {
			return nil
		}
	}
	return keys
}

// trueValues asks a second, uncounted search for each child's exact value.
func (s *searcher) trueValues(moves []games.Move, depth int, keys []float64) []float64 {
	if s.sorter.oracle == nil {
		options := s.options
		options.Order, options.Ties, options.Fail, options.Table = OrderHeuristic, TiesPrune, FailSoft, true
		options.Only = nil
		if options.Algorithm == Minimax {
			options.Algorithm = AlphaBeta
		}
		oracle := newSearcher(s.clock.ctx, s.position, options, Watch{NodeLimit: s.watch.SortLimit})
		oracle.position, oracle.roles, oracle.clock = s.position, s.roles, s.clock
		s.sorter.oracle = oracle
	}
	oracle := s.sorter.oracle
	oracle.root.reach = s.at.reach
	for _, move := range moves {
		key := 0.0
		if !s.clock.stopped() {
			key = oracle.value(oracle.playWithOdds(move, 1, depth)).Number
			oracle.undo()
		}
		keys = append(keys, key)
	}
	return keys
}

// promote moves one move, and its key, to the front. It reports whether that
// changed anything.
func promote(move games.Move, moves []games.Move, keys []float64) bool {
	i := slices.Index(moves, move)
	if i <= 0 {
		return false
	}
	moveToFront(moves, i)
	if keys != nil {
		moveToFront(keys, i)
	}
	return true
}

func moveToFront[T games.Move | float64](list []T, i int) {
	item := list[i]
	copy(list[1:], list[:i])
	list[0] = item
}
