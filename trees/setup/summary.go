package setup

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// Summary describes the setup in short phrases, the most important first:
// "pacman corridor", "alpha-beta", "depth 2 rounds", "ties prune"…
func (s Setup) Summary() []string {
	o := s.options
	parts := []string{strings.TrimSpace(s.game.Name + " " + s.Name()), o.Algorithm.Title()}
	add := func(when bool, part string) {
		if when {
			parts = append(parts, part)
		}
	}
	add(o.Depth > 0, "depth "+Depth(o.Depth, s.traits))
	add(o.Time > 0, o.Time.String())
	add(o.Order != trees.OrderNone, "order "+string(o.Order))
	add(o.Deepen, "deepening")
	add(o.Table, "table")
	add(o.Curve != trees.CurveNone, "curve "+string(o.Curve))
	add(o.MinProbability > 0, fmt.Sprintf("min probability %g", o.MinProbability))
	add(o.Algorithm == trees.AlphaBeta || o.Ties == trees.TiesKeep, "ties "+string(o.Ties))
	add(o.Algorithm == trees.AlphaBeta && s.Written() || o.Fail == trees.FailHard, "fail "+string(o.Fail))
	add(s.traits.Rules != "", s.traits.Rules)
	add(o.Algorithm.Samples(), fmt.Sprintf("c %g", o.C))
	add(o.Algorithm.Samples(), string(o.Rollout)+" rollouts")
	add(o.Threads > 1, fmt.Sprintf("%d threads", o.Threads))
	add(o.Algorithm.Samples() || o.Order == trees.OrderRandom, fmt.Sprintf("seed %d", o.Seed))
	for _, option := range s.game.Options {
		add(option.Model && option.Kind == games.Choice && s.WhyNot(option.Name) == "", "model "+s.Flag(option.Name))
	}
	add(s.WhyNot("eval") == "" && (!s.Written() || s.Evaluation() != s.assumed("eval")), "eval "+s.Evaluation())
	return parts
}

// Depth writes a depth in a game's units: "1 round", "3 plies".
func Depth(depth int, traits games.Traits) string {
	switch {
	case depth == 1:
		return "1 " + traits.DepthUnit
	case traits.DepthUnit == "ply":
		return fmt.Sprintf("%d plies", depth)
	}
	return fmt.Sprintf("%d %ss", depth, traits.DepthUnit)
}
