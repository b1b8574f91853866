package trees

import (
	"time"

	"github.com/plywalk/plywalk/games"
)

// Algorithm names a search, as --algo does.
type Algorithm string

// The searches.
const (
	Minimax        Algorithm = "minimax"
	AlphaBeta      Algorithm = "alphabeta"
	Expectimax     Algorithm = "expectimax"
	Expectiminimax Algorithm = "expectiminimax"
	MCTS           Algorithm = "mcts"
	Hybrid         Algorithm = "hybrid"
)

// Algorithms lists the searches in the order in which they are taught.
func Algorithms() []Algorithm {
	return []Algorithm{Minimax, AlphaBeta, Expectimax, Expectiminimax, MCTS, Hybrid}
}

// Title is the name as it is written in a sentence.
func (a Algorithm) Title() string {
	switch a {
	case AlphaBeta:
		return "alpha-beta"
	case MCTS:
		return "MCTS"
	}
	return string(a)
}

// Averages reports whether the search takes expected values.
func (a Algorithm) Averages() bool { return a == Expectimax || a == Expectiminimax }

// Samples reports whether the search plays rollouts.
func (a Algorithm) Samples() bool { return a == MCTS || a == Hybrid }

// Prunes reports whether the search keeps α and β.
func (a Algorithm) Prunes() bool { return a == AlphaBeta || a == Hybrid }

// Order names a move ordering, as --order does.
type Order string

// OrderBest and OrderWorst are oracles: they sort by true value, and the work
// of finding that out is not counted.
const (
	OrderNone      Order = "none"
	OrderHeuristic Order = "heuristic"
	OrderEval      Order = "eval"
	OrderBest      Order = "best"
	OrderWorst     Order = "worst"
	OrderRandom    Order = "random"
)

// Orders lists the move orderings.
func Orders() []Order {
	return []Order{OrderNone, OrderHeuristic, OrderEval, OrderBest, OrderWorst, OrderRandom}
}

// IsOracle reports whether the ordering looks at true values.
func (o Order) IsOracle() bool { return o == OrderBest || o == OrderWorst }

// Ties says whether alpha-beta prunes when a value equals the bound.
type Ties string

// TiesPrune stops at v ≥ β and v ≤ α; TiesKeep only at v > β and v < α.
const (
	TiesPrune Ties = "prune"
	TiesKeep  Ties = "keep"
)

// Fail says what alpha-beta returns for a value outside its window.
type Fail string

// FailSoft returns the best value seen; FailHard clamps it to the window.
const (
	FailSoft Fail = "soft"
	FailHard Fail = "hard"
)

// Rollout says how MCTS picks the players' moves in a rollout.
type Rollout string

// The guided rollouts take the move that the game's heuristic, or the
// evaluation, likes best, and one time in ten a random one.
const (
	RolloutRandom    Rollout = "random"
	RolloutHeuristic Rollout = "heuristic"
	RolloutEval      Rollout = "eval"
)

// Curve is a rising function that bends every leaf value.
type Curve string

// CurveSquare and CurveRoot keep the value's sign.
const (
	CurveNone   Curve = "none"
	CurveSquare Curve = "square"
	CurveRoot   Curve = "root"
)

// Limits and defaults of a search.
const (
	MaxDepth          = 1000
	MaxIterations     = 10_000_000
	MaxThreads        = 256
	DefaultIterations = 500
	DefaultC          = 1.414
	// DefaultCheckDepth is how far the hybrid's alpha-beta looks.
	DefaultCheckDepth = 3
)

// Options says how to search. Empty names mean alpha-beta, no ordering, ties
// pruned, fail-soft, random rollouts and no curve. A search ignores the fields
// that do not concern it.
type Options struct {
	Algorithm Algorithm
	// Weights has one weight for each of the game's features.
	Weights games.Weights
	Curve   Curve
	// Depth is in the game's units; 0 searches to the end of the game.
	Depth int
	Order Order
	Ties  Ties
	Fail  Fail
	// Deepen searches to depth 1, 2… up to Depth.
	Deepen bool
	// Time, if set, deepens until it is up, or bounds MCTS. The hybrid gives
	// half to each part.
	Time time.Duration
	// Table turns on the transposition table.
	Table bool
	// MinProbability makes a leaf of any node less likely than this.
	MinProbability float64
	// Proof values a leaf by its outcome alone: ±(1 + the depth left) for a
	// win, so that a quicker one is worth more, and 0 otherwise.
	Proof bool
	// Only, if set, lists the root's moves for a depth-first search to choose from.
	// They must be legal.
	Only []games.Move

	// Iterations of MCTS; 0 means until Time is up, or else the default.
	Iterations int
	// C weighs exploring in UCB1.
	C       float64
	Rollout Rollout
	// Horizon ends rollouts this many units of depth below the root; 0 plays
	// them to the end of the game.
	Horizon int
	// Threads grows this many MCTS trees at once, and adds up their root moves.
	Threads int

	Seed uint64
}

// Deepens reports whether the depth-first part of the search makes passes.
func (o Options) Deepens() bool { return o.Algorithm != MCTS && (o.Deepen || o.Time > 0) }

// Role is what a search does with the values of a node's children.
type Role uint8

// Under MCTS, an Average node is sampled.
const (
	Maximise Role = iota
	Minimise
	Average
)

// Roles says how a search from root treats each [games.Turn].
func Roles(algorithm Algorithm, root games.Position) [3]Role {
	roles := [3]Role{games.Max: Maximise, games.Min: Minimise, games.Chance: Average}
	switch algorithm {
	case Minimax, AlphaBeta:
		roles[games.Chance] = Minimise
	case Expectimax:
		player, traits := root.Turn(), root.Traits()
		if player == games.Chance {
			player = traits.FirstPlayer
		}
		if player == games.Max || traits.Solo {
			roles[games.Min] = Average
		} else {
			roles[games.Max] = Average
		}
	}
	return roles
}
