package explain

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

func (n narrator) endPass() Explanation {
	root := n.Root
	found := fmt.Sprintf("The pass to depth %d is finished: the value is %s", n.Pass.Depth, Number(root.Value.Number))
	line := BestLine(root)
	if len(line) == 0 {
		return say("Pass finished", found+".")
	}
	names := make([]string, len(line))
	for i, node := range line {
		names[i] = node.MoveName()
	}
	return say("Pass finished", fmt.Sprintf("%s, and the best line starts %s.", found, strings.Join(names[:min(len(names), 5)], ", ")),
		"If a deeper pass follows, it tries "+names[0]+" first; if time runs out, this answer stands.")
}

// BestLine follows the best children down from a node, as far as they are marked.
func BestLine(node *trace.Node) (line []*trace.Node) {
	for node = node.BestChild(); node != nil; node = node.BestChild() {
		line = append(line, node)
	}
	return line
}

func (n narrator) finish() Explanation {
	result, err := n.Trace.Result()
	switch {
	case err != nil:
		return say("No value", "The search cannot go on: "+err.Error()+".")
	case result.Stop != trees.Finished:
		return n.partial(result)
	case n.Root.Over() && !n.Written():
		return say("Done", "The game is already over"+ending(n.Root.Position())+".", "There is no move to choose, and the value is "+Number(result.Value.Number)+".")
	case result.Check != nil:
		return n.verdict(result)
	case n.options.Algorithm.Samples():
		return n.sampledAnswer(result)
	case n.options.Deepens() && result.Depth == 0:
		return say("Out of time", "Time ran out in the first pass, so nothing is proved.", n.bestSoFar(result))
	}
	work := fmt.Sprintf("The search entered %s and evaluated %s", Counted(result.Nodes, "node"), Counted(result.Leaves, "leaf"))
	if n.Prunes() {
		work += ", with " + pick(result.Cutoffs == 0, "no cutoff", Counted(result.Cutoffs, "cutoff"))
	}
	value := fmt.Sprintf("%s is worth %s", pick(n.Written(), n.Root.Name(), "The root"), Number(result.Value.Number))
	if passes := n.Trace.Passes(); n.options.Deepens() {
		value = fmt.Sprintf("%s at depth %d", value, result.Depth)
		work += pick(passes[len(passes)-1].Finished, ", over all passes", "; the last pass ran out of time and was thrown away")
	}
	best := n.Root.BestChild()
	if !result.HasBest || best == nil {
		return say("Done", value+pick(n.Root.Over(), ".", ". Nobody chooses at the root, so there is no best move."), work+".")
	}
	return say("Done", fmt.Sprintf("%s, and %s does best %s.", value, n.Root.Mover(), strings.Replace(n.by(best), "from ", "with ", 1)), n.ties(best), work+".")
}

func (n narrator) ties(best *trace.Node) string {
	var tied, maybe []string
	for _, child := range n.Root.Children() {
		switch {
		case child == best || !child.HasValue || !trees.Tied(child.Value.Number, best.Value.Number):
		case child.Value.Bound == trees.Exact:
			tied = append(tied, n.name(child))
		default:
			maybe = append(maybe, n.name(child))
		}
	}
	value := Number(best.Value.Number)
	if len(tied) > 0 {
		return fmt.Sprintf("%s really %s with it at %s; the first one searched is chosen.", list(tied), pick(len(tied) == 1, "ties", "tie"), value)
	}
	if len(maybe) > 0 {
		return fmt.Sprintf("%s returned %s too, but only as a bound, which proves no tie.", list(maybe), value)
	}
	return ""
}

func (n narrator) partial(result trees.Result) Explanation {
	why := fmt.Sprintf("The search was stopped after %s", Counted(result.Nodes, "node"))
	if result.Stop == trees.LimitReached {
		why = fmt.Sprintf("The recording reached its limit of %s nodes or %d MB", Count(trace.MaxNodes), trace.MaxBytes>>20)
	}
	return say("Partial result", why+", so this result is partial.", n.bestSoFar(result), "A smaller search will finish.")
}

func (n narrator) bestSoFar(result trees.Result) string {
	if !result.HasBest || len(result.Moves) == 0 {
		return "No move at the root was searched to the end."
	}
	return fmt.Sprintf("The best move so far is %s.", n.Root.Position().MoveName(result.Best))
}

func (n narrator) verdict(result trees.Result) Explanation {
	root := n.Root.Position()
	proposed, best, check := root.MoveName(result.Check.Proposed), root.MoveName(result.Best), result.Check
	proposal := "MCTS proposed " + proposed + "."
	luck := pick(n.traits.HasChance, " with the worst luck", "")
	switch check.Verdict {
	case trees.ProvedWin:
		return say("Alpha-beta decides", proposal, fmt.Sprintf("Alpha-beta proves that %s wins in %s, and that nothing wins sooner, so %s is played.", best, n.depth(max(check.Distance, 1)), pick(best == proposed, "it", "that")))
	case trees.ProvedLoss:
		return say("Alpha-beta decides", proposal, fmt.Sprintf("Alpha-beta proves that%s every move searched loses within %s. None holds out longer than %s, so it is played.", luck, n.depth(max(check.Distance, 1)), best))
	case trees.Refuted:
		return say("Alpha-beta decides", proposal, fmt.Sprintf("But alpha-beta proves that%s it loses within %s. So %s is played: of the moves not proved lost, the one that MCTS liked best.", luck, n.depth(result.Depth), best))
	}
	return say("MCTS decides", proposal, fmt.Sprintf("Looking %s ahead, alpha-beta finds no forced win, and no forced loss after %s. So the proposal stands, and %s is played.", n.depth(result.Depth), best, best))
}
