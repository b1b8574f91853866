package explain

import (
	"fmt"
	"math"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

func (n narrator) backUp() Explanation {
	node, child := n.At, n.Child
	if node.Role() == trees.Average {
		return n.average()
	}
	before, rival := child.Before()
	window := node.Window()
	d := DecimalsFor(child.Value.Number, before.Number, window.Alpha, window.Beta)
	return say("Back up", n.returned(child, d), n.comparison(child, rival, d), n.conclusion(node, child, d))
}

func (n narrator) returned(child *trace.Node, d Decimals) string {
	name, w := n.name(child), child.Value
	if found := child.Unclamped(); found.Number != w.Number {
		return fmt.Sprintf("%s found %s, but fail-hard clamps that to %s: it returns %s, %s.",
			name, d.Number(found.Number), pick(found.Number < w.Number, "α", "β"), d.Number(w.Number), boundName(w.Bound))
	}
	if w.Bound == trees.Exact {
		return fmt.Sprintf("%s returns %s.", name, d.Number(w.Number))
	}
	return fmt.Sprintf("%s returns %s, %s: its true value may be %s.", name, d.Number(w.Number), boundName(w.Bound), pick(w.Bound == trees.AtMost, "lower", "higher"))
}

func boundName(bound trees.Bound) string {
	return pick(bound == trees.AtMost, "an upper bound", "a lower bound")
}

// comparison is v ← max(v, w) in words. The rival is the best earlier child.
func (n narrator) comparison(child, rival *trace.Node, d Decimals) string {
	node := child.Parent
	v, maximises := d.Number(node.Value.Number), node.Role() == trees.Maximise
	if rival == nil {
		return fmt.Sprintf("It is the first value that %s sees %s, so v = %s.", n.chooser(node), n.at(node), v)
	}
	had := d.Number(rival.Value.Number)
	switch {
	case child.Best:
		return fmt.Sprintf("That is %s than the %s from %s, so %s prefers it: v = %s.", pick(maximises, "higher", "lower"), had, n.name(rival), n.chooser(node), v)
	case !trees.Tied(child.Value.Number, rival.Value.Number):
		return fmt.Sprintf("That is %s than the %s from %s, so %s has no use for it: v stays %s.", pick(maximises, "lower", "higher"), had, n.name(rival), n.chooser(node), v)
	case child.Value.Bound == trees.Exact && rival.Value.Bound == trees.Exact:
		return fmt.Sprintf("That ties with %s, which came first and stays the choice: v stays %s.", n.name(rival), v)
	}
	return fmt.Sprintf("That looks like the %s from %s, but a bound proves no tie: v stays %s.", had, n.name(rival), v)
}

// conclusion is what follows when the last child has been backed up.
func (n narrator) conclusion(node, child *trace.Node, d Decimals) string {
	if !isLast(child) {
		return ""
	}
	result := fmt.Sprintf("%s is worth %s", n.it(node), worth(node.Value, d))
	if test := n.cutoffTest(node); test != "" && node.Parent != nil {
		return fmt.Sprintf("Now %s, but nothing is left to prune: %s.", test, result)
	}
	return fmt.Sprintf("No %s is left, so %s.", n.option(node), result)
}

// cutoffTest gives the test, such as "v ≤ α", if the node's value passes it.
func (n narrator) cutoffTest(node *trace.Node) string {
	window, keep := node.EntryWindow(), n.options.Ties == trees.TiesKeep
	high, low, test := node.Value.Number, window.Beta, pick(keep, "v > β", "v ≥ β")
	if node.Role() == trees.Minimise {
		high, low, test = window.Alpha, node.Value.Number, pick(keep, "v < α", "v ≤ α")
	}
	return pick(n.Prunes() && (high > low || high == low && !keep), test, "")
}

func (n narrator) average() Explanation {
	node, child := n.At, n.Child
	w, sum := child.Value.Number, Number(node.Value.Number)
	if len(node.Children()) == 1 {
		return say("Average", fmt.Sprintf("%s returns %s. It is the only %s, so %s is worth exactly that.", n.name(child), Number(w), n.option(node), n.it(node)))
	}
	share, seen := 0.0, 0.0
	if child.Odds > 0 {
		share = child.Odds * w
	}
	for _, sibling := range node.Children()[:child.Index+1] {
		seen += sibling.Odds
	}
	adds := fmt.Sprintf("%s returns %s. Weighted by its probability, it adds %s × %s = %s to the sum.", n.name(child), Number(w), Probability(child.Odds), Number(w), Number(share))
	if isLast(child) {
		return say("Average", adds, fmt.Sprintf("Every %s is now counted, so %s is worth %s on average.", n.option(node), n.it(node), sum))
	}
	soFar := fmt.Sprintf("The sum so far is %s, with %s of the probability counted", sum, Probability(seen))
	if seen > 0 && !math.IsInf(node.Value.Number, 0) {
		soFar += ": a running average of " + Number(node.Value.Number/seen)
	}
	return say("Average", adds, soFar+".")
}

func (n narrator) tighten() Explanation {
	node, child := n.At, n.Child
	before, rival := child.Before()
	maximises := node.Role() == trees.Maximise
	old := node.EntryWindow().Beta
	if maximises {
		old = node.EntryWindow().Alpha
	}
	if rival != nil && before.Number > old == maximises {
		old = before.Number
	}
	d := DecimalsFor(old, node.Value.Number)
	v, keep := d.Number(node.Value.Number), n.options.Ties == trees.TiesKeep
	title, gain, use := "α rises", "make sure of at least", "a MIN node can stop once it is "+pick(keep, "below "+v, "down to "+v+" or less")
	if !maximises {
		title, gain, use = "β falls", "hold the value to at most", "a MAX node can stop once it is "+pick(keep, "above "+v, "up to "+v+" or more")
	}
	moved := fmt.Sprintf("%s can now %s %s %s, so %s from %s to %s.", capital(n.chooser(node)), gain, v, n.by(child), title, d.Number(old), v)
	if isLast(child) {
		return say(title, moved, fmt.Sprintf("No %s is left to use it, and a bound is never passed up.", n.option(node)))
	}
	return say(title, moved, fmt.Sprintf("From now on, anywhere below %s, %s.", pick(n.Written(), node.Name(), "here"), use))
}

func (n narrator) cutoff() Explanation {
	node, cause := n.At, n.At.Cause()
	others := fmt.Sprintf("the other %s %s", Counted(node.Skipped(), n.option(node)), "are")
	if node.Skipped() == 1 {
		others = fmt.Sprintf("the other %s is", n.option(node))
	}
	if cause == nil {
		return say("Cutoff", fmt.Sprintf("%s has %s %s. Nothing can beat that, so %s pruned.", capital(n.chooser(node)), Number(node.Value.Number), n.by(n.Child), others))
	}
	bound := cause.Value.Number
	d := DecimalsFor(node.Value.Number, bound)
	v, b, rival := d.Number(node.Value.Number), d.Number(bound), n.chooser(cause.Parent)
	threat := fmt.Sprintf("%s can hold %s to %s or less", capital(n.chooser(node)), n.it(node), v)
	guarantee := fmt.Sprintf("already has %s %s (α = %s, set %s)", b, n.by(cause), b, n.above(cause.Parent, node))
	if node.Role() == trees.Maximise {
		threat = fmt.Sprintf("%s can get %s or more %s", capital(n.chooser(node)), v, n.at(node))
		guarantee = fmt.Sprintf("can already hold the value to %s %s (β = %s, set %s)", b, n.by(cause), b, n.above(cause.Parent, node))
	}
	if !n.Written() {
		threat += " " + n.by(n.Child)
	}
	verdict := "will never let play get " + pick(n.Written(), "to "+node.Name(), "here")
	if n.Written() && cause.Parent == node.Parent {
		verdict = "will never choose " + node.Name()
	}
	title := pick(cause.Parent.Ply < node.Ply-2, "Deep cutoff", "Cutoff")
	if node.Value.Number == bound {
		title, verdict = title+" on a tie", "gains nothing by letting play get "+pick(n.Written(), "to "+node.Name(), "here")
	}
	return say(title, threat+".", fmt.Sprintf("%s %s, and so %s, whatever %s worth.", capital(rival), guarantee, verdict, others), n.cutReturn(node, d))
}

func (n narrator) cutReturn(node *trace.Node, d Decimals) string {
	returned, known := node.Returns()
	if !known || returned.Bound == trees.Exact {
		return ""
	}
	clamped := pick(returned.Number != node.Value.Number, " (fail-hard)", "")
	return fmt.Sprintf("%s returns %s%s: only %s.", pick(n.Written(), node.Name(), "It"), d.Number(returned.Number), clamped, boundName(returned.Bound))
}
