package trees

import (
	"math"

	"github.com/plywalk/plywalk/games"
)

// expectimax gives the expected value of the position. It is expectiminimax
// too: the two differ only in which turns [Roles] has them average.
func (s *searcher) expectimax(depth int) Value {
	if s.isLeaf(depth) || s.at.reach < s.leastReach {
		return s.evaluate(depth, fullWindow())
	}
	role := s.enter(fullWindow())
	if known, ok := s.recall(depth, fullWindow()); ok {
		return known
	}
	if role == Average {
		return s.remember(depth, s.expectedValue(depth))
	}
	v := worstFor(role)
	for i, move := range s.expand(role, depth) {
		w := s.expectimax(s.playWithOdds(move, 1, depth))
		if !s.undo() {
			break
		}
		if role == Maximise {
			v = s.max(v, w, i)
		} else {
			v = s.min(v, w, i)
		}
	}
	return s.remember(depth, v)
}

func (s *searcher) expectedValue(depth int) Value {
	node := s.at
	node.moves, node.odds = Outcomes(s.position, node.moves[:0], node.odds[:0])
	// size is the sum with no cancelling, which says how much of it is noise.
	sum, size, likeliest := 0.0, 0.0, -1.0
	for i, move := range node.moves {
		p := node.odds[i]
		w := s.expectimax(s.playWithOdds(move, p, depth))
		if !s.undo() {
			break
		}
		if p > 0 {
			share := float64(p * w.Number)
			sum, size = sum+share, size+math.Abs(share)
		}
		if math.IsNaN(sum) {
			s.abandonUndefined()
			break
		}
		if s.observe != nil || node == s.root {
			s.backUp(w, Value{tidySum(sum, size), boundIf(i == len(node.moves)-1, Exact)}, p > likeliest)
		} else if p > likeliest {
			s.extendLine()
		}
		if p > likeliest {
			likeliest = p
		}
	}
	return Value{tidySum(sum, size), Exact}
}

func boundIf(proved bool, bound Bound) Bound {
	if proved {
		return bound
	}
	return Unproved
}

// Outcomes fills empty buffers with the moves that a search averages at p, and
// their probabilities. It leaves out a move that a modelled player never makes.
func Outcomes(p games.Position, moves []games.Move, odds []float64) ([]games.Move, []float64) {
	moves = p.Moves(moves)
	odds = games.Odds(p, moves, odds)
	if p.Turn() == games.Chance {
		return moves, odds
	}
	kept := 0
	for i, move := range moves {
		if odds[i] > 0 {
			moves[kept], odds[kept] = move, odds[i]
			kept++
		}
	}
	return moves[:kept], odds[:kept]
}

// playWithOdds is play for a move that is made with probability p.
func (s *searcher) playWithOdds(move games.Move, p float64, depth int) int {
	depth = s.play(move, depth)
	s.at.reach = s.at.parent.reach * p
	return depth
}

func (s *searcher) abandonUndefined() {
	s.clock.stop = undefined
	for node := s.at; node.parent != nil; node = node.parent {
		s.undefinedAt = append([]games.Move{node.move}, s.undefinedAt...)
	}
}
