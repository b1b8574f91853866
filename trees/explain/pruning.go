package explain

import (
	"fmt"
	"slices"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// cutoffTest gives the test, such as "v ≤ α", if the node's value passes it.
func (n narrator) cutoffTest(node *trace.Node) string {
	window, keep := node.EntryWindow(), n.options.Ties == trees.TiesKeep
	high, low, test := node.Value.Number, window.Beta, pick(keep, "v > β", "v ≥ β")
	if node.Role() == trees.Minimise {
		high, low, test = window.Alpha, node.Value.Number, pick(keep, "v < α", "v ≤ α")
	}
	return pick(n.Prunes() && (high > low || high == low && !keep), test, "")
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
	title, gain, other, enough := "α rises", "is now sure of "+v+" or more", "MIN", pick(keep, "less than "+v, v+" or less")
	if !maximises {
		title, gain, other, enough = "β falls", "can now hold the value to "+v+" or less", "MAX", pick(keep, "more than "+v, v+" or more")
	}
	moved := say(title, fmt.Sprintf("%s %s %s, so %s from %s to %s.", Capital(n.chooser(node)), gain, n.by(child), title, d.Number(old), v))
	switch rest := node.Children()[slices.Index(node.Children(), child)+1:]; {
	case len(rest) == 0:
		return moved.aside(fmt.Sprintf("No %s is left to use it: α and β are passed down, never up.", n.option(node)))
	case n.Written() && allOver(rest):
		return moved.aside(fmt.Sprintf("Only a %s node below %s could be cut off by it, and there are just leaves to come.", other, n.name(node)))
	}
	return moved.aside(fmt.Sprintf("From now on, a %s node below %s stops as soon as it finds %s.", other, pick(n.Written(), n.name(node), "here"), enough))
}

func (n narrator) cutoff() Explanation {
	node, cause := n.At, n.At.Cause()
	who := Capital(n.chooser(node))
	others := fmt.Sprintf("other %s are", Counted(node.Skipped(), n.option(node)))
	if node.Skipped() == 1 {
		others = fmt.Sprintf("other %s is", n.option(node))
	}
	if cause == nil {
		return say("Cutoff", fmt.Sprintf("%s gets %s %s. Nothing can beat that, so the %s pruned.", who, Number(node.Value.Number), n.by(n.Child), others))
	}
	d := DecimalsFor(node.Value.Number, cause.Value.Number)
	v, bound, rival := d.Number(node.Value.Number), d.Number(cause.Value.Number), n.chooser(cause.Parent)
	set := n.above(cause.Parent, node)
	threat := fmt.Sprintf("%s can hold %s to %s or less", who, pick(n.Written(), n.name(node), "the value"), v)
	guarantee := fmt.Sprintf("%s already has %s %s (α = %s, set %s)", Capital(rival), bound, n.by(cause), bound, set)
	if node.Role() == trees.Maximise {
		threat = fmt.Sprintf("%s can get %s or more%s", who, v, pick(n.Written(), " "+n.at(node), ""))
		guarantee = fmt.Sprintf("%s can already keep it to %s %s (β = %s, set %s)", Capital(rival), bound, n.by(cause), bound, set)
	}
	title, tie := pick(isDeep(node, cause.Parent), "Deep cutoff", "Cutoff"), trees.Tied(node.Value.Number, cause.Value.Number)
	var verdict string
	switch name := n.name(node); {
	case !n.Written():
		threat += " " + n.by(n.Child)
		verdict = fmt.Sprintf("so %s: the %s pruned", pick(tie, "gains nothing here", "will avoid this position"), others)
	case tie:
		verdict = fmt.Sprintf("so %s gains nothing from %s, whatever its %s worth", rival, name, others)
	default:
		verdict = fmt.Sprintf("so %s will never %s %s, whatever its %s worth", rival, pick(cause.Parent == node.Parent, "choose", "let play reach"), name, others)
	}
	return say(title+pick(tie, " on a tie", ""), threat+".", guarantee+", "+verdict+".").aside(n.cutReturn(node, d))
}

// isDeep reports whether a bound came from further up than the opponent's last
// turn. A turn may take several layers, as with one a ghost.
func isDeep(node, setter *trace.Node) bool {
	changes := 0
	for ; node != setter; node = node.Parent {
		if node.Role() != node.Parent.Role() {
			changes++
		}
	}
	return changes > 1
}

func (n narrator) cutReturn(node *trace.Node, d Decimals) string {
	returned, known := node.Returns()
	if !known || returned.Bound == trees.Exact {
		return ""
	}
	clamped := pick(returned.Number != node.Value.Number, " (fail-hard)", "")
	return fmt.Sprintf("%s returns %s%s: only %s.", pick(n.Written(), n.name(node), "It"), d.Number(returned.Number), clamped, boundName(returned.Bound))
}
