package games

import "math/rand/v2"

// Weighted is a Position whose moves are not all equally likely.
type Weighted interface {
	// Odds appends a probability for each of moves, which is what Moves gave.
	// They add up to 1. On a player's turn they model that player, for a
	// search that averages it or a match in which it is the environment.
	Odds(moves []Move, buffer []float64) []float64
}

// Odds appends the probability of each of p's moves: its own if it is
// [Weighted], otherwise all alike.
func Odds(p Position, moves []Move, buffer []float64) []float64 {
	if weighted, ok := p.(Weighted); ok {
		return weighted.Odds(moves, buffer)
	}
	for range moves {
		buffer = append(buffer, 1/float64(len(moves)))
	}
	return buffer
}

// Ranked is a Position with a cheap move-ordering heuristic.
type Ranked interface {
	// Rank appends a key for each move: the higher, the more promising for
	// whoever moves (on a Chance turn, for Min). It must not allocate.
	Rank(moves []Move, buffer []float64) []float64
}

// Narrowed is a Position whose Moves leaves out some legal moves.
type Narrowed interface {
	// AllMoves appends every legal move.
	AllMoves(buffer []Move) []Move
}

// FastRollout is a Position that can finish a random game faster than Moves
// and Play can. It is for games that are not [Traits.Scored].
type FastRollout interface {
	// Rollout plays random legal moves to the end, appends them to played,
	// and leaves the position as it was.
	Rollout(random *rand.Rand, played []Move) ([]Move, Outcome)
}

// Narrated is a Position that lends its own words to explanations. Phrases
// are written as in mid-sentence, without a full stop.
type Narrated interface {
	// Mover names who moves now: "Pac-Man", "ghost 2", "White's arrow".
	Mover() string
	// Doing words a legal move to follow "by": "going West", "playing h8".
	Doing(move Move) string
	// Ending says how a finished game ended: "ghost 2 has caught Pac-Man".
	Ending() string
}

// Written is a Position in a tree that somebody wrote down. Such a tree is
// drawn whole, and its moves are 0, 1, 2… from left to right.
type Written interface {
	// Label names this node, by its own label or one made up for it.
	Label() string
	// Labelled reports whether the writer chose the label.
	Labelled() bool
	// HasValue reports whether a value is written at this node.
	HasValue() bool
	// Leaves gives the index of the first leaf at or below this node, counted
	// from the left of the tree as it was read, and how many there are.
	Leaves() (first, count int)
}

// Tallied is a Position that may come with MCTS statistics, as on a handout.
// Rewards are from Max's side, between 0 and 1.
type Tallied interface {
	// Tally gives this node's visits and the sum of their rewards. With no
	// visits, the node is not yet in the search's tree.
	Tally() (visits int, total float64)
	// Results lists the rewards that the next rollouts are to give, in order.
	Results() []float64
	// WinsOf says whose wins the handout counts at this node, if it is one.
	WinsOf() (side Turn, handout bool)
}
