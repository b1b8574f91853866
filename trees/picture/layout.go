package picture

import "math"

// placed is a node with its place. No two subtrees share a column.
type placed struct {
	*Node
	x        float64
	level    int
	children []*placed
}

// ruler is how a format measures.
type ruler struct {
	// reach is how far a node's own marks go to each side of its middle.
	reach func(*Node) (left, right float64)
	// gap parts two leaves; subtrees get more.
	gap float64
	// snap rounds a middle to one that can be drawn.
	snap func(float64) float64
}

// layOut places a tree from x = 0, in time linear in its size.
func (r ruler) layOut(root *Node) (top *placed, width float64, levels int) {
	top, left, right := r.arrange(root, 0)
	var settle func(*placed, float64)
	settle = func(p *placed, origin float64) {
		p.x += origin
		levels = max(levels, p.level+1)
		for _, child := range p.children {
			settle(child, p.x)
		}
	}
	settle(top, left)
	return top, left + right, levels
}

// arrange places children relative to their parent, and gives the subtree's reach.
func (r ruler) arrange(n *Node, level int) (p *placed, left, right float64) {
	p = &placed{Node: n, level: level}
	left, right = r.reach(n)
	for i := range n.widest {
		otherLeft, otherRight := r.reach(&n.widest[i])
		left, right = max(left, otherLeft), max(right, otherRight)
	}
	if len(n.Children) == 0 {
		return p, left, right
	}
	var width float64
	for i, child := range n.Children {
		below, childLeft, childRight := r.arrange(child, level+1)
		if i > 0 {
			width += r.gap
			if len(child.Children) > 0 || len(n.Children[i-1].Children) > 0 {
				width += r.gap
			}
		}
		below.x = width + childLeft
		width = below.x + childRight
		p.children = append(p.children, below)
	}
	first, last := p.children[0].x, p.children[len(p.children)-1].x
	middle := r.snap((first + last) / 2)
	// An edge that is nearly upright looks better quite so.
	if central := p.children[len(p.children)/2].x; math.Abs(central-middle) < (last-first)/8 {
		middle = central
	}
	for _, child := range p.children {
		child.x -= middle
	}
	return p, max(left, middle), max(right, width-middle)
}

// each visits the nodes that are drawn, parents first.
func (p *placed) each(visit func(*placed)) {
	if !p.absent {
		visit(p)
		for _, child := range p.children {
			child.each(visit)
		}
	}
}
