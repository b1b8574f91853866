package trees

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/plywalk/plywalk/games"
)

// ply holds what a depth-first search keeps for the node at one level. It is
// reused by every node at that level, which is why no node allocates.
type ply struct {
	parent, child *ply
	// move led here, and reach is the probability of getting here.
	move  games.Move
	reach float64
	moves []games.Move
	odds  []float64
	// line is the best play found from here.
	line []games.Move
	// hint is a move to try first, from the table or the last pass.
	hint    games.Move
	hasHint bool
	// number and horizons are the search's counts on entering, for the table.
	number, horizons int
}

// searcher is the state and the bookkeeping that the depth-first searches
// share, so that each of them can be just the algorithm.
type searcher struct {
	position  games.Position
	at        *ply
	clock     *clock
	stats     Stats
	nodeLimit int
	roles     [3]Role
	// depthCost is 1, or 0 in a search to the end, whose depth never runs out.
	depthCost int
	// horizons counts the leaves at which the depth ran out.
	horizons   int
	leastReach float64

	keepTies, failHard, roundsTies, plainLeaves, sorts bool

	evaluator games.Evaluator
	table     *table
	sorter    sorter
	reporter

	options Options
	watch   Watch
	root    *ply
	// rootChooses is set if there is a best move to find.
	rootChooses bool
	// rootOrder, if set, is the order of the root's moves.
	rootOrder   []games.Move
	rootMoves   []RootMove
	rootLines   []games.Move
	rootValue   Value
	undefinedAt []games.Move
}

func newSearcher(ctx context.Context, root games.Position, options Options, watch Watch) *searcher {
	position := root.Clone()
	s := &searcher{
		position:    position,
		root:        &ply{reach: 1},
		clock:       newClock(ctx, options.Time),
		nodeLimit:   math.MaxInt,
		roles:       Roles(options.Algorithm, position),
		keepTies:    options.Ties == TiesKeep,
		failHard:    options.Fail == FailHard,
		roundsTies:  options.Algorithm.Averages(),
		plainLeaves: !options.Proof && (options.Curve == "" || options.Curve == CurveNone),
		sorts:       options.Order != OrderNone,
		evaluator:   games.NewEvaluator(options.Weights),
		reporter:    reporter{observe: watch.Observe},
		options:     options,
		watch:       watch,
	}
	s.at = s.root
	s.rootChooses = chooses(s.position, s.roles)
	s.sorter.random = rand.New(rand.NewPCG(options.Seed, 0))
	if options.Depth > 0 || options.Deepens() {
		s.depthCost = 1
	}
	if watch.NodeLimit > 0 {
		s.nodeLimit = watch.NodeLimit
	}
	if options.Table {
		s.table = newTable()
	}
	if options.Algorithm.Averages() {
		// A product of probabilities that rounds just under the limit is at it.
		s.leastReach = options.MinProbability * (1 - 1e-12)
	}
	return s
}

// value runs the chosen algorithm from the current node.
func (s *searcher) value(depth int) Value {
	switch s.options.Algorithm {
	case Minimax:
		return s.minimax(depth)
	case AlphaBeta:
		return s.alphaBeta(depth, fullWindow())
	}
	return s.expectimax(depth)
}

func (s *searcher) isLeaf(depth int) bool { return depth == 0 || s.position.Over() }

func (s *searcher) evaluate(depth int, window Window) Value {
	s.stats.Nodes++
	s.stats.Leaves++
	s.at.line = s.at.line[:0]
	v := Value{s.staticValue(depth), Exact}
	if s.observe != nil || s.options.Deepen {
		s.noteLeaf(depth, v, window)
	}
	return v
}

func (s *searcher) staticValue(depth int) float64 {
	switch {
	case s.plainLeaves:
		return s.evaluator.Value(s.position)
	case s.options.Proof:
		return float64(int(s.position.Outcome()) * (depth + 1))
	}
	return s.options.Curve.Apply(s.evaluator.Value(s.position))
}

func (s *searcher) noteLeaf(depth int, v Value, window Window) {
	reason := Unlikely
	if s.position.Over() {
		reason = GameOver
	} else if depth == 0 {
		reason = DepthSpent
		s.horizons++
	}
	if s.observe != nil {
		s.event.Move, s.event.Window, s.event.Value, s.event.Reason = s.at.move, window, v, reason
		s.emit(Evaluated)
	}
}

func (s *searcher) enter(window Window) Role {
	s.stats.Nodes++
	s.at.line = s.at.line[:0]
	if s.observe != nil {
		s.event.Move, s.event.Window = s.at.move, window
		s.emit(Entered)
	}
	return s.roles[s.position.Turn()]
}

// expand lists the node's moves in the order in which to search them.
func (s *searcher) expand(role Role, depth int) []games.Move {
	node := s.at
	node.moves = s.position.Moves(node.moves[:0])
	if node == s.root && len(s.options.Only) > 0 {
		node.moves = append(node.moves[:0], s.options.Only...)
	}
	if s.sorts || node.hasHint || node == s.root && s.rootOrder != nil {
		s.order(role, depth)
	}
	return node.moves
}

// play goes down to a child, and gives the depth left there.
func (s *searcher) play(move games.Move, depth int) int {
	if s.at.child == nil {
		s.at.child = &ply{parent: s.at, reach: 1}
	}
	s.at = s.at.child
	s.at.move = move
	// In a proof, a win early in the second round is a win in 2.
	if s.position.Play(move) || s.options.Proof && s.position.Over() {
		return depth - s.depthCost
	}
	return depth
}

// undo comes back up, and reports whether the search may go on. If not, the
// child's value is not to be trusted.
func (s *searcher) undo() bool {
	s.position.Undo()
	s.at = s.at.parent
	s.clock.spend(1)
	if s.stats.Nodes > s.nodeLimit && !s.clock.stopped() {
		s.clock.stop = LimitReached
	}
	return !s.clock.stopped()
}

// chooses reports whether somebody has a move to choose at p.
func chooses(p games.Position, roles [3]Role) bool {
	return !p.Over() && p.Turn() != games.Chance && roles[p.Turn()] != Average
}
