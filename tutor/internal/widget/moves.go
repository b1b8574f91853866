package widget

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// DrawMoves lists a search's root moves, the best first, each with its value or
// its visits, and the play expected after it.
func DrawMoves(c canvas.Canvas, s setup.Setup, result trees.Result) {
	root, moves := s.Position(), slices.Clone(result.Moves)
	role := trees.Roles(s.Options().Algorithm, root)[root.Turn()]
	sampled := s.Options().Algorithm.Samples()
	rank := func(m trees.RootMove) int {
		if result.HasBest && m.Move == result.Best {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(moves, func(a, b trees.RootMove) int {
		order := cmp.Compare(b.Value.Number, a.Value.Number)
		if sampled {
			order = a.Compare(b, role)
		} else if role == trees.Minimise {
			order = -order
		}
		return cmp.Or(rank(a)-rank(b), order)
	})
	if moves = moves[:max(min(len(moves), c.Height()), 0)]; len(moves) == 0 {
		return
	}
	places := explain.Decimals(2).Telling(moves[0].Value.Number, moves[min(1, len(moves)-1)].Value.Number)
	rows := make([][]canvas.Span, len(moves))
	for i, m := range moves {
		worth := places.Value(m.Value)
		if sampled {
			worth = explain.Counted(m.Visits, "visit")
		}
		rows[i] = Row([...]canvas.Style{canvas.Good | canvas.Bold, canvas.Quiet}[rank(m)], root.MoveName(m.Move), worth)
	}
	x := DrawTable(c, rows) + 2
	for y, m := range moves {
		if len(m.Line) > 1 && c.Width()-x >= 8 {
			c.Put(x, y, canvas.Dim, "then "+strings.Join(explain.MoveNames(root, m.Line)[1:], " "))
		}
	}
}
