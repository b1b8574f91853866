package picture

import (
	"slices"

	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// tree draws the whole tree if it fits. Otherwise it opens the vital nodes and
// then others, level by level, and folds what is left.
func (a *artist) tree() *Node {
	type pair struct {
		source *trace.Node
		drawn  *Node
	}
	left := a.options.Nodes - 1
	whole, widest := a.fits(a.Root, &left), max(a.options.Nodes/10, 3)
	root := a.node(a.Root, a.decimalsFor(a.Root.Children()[:min(widest, len(a.Root.Children()))]))
	vital, others := []pair{{a.Root, root}}, []pair(nil)
	for count := 1; len(vital)+len(others) > 0; {
		var next pair
		if len(vital) > 0 {
			next, vital = vital[0], vital[1:]
		} else {
			next, others = others[0], others[1:]
		}
		room := widest
		if whole {
			room = MaxNodes
		} else if count >= a.options.Nodes {
			room = 0
		}
		shown, folds := a.choose(next.source, room)
		limit := a.options.Nodes
		if slices.ContainsFunc(shown, func(n *trace.Node) bool { return a.vital[n] }) {
			limit = MaxNodes
		}
		if size := len(shown) + len(folds); size > 0 && !whole && (count+size > limit || len(shown) == 0) {
			next.drawn.Under, a.folded = under(next.source), true
			continue
		}
		decimals := a.decimalsFor(shown)
		for _, child := range shown {
			drawn := a.node(child, decimals)
			next.drawn.Children = append(next.drawn.Children, drawn)
			if a.vital[child] {
				vital = append(vital, pair{child, drawn})
			} else {
				others = append(others, pair{child, drawn})
			}
		}
		next.drawn.Children = append(next.drawn.Children, folds...)
		count += len(next.drawn.Children)
		a.folded = a.folded || len(folds) > 0
	}
	return root
}

// fits counts the nodes below n off what is left.
func (a *artist) fits(n *trace.Node, left *int) bool {
	children := n.Children()
	*left -= len(children)
	return *left >= 0 && !slices.ContainsFunc(children, func(child *trace.Node) bool { return !a.fits(child, left) })
}

func under(n *trace.Node) string {
	if n.Below > 0 {
		return explain.Count(n.Below) + " below"
	}
	return "…"
}

// choose picks the vital children, and others while there is room. It folds the
// rest by what has become of them.
func (a *artist) choose(parent *trace.Node, room int) (shown []*trace.Node, folds []*Node) {
	children := parent.Children()
	if a.blank {
		children = slices.SortedFunc(slices.Values(children), func(x, y *trace.Node) int { return x.Index - y.Index })
	}
	if len(children) <= room || room > 0 && len(children) == room+1 {
		return children, nil
	}
	preferred := children
	if a.Sampled && !a.Written() {
		preferred = parent.ByVisits()
	}
	chosen := map[*trace.Node]bool{}
	for _, child := range children {
		if a.vital[child] {
			chosen[child] = true
		}
	}
	for _, child := range preferred {
		if len(chosen) < room && (a.Written() || child.State != trace.Pruned) {
			chosen[child] = true
		}
	}
	var counts [Pruned + 1]int
	for _, child := range children {
		if chosen[child] {
			shown = append(shown, child)
		} else {
			counts[look(child)]++
		}
	}
	for _, kind := range []Look{Plain, Pruned, Unreached} {
		if counts[kind] > 0 {
			word := [...]string{Plain: "searched", Pruned: "pruned", Unreached: "untried"}[kind]
			folds = append(folds, &Node{Shape: Fold, Look: kind, Value: "+" + explain.Count(counts[kind]), Name: word, index: -1 - int(kind)})
		}
	}
	return shown, folds
}
