package setup

import (
	"fmt"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// WhyNot says why a flag would make no difference to this search, or gives ""
// if it applies.
func (s Setup) WhyNot(name string) string {
	algorithm := s.algorithm()
	unless := func(applies bool, reason string) string {
		if applies {
			return ""
		}
		return fmt.Sprintf("%s, and the search is %s", reason, algorithm.Title())
	}
	switch name {
	case "ties", "fail":
		return unless(algorithm.Prunes(), "it is a rule of alpha-beta")
	case "depth", "table":
		return unless(algorithm != trees.MCTS, "it is for the depth-first searches")
	case "deepen", "time":
		if !algorithm.Samples() && s.traits.NoDepthLimit {
			return "deepening needs values at inner nodes, and this tree has them only at its leaves"
		}
		return unless(name == "time" || algorithm != trees.MCTS, "it is for the depth-first searches")
	case "min-probability":
		if algorithm.Averages() && s.traits.NoDepthLimit {
			return "stopping early needs values at inner nodes, and this tree has them only at its leaves"
		}
		return unless(algorithm.Averages(), "it is for expectimax and expectiminimax")
	case "horizon":
		if algorithm.Samples() && (!s.traits.Scored || s.traits.RolloutDepth == 0) {
			return "in this game a rollout goes to the end"
		}
		fallthrough
	case "iterations", "c", "rollout", "threads":
		return unless(algorithm.Samples(), "it is for mcts and hybrid")
	case "order":
		return unless(algorithm != trees.MCTS || !trees.Order(s.Flag("order")).IsOracle(), "the oracles best and worst need a depth")
	case "eval", "weights", "weight", "curve":
		if algorithm.Samples() && s.Flag("rollout") != string(trees.RolloutEval) && s.Flag("order") != string(trees.OrderEval) {
			return fmt.Sprintf("with %s rollouts, %s uses no evaluation (try --rollout eval)", s.Flag("rollout"), algorithm.Title())
		}
	}
	if option, _ := s.gameOption(name); option.Model && !s.simulated {
		return unless(algorithm == trees.Expectimax, "only expectimax models "+s.traits.MinName)
	}
	return ""
}

// checkWrittenValues refuses a search that would stop at a node of a written
// tree where no value is written.
func (s Setup) checkWrittenValues() error {
	o := s.options
	if !s.Written() || o.Algorithm.Samples() || o.Depth == 0 && !o.Deepens() && o.MinProbability == 0 {
		return nil
	}
	if label, found := firstUnvalued(s.Position(), o, 0, false); found {
		return fmt.Errorf("the search could stop at node %s, which has no value: give it one, or search to the leaves without --depth", label)
	}
	return nil
}

func firstUnvalued(p games.Position, o trees.Options, depth int, justSpent bool) (label string, found bool) {
	node, _ := p.(games.Written)
	atLimit := o.Depth > 0 && depth == o.Depth
	if mayStop := atLimit || o.Deepens() && justSpent || o.MinProbability > 0 && depth > 0; mayStop && !node.HasValue() {
		return node.Label(), true
	}
	if atLimit {
		return "", false
	}
	for _, move := range p.Moves(nil) {
		below, spent := depth, p.Play(move)
		if spent {
			below++
		}
		label, found = firstUnvalued(p, o, below, spent)
		if p.Undo(); found {
			break
		}
	}
	return label, found
}
