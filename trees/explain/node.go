package explain

import (
	"fmt"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// Node says what is known of any node at a frame's step.
func Node(f *trace.Frame, node *trace.Node) Explanation {
	n := newNarrator(f)
	title := "Node " + node.Name()
	if f.Sampled {
		return say(title, n.sampledNode(node))
	}
	_, leaf := node.Leaf()
	switch {
	case node.State == trace.Pruned:
		return say(title, n.whyPruned(node))
	case node.State == trace.Unneeded:
		return say(title, "The search does not come here: it valued a node above without going further down.")
	case node.State == trace.Waiting:
		return say(title, "The search has not got here yet.")
	case leaf:
		return say(title, n.entry(node), n.whyLeaf(node), n.valuation(node))
	}
	return say(title, n.entry(node), n.standing(node))
}

func (n narrator) entry(node *trace.Node) string {
	entered := "Entered at step " + Count(node.Entered+1)
	if w := node.EntryWindow(); n.Prunes() {
		d := DecimalsFor(w.Alpha, w.Beta)
		entered += fmt.Sprintf(" with α = %s and β = %s", d.Number(w.Alpha), d.Number(w.Beta))
	}
	if node.Parent != nil && node.Parent.Role() == trees.Average {
		entered += ", with probability " + Probability(node.Odds)
	}
	return entered + "."
}

func (n narrator) standing(node *trace.Node) string {
	value := worth(node.Value, usualDecimals)
	switch entry, _ := node.TableEntry(); {
	case entry.Used:
		return fmt.Sprintf("The table says that it is worth %s, as found at step %s.", value, Count(entry.Twin+1))
	case node.State == trace.Open && !node.HasValue:
		return n.task(node) + " No value has come back yet."
	case node.State == trace.Open && node.Value.Bound == trees.Unproved:
		return fmt.Sprintf("It is still open, with %s %s so far, which proves nothing yet.", pick(node.Role() == trees.Average, "a sum of", "v ="), value)
	case node.State == trace.Open:
		return fmt.Sprintf("It is still open, and known to be worth %s.", value)
	}
	found := fmt.Sprintf("It is worth %s, found from %s below it.", value, Counted(node.Below, "node"))
	switch {
	case node.Value.Bound == trees.Exact && node.Role() == trees.Average:
		return found + " That is the average of its children."
	case node.Value.Bound == trees.Exact && node.BestChild() != nil:
		return fmt.Sprintf("%s %s does best %s.", found, Capital(n.chooser(node)), n.by(node.BestChild()))
	case node.Value.Bound == trees.Exact:
		return found
	case node.Skipped() > 0:
		return fmt.Sprintf("%s That is only a bound, because it was left with %s unsearched.", found, Counted(node.Skipped(), n.option(node)))
	case node.Unclamped().Number != node.Value.Number:
		return found + " That is only a bound, because fail-hard clamped it to the window."
	}
	return found + " That is only a bound, because what came up from below was one."
}

func (n narrator) whyPruned(node *trace.Node) string {
	cut := node.Parent
	for cut.State == trace.Pruned {
		cut = cut.Parent
	}
	where := pick(n.Written(), n.name(cut), "its parent")
	v, cause := cut.Unclamped().Number, cut.Cause()
	if cause == nil {
		return fmt.Sprintf("Pruned: %s had already reached %s, which nothing can beat.", where, Number(v))
	}
	d := DecimalsFor(v, cause.Value.Number)
	maximises := cut.Role() == trees.Maximise
	return fmt.Sprintf("Pruned: %s was known to be worth %s %s, and %s already had %s %s (%s, set %s). Nothing here can change the result.",
		where, pick(maximises, "at least", "at most"), d.Number(v), n.chooser(cause.Parent), d.Number(cause.Value.Number), n.by(cause), pick(maximises, "β", "α"), n.above(cause.Parent, node))
}

func (n narrator) sampledNode(node *trace.Node) string {
	switch {
	case !node.Reached():
		return "It is not in the tree yet: MCTS adds one node each iteration."
	case node.Visits == 0:
		return "It is in the tree, but no result has been backed up through it yet."
	}
	text := fmt.Sprintf("It has had %s.", n.record(node))
	if node.Parent == nil || node.Parent.Role() == trees.Average {
		return text
	}
	for _, candidate := range node.Parent.Candidates() {
		if candidate.Node == node {
			mean := scoreDecimals.rounded(candidate.Mean)
			text += fmt.Sprintf(" Its UCB1 is %s + %g × √(ln %d / %d) %s.", scoreDecimals.Number(mean), n.options.C, node.Parent.Visits, node.Visits,
				scoreDecimals.equals(mean+candidate.Explore, scoreDecimals.rounded(candidate.Score())))
		}
	}
	return text
}
