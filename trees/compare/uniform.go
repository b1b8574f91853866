package compare

import (
	"math"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// Uniform is the shape of a tree in which MAX and MIN alternate, every inner
// node has Branching moves, and every leaf is Plies down.
type Uniform struct{ Branching, Plies int }

// Minimum is Knuth and Moore's least number of leaves that alpha-beta can read:
// b^⌈d/2⌉ + b^⌊d/2⌋ − 1.
func (u Uniform) Minimum() int {
	lower := 1
	for range u.Plies / 2 {
		lower *= u.Branching
	}
	if u.Plies%2 == 1 {
		return lower*u.Branching + lower - 1
	}
	return 2*lower - 1
}

// shapeOf gives the zero Uniform unless s searches a written, uniform tree. An
// infinite leaf rules one out: it can cut off more than the minimum allows.
func shapeOf(s setup.Setup) Uniform {
	p, o := s.Position(), s.Options()
	if !s.Written() {
		return Uniform{}
	}
	shape := Uniform{Branching: len(p.Moves(nil))}
	roles, evaluator := trees.Roles(trees.AlphaBeta, p), games.NewEvaluator(o.Weights)
	var uniform func(ply, spent int, above trees.Role) bool
	uniform = func(ply, spent int, above trees.Role) bool {
		if p.Over() || o.Depth > 0 && spent == o.Depth {
			if shape.Plies == 0 {
				shape.Plies = ply
			}
			return ply == shape.Plies && !math.IsInf(evaluator.Value(p), 0)
		}
		moves, role := p.Moves(nil), roles[p.Turn()]
		ok := len(moves) == shape.Branching && role != above
		for i := 0; i < len(moves) && ok; i++ {
			below := spent
			if p.Play(moves[i]) {
				below++
			}
			ok = uniform(ply+1, below, role)
			p.Undo()
		}
		return ok
	}
	if shape.Branching < 2 || !uniform(0, 0, trees.Average) {
		return Uniform{}
	}
	return shape
}
