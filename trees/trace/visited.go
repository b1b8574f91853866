package trace

import (
	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

func (n *Node) step() int32 { return int32(n.frame.Step) }

// showVisit fills a node in from its visit, as things stand at the frame's step.
func (n *Node) showVisit(number int32, v *visit, window trees.Window) {
	n.number, n.visit, n.Entered, n.entryWindow = number, v, int(v.entered), window
	switch {
	case v.entered > n.step():
	case v.left <= n.step() || v.has(isLeaf):
		n.State, n.Value, n.HasValue, n.Below = Done, trees.Value{Number: v.value, Bound: v.bound}, true, max(int(v.size)-1, 0)
	default:
		n.State, n.Below = Open, int(n.frame.entered-number)-1
		n.frame.Trace.eachChild(number, func(_ int32, child *visit) {
			if child.left <= n.step() {
				n.Value, n.HasValue = child.runningValue(), true
			}
		})
		if entry, found := n.TableEntry(); found && entry.Used {
			n.Value, n.HasValue = entry.Value, true
		}
	}
}

func (v *visit) runningValue() trees.Value {
	return trees.Value{Number: v.running, Bound: v.runningBound}
}

func (n *Node) listVisitedChildren() {
	_, leaf := n.Leaf()
	entry, _ := n.TableEntry()
	expanded := n.Reached() && !leaf && !entry.Used
	switch {
	case !expanded && !n.frame.written:
		return
	case expanded:
		n.makeChildren(Waiting)
	case n.Reached():
		n.makeChildren(Unneeded)
	default:
		n.makeChildren(n.State)
	}
	if n.visit == nil {
		return
	}
	finder := childFinder{children: n.children}
	var searched []*Node
	var best *Node
	cut, window := false, n.entryWindow
	n.frame.Trace.eachChild(n.number, func(number int32, v *visit) {
		child := finder.find(v.move)
		if child.showVisit(number, v, window); v.has(thenTightened) {
			window = n.tightenedBy(v)
		}
		searched = append(searched, child)
		if v.left <= n.step() && v.has(becameBest) {
			best = child
		}
		cut = v.has(thenCutOff) && v.left < n.step()
	})
	if best != nil && n.Role() != trees.Average {
		best.Best = true
	}
	for _, child := range n.children {
		if cut && child.visit == nil {
			child.State = Pruned
		}
	}
	if sorted, ok := n.sorting(); ok {
		n.children = n.inSortedOrder(sorted, searched, &finder)
	}
}

// inSortedOrder lists the searched children, then the others whose places were
// kept, then the rest.
func (n *Node) inSortedOrder(sorted sorting, searched []*Node, finder *childFinder) []*Node {
	ordered, placed := searched, make([]bool, len(n.children))
	for _, child := range searched {
		placed[child.Index] = true
	}
	for i := range sorted.count {
		child := finder.find(*n.frame.Trace.sortedMoves.at(int(sorted.first + i)))
		child.Key, child.HasKey = *n.frame.Trace.sortKeys.at(int(sorted.first + i)), sorted.keyed
		if !placed[child.Index] {
			ordered, placed[child.Index] = append(ordered, child), true
		}
	}
	for _, child := range n.children {
		if !placed[child.Index] {
			ordered = append(ordered, child)
		}
	}
	return ordered
}

func (n *Node) sorting() (sorting, bool) {
	v := n.visit
	if v == nil || !v.has(wasSorted) || v.entered >= n.step() || v.has(wasProbed) && v.entered+1 == n.step() {
		return sorting{}, false
	}
	list := &n.frame.Trace.sortings
	return *list.at(list.countWhile(func(s *sorting) bool { return s.node < n.number })), true
}

// Promoted reports whether the node's first child was put there by the table or
// by the last pass.
func (n *Node) Promoted() bool {
	sorted, _ := n.sorting()
	return sorted.promoted
}

// Leaf reports whether the search has evaluated the node, and why.
func (n *Node) Leaf() (trees.Reason, bool) {
	if n.visit == nil || !n.Reached() || !n.visit.has(isLeaf) {
		return 0, false
	}
	return n.visit.reason, true
}

// Returns looks ahead to the value that the node will return, if it is recorded.
func (n *Node) Returns() (trees.Value, bool) {
	if n.visit == nil || n.visit.left == never {
		return trees.Value{}, false
	}
	return trees.Value{Number: n.visit.value, Bound: n.visit.bound}, true
}

// Left is the step, past or future, that backs the node's value up, if one is
// recorded.
func (n *Node) Left() (int, bool) {
	if n.visit == nil || n.visit.left == never {
		return 0, false
	}
	return int(n.visit.left), true
}

// Before gives the parent's value, and its best child, just before this node was
// backed up. The child is nil if this one was the first.
func (n *Node) Before() (value trees.Value, best *Node) {
	for _, sibling := range n.Parent.Children() {
		if sibling == n || sibling.visit == nil {
			break
		}
		if value = sibling.visit.runningValue(); sibling.visit.has(becameBest) {
			best = sibling
		}
	}
	return value, best
}

// EntryWindow gives α and β as they were when a reached node was entered.
func (n *Node) EntryWindow() trees.Window { return n.entryWindow }

// Window gives a reached node's α and β now, or as they were when it returned.
func (n *Node) Window() trees.Window {
	if by := n.tightener(); by != nil {
		return n.tightenedBy(by.visit)
	}
	return n.entryWindow
}

// tightenedBy is the node's window once a child has moved its bound.
func (n *Node) tightenedBy(child *visit) trees.Window {
	if n.Role() == trees.Maximise {
		return trees.Window{Alpha: child.running, Beta: n.entryWindow.Beta}
	}
	return trees.Window{Alpha: n.entryWindow.Alpha, Beta: child.running}
}

// tightener is the child that last moved this node's own bound, or nil.
func (n *Node) tightener() *Node { return n.tightenerBefore(n.step() + 1) }

func (n *Node) tightenerBefore(step int32) (by *Node) {
	for _, child := range n.Children() {
		if child.visit != nil && child.visit.has(thenTightened) && child.visit.left < step-1 {
			by = child
		}
	}
	return by
}

// BoundSetter finds where the α (for Maximise) or β (for Minimise) that a reached
// node was entered with comes from: the move, whose Parent is the ancestor that
// set it. It is nil if the bound was still infinite.
func (n *Node) BoundSetter(role trees.Role) *Node {
	for above := n.Parent; above != nil && n.visit != nil; above = above.Parent {
		if above.Role() == role {
			if by := above.tightenerBefore(n.visit.entered); by != nil {
				return by
			}
		}
	}
	return nil
}

// Cause is the BoundSetter whose bound the node's own value is tested against.
func (n *Node) Cause() *Node {
	if n.Role() == trees.Maximise {
		return n.BoundSetter(trees.Minimise)
	}
	return n.BoundSetter(trees.Maximise)
}

// Skipped counts the node's pruned children.
func (n *Node) Skipped() (count int) {
	for _, child := range n.Children() {
		if child.State == Pruned {
			count++
		}
	}
	return count
}

// TableEntry is what the transposition table held for a node.
type TableEntry struct {
	// Value was found with Depth left, and Move was then the best.
	Value trees.Value
	Depth int
	Move  games.Move
	// Used is set if the value settled the node.
	Used bool
	// Twin is the step that entered the node which stored it, by TwinPath.
	Twin     int
	TwinPath []games.Move
}

// TableEntry gives what the search has found in the table for this node.
func (n *Node) TableEntry() (TableEntry, bool) {
	if n.visit == nil || !n.visit.has(wasProbed) || n.visit.entered >= n.step() {
		return TableEntry{}, false
	}
	t := n.frame.Trace
	p := t.probes.at(t.probes.countWhile(func(p *probe) bool { return p.node < n.number }))
	return TableEntry{p.value, int(p.depth), p.move, p.used, int(t.visit(p.twin).entered), t.pathTo(p.twin)}, true
}

// Unclamped is the value that a finished node found, before a fail-hard search
// clamped it to the window.
func (n *Node) Unclamped() trees.Value {
	value := n.Value
	if entry, _ := n.TableEntry(); entry.Used {
		return entry.Value
	}
	if n.visit != nil {
		n.frame.Trace.eachChild(n.number, func(_ int32, child *visit) { value = child.runningValue() })
	}
	return value
}
