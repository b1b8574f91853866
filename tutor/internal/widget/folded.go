package widget

import (
	"slices"
	"strings"

	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// The folded diagram is for trees too big to draw whole. Each level shows only
// the children of the node on the path above it, a page at a time. A finished
// subtree is its root and a count.
const (
	// A level is a fork, then names, then values.
	foldedRows    = 3
	leastSlot     = 9
	roomySlot     = 20
	pageSignWidth = 6
)

// foldedFits reports whether the folded diagram can show every level of the
// search and all the root's moves at once.
func foldedFits(c canvas.Canvas, f *trace.Frame) bool {
	result, _ := f.Trace.Result()
	if f.Sampled || !f.Trace.Complete() || 2+foldedRows*result.Plies > c.Height() {
		return false
	}
	p := f.Root.Position()
	moves := p.Moves(nil)
	slot := leastSlot
	for _, move := range moves[:min(len(moves), c.Width())] {
		slot = max(slot, c.Measure(p.MoveName(move))+4)
	}
	return len(moves)*slot <= c.Width()-windowGutter(c, f)
}

// windowGutter is the room at the right for each level's α and β.
func windowGutter(c canvas.Canvas, f *trace.Frame) int {
	if !f.Prunes() {
		return 0
	}
	return min(10, c.Width()/4)
}

// openPath is the nodes whose children show: the way to the focus and, once the
// search is over, on along the best line.
func (l *looks) openPath() []*trace.Node {
	path := l.focus.Ancestry()
	if l.Selected == nil && l.frame.Kind == trace.Finish {
		path = append(path, explain.BestLine(l.focus)...)
	}
	return path
}

func (t *Tree) drawFolded(view canvas.Canvas, l *looks) {
	path := l.openPath()
	height := 2 + foldedRows*(len(path)-1)
	if len(path[len(path)-1].Children()) > 0 {
		height += foldedRows
	}
	spare := 0
	if result, _ := l.frame.Trace.Result(); !l.frame.Sampled && result.Plies > 0 && 2+(foldedRows+1)*result.Plies <= view.Height() {
		spare = 1
	}
	t.scrollY = follow(t.scrollY, foldedRows*l.focus.Ply, foldedRows*l.focus.Ply+2, foldedRows, view.Height(), height)
	c, gutter := view.Sub(0, -t.scrollY, view.Width(), max(height, view.Height())).CutRight(windowGutter(view, l.frame))

	x := c.Width() / 2
	t.drawSlot(view, c.Sub(max(x-roomySlot/2, 0), 0, min(roomySlot, c.Width()), 2), l, path[0], min(x, roomySlot/2), true)
	for ply, node := range path {
		y := (foldedRows + spare) * ply
		for i, bound := range l.window(c, node) {
			text := c.Cut(strings.TrimSpace(bound.Text), gutter.Width()-1)
			gutter.Put(0, y+i, bound.Style, text)
		}
		var next *trace.Node
		if ply+1 < len(path) {
			next = path[ply+1]
		}
		if len(node.Children()) > 0 && y+2*foldedRows > t.scrollY && y < t.scrollY+view.Height() {
			x = t.drawLevel(view, c.Sub(0, y+2, c.Width(), foldedRows+spare), l, node, next, x)
		}
	}
	drawMore(view, 0, t.scrollY, 0, height)
}

// drawLevel draws a page of a node's children, and gives the column of next.
func (t *Tree) drawLevel(view, c canvas.Canvas, l *looks, parent, next *trace.Node, parentX int) (nextX int) {
	children := parent.Children()
	slot := leastSlot
	for _, child := range children[:min(len(children), 12)] {
		slot = max(slot, c.Measure(child.Name())+4)
	}
	room, first, count := c.Width(), 0, len(children)
	if count*slot > room {
		room -= 2 * pageSignWidth
		count = max(room/slot, 1)
		first = max(slices.Index(children, l.pageAnchor(children, next)), 0) / count * count
	}
	slot = max(min(room/count, roomySlot), 1)
	margin := (c.Width() - room) / 2
	start := margin + min(max(parentX-margin-count*slot/2, 0), max(room-count*slot, 0))
	page := children[first:min(first+count, len(children))]

	forkY := c.Height() - foldedRows
	var branches []branch
	for i, child := range page {
		x := start + i*slot + slot/2
		if branches = append(branches, branch{x, l.stroke(child), l.sign(child)}); child == next {
			nextX = x
		}
		t.drawSlot(view, c.Sub(start+i*slot, forkY+1, slot, 2), l, child, slot/2, child == next)
	}
	if first > 0 {
		branches = append(branches, branch{1, l.stroke(children[0]), l.sign(children[first-1])})
		c.Put(0, forkY+1, canvas.Accent, "‹"+Compact(first))
	}
	if rest := len(children) - first - len(page); rest > 0 {
		last := children[len(children)-1]
		branches = append(branches, branch{c.Width() - 3, l.stroke(last), l.sign(last)})
		c.PutRight(c.Width()-1, forkY+1, canvas.Accent, Compact(rest)+"›")
	}
	for y := range forkY {
		c.Write(parentX, y, stem(branches))
	}
	drawFork(c, forkY, parentX, branches)
	for i, child := range page {
		if text := odds(child); text != "" && branches[i].x+c.Measure(text)+1 < c.Width() {
			c.Put(branches[i].x+1, forkY, oddsStyle(child), text)
		}
	}
	return nextX
}

// pageAnchor is the child that a level's page must hold.
func (l *looks) pageAnchor(children []*trace.Node, next *trace.Node) *trace.Node {
	if next != nil {
		return next
	}
	if slices.Contains(children, l.frame.Child) {
		return l.frame.Child
	}
	return children[0]
}

// drawSlot centres a node's name, and its value under that, on column x.
func (t *Tree) drawSlot(view, c canvas.Canvas, l *looks, n *trace.Node, x int, unfolded bool) {
	style, name := l.style(n), n.Name()
	if n.Parent == nil && !l.frame.Written() {
		name = n.Mover()
	}
	start := func(text string) int {
		width := c.Measure(text)
		return max(min(x-(width-1)/2, c.Width()-1-width), 1)
	}
	label := canvas.Text{l.glyph(n)}.Add(style, " "+c.Cut(name, c.Width()-4))
	l.write(c, start(label.String()), 0, n, label)

	value := canvas.Styled(style, l.innerValue(n))
	if l.frame.Written() && n.Over() && !l.frame.Sampled {
		value = canvas.Styled(style, l.leafText(n))
	}
	if key := l.key(n); key != "" {
		value = canvas.Styled(canvas.Notable, "key "+key)
	}
	if count := " (" + Compact(n.Below) + ")"; n.Below > 0 && !unfolded && n != l.focus && c.Measure(value.String()+count) < c.Width()-1 {
		value = value.Add(canvas.Dim, count)
	}
	if value.String() == "" && (unfolded || n == l.focus) && len(n.Children()) > 0 {
		c.Put(x, 1, canvas.Plain|canvas.Bold, "│")
	}
	c.Write(start(value.String()), 1, value)
	t.note(view, c, n)
}
