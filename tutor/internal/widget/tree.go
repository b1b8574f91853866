package widget

import (
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// TreeMode is how a tree is drawn.
type TreeMode uint8

// Automatic is a diagram wherever one can be read.
const (
	Automatic TreeMode = iota
	Diagram
	Outline
)

// Tree draws the search tree of a frame. Its zero value is ready.
type Tree struct {
	Mode TreeMode
	// drawn is the mode last drawn, and whole whether that was the whole tree.
	drawn TreeMode
	whole bool
	// scroll is kept between frames, so that the tree holds still.
	scrollX, scrollY int
	spots            []spot
}

// spot is where a node was drawn.
type spot struct {
	area canvas.Rect
	node *trace.Node
}

// Toggle switches between the diagram and the outline.
func (t *Tree) Toggle() {
	mode := t.Mode
	if mode == Automatic {
		mode = t.drawn
	}
	if t.Mode, t.scrollX, t.scrollY = Outline, 0, 0; mode == Outline {
		t.Mode = Diagram
	}
}

// Drawn is the mode that the tree was last drawn in.
func (t *Tree) Drawn() TreeMode { return t.drawn }

// Draw fills the inside of a pane.
func (t *Tree) Draw(c canvas.Canvas, f *trace.Frame, view TreeView) {
	l := newLooks(f, view)
	t.spots, t.drawn, t.whole = t.spots[:0], Diagram, false
	if t.Mode != Outline {
		plan := planDiagram(c, l)
		if plan != nil && plan.width <= 3*c.Width() && plan.height <= 2*c.Height() {
			t.whole = true
			t.drawWhole(c, l, plan)
			return
		}
		if t.Mode == Diagram || !f.Written() && foldedFits(c, f) {
			t.drawFolded(c, l)
			return
		}
	}
	t.drawn = Outline
	t.drawOutline(c, l)
}

// DiagramSize is the least room in which a written tree can be drawn whole. It is
// 0 for a game's tree, and for a written one that is too big.
func DiagramSize(c canvas.Canvas, f *trace.Frame, view TreeView) (width, height int) {
	if plan := planDiagram(c.Sub(0, 0, 0, 0), newLooks(f, view)); plan != nil {
		return plan.width, plan.height
	}
	return 0, 0
}

// NodeAt gives the moves to the node drawn at a cell of the screen.
func (t *Tree) NodeAt(x, y int) (path []games.Move, ok bool) {
	for _, s := range t.spots {
		if s.area.Contains(x, y) {
			return s.node.Path(), true
		}
	}
	return nil, false
}

// Forget is for a frame in which the tree is not drawn, so that it takes no click.
func (t *Tree) Forget() { t.spots = nil }

func (t *Tree) note(visible, area canvas.Canvas, node *trace.Node) {
	t.spots = append(t.spots, spot{area.Area().Intersect(visible.Area()), node})
}

// Neighbour gives the node that an arrow or page key leads to, as the tree is drawn.
func (t *Tree) Neighbour(from *trace.Node, keyName string) (to *trace.Node, isArrow bool) {
	if t.drawn == Outline {
		if turned, ok := map[string]string{"up": "left", "down": "right", "left": "up", "right": "down"}[keyName]; ok {
			keyName = turned
		}
	}
	by, sideways := map[string]int{"left": -1, "right": 1, "pgup": -10, "pgdown": 10}[keyName]
	switch children := from.Children(); {
	case sideways:
		to = t.beside(from, by)
	case keyName == "up":
		to = from.Parent
	case keyName != "down":
		return from, false
	case len(children) > 0:
		to = children[max(slices.IndexFunc(children, func(child *trace.Node) bool { return child.State == trace.Open }), 0)]
	}
	if to == nil {
		to = from
	}
	return to, true
}

// SiblingKey names the arrow that leads to the sibling before, for -1, or after.
func (t *Tree) SiblingKey(by int) string {
	if t.drawn == Outline {
		return map[int]string{-1: "up", 1: "down"}[by]
	}
	return map[int]string{-1: "left", 1: "right"}[by]
}

func (t *Tree) beside(from *trace.Node, by int) *trace.Node {
	if from.Parent == nil {
		if children := from.Children(); t.drawn == Outline && by > 0 && len(children) > 0 {
			return children[0]
		}
		return nil
	}
	row := from.Parent.Children()
	if t.whole {
		row = level(from.Ancestry()[0], from.Ply, nil)
	}
	i := slices.Index(row, from)
	switch {
	case t.drawn == Outline && i == 0 && by < 0:
		return from.Parent
	case t.drawn == Outline && i == len(row)-1 && by > 0:
		for above := from.Parent; above.Parent != nil; above = above.Parent {
			if siblings := above.Parent.Children(); siblings[len(siblings)-1] != above {
				return siblings[slices.Index(siblings, above)+1]
			}
		}
	}
	return row[min(max(i+by, 0), len(row)-1)]
}

func level(n *trace.Node, ply int, nodes []*trace.Node) []*trace.Node {
	if n.Ply == ply {
		return append(nodes, n)
	}
	for _, child := range n.Children() {
		nodes = level(child, ply, nodes)
	}
	return nodes
}

// Legend explains the signs of a frame, the most needed first, for a pane's Footer.
func (t *Tree) Legend(c canvas.Canvas, f *trace.Frame) []canvas.Text {
	s := f.Trace.Setup()
	algorithm := s.Options().Algorithm
	if algorithm == trees.Hybrid && !f.Sampled {
		algorithm = trees.AlphaBeta
	}
	roles := trees.Roles(algorithm, f.Root.Position())
	inPlay := roles[:2]
	if s.Traits().HasChance {
		inPlay = roles[:]
	}
	var legend []canvas.Text
	add := func(when bool, style canvas.Style, sign, means string) {
		if when {
			legend = append(legend, canvas.Styled(style, sign).Add(canvas.Dim, " "+means))
		}
	}
	add(f.Sampled && f.Root.Side() != f.Root.Role() && f.Root.Role() != trees.Average, canvas.Quiet, "root:", [...]string{trees.Maximise: "MAX's", trees.Minimise: "MIN's", trees.Average: ""}[f.Root.Side()]+" wins")
	add(f.Sampled, canvas.Quiet, "3/5", "won/visits")
	add(slices.Contains(inPlay, trees.Maximise), canvas.Max, "▲", "MAX")
	add(slices.Contains(inPlay, trees.Minimise), canvas.Min, "▼", "MIN")
	add(slices.Contains(inPlay, trees.Average), canvas.Chance, "●", "chance")
	add(!f.Written() && !f.Sampled, canvas.Quiet, "■", "leaf")
	add(f.Prunes(), canvas.Bad, "×", "pruned")
	add(true, canvas.Good, "━", "best")
	add(!f.Sampled && slices.Contains(inPlay, trees.Average), canvas.Quiet, "…", "sum so far")
	add(!f.Sampled, canvas.Quiet, c.Glyph("≤ ≥", "<= >="), "bound")
	add(!c.Theme().ASCII(), canvas.Dim, "△", "not yet")
	return legend
}

// follow scrolls as little as it can to keep from..to in a view of a given size,
// with a margin where there is room for one.
func follow(scroll, from, to, margin, view, total int) int {
	margin = max(min(margin, (view-(to-from))/2), 0)
	scroll = min(max(scroll, to+margin-view), from-margin)
	return max(min(scroll, total-view), 0)
}

// drawMore shows on which sides a scrolled picture goes on.
func drawMore(c canvas.Canvas, scrollX, scrollY, width, height int) {
	style := canvas.Accent | canvas.Bold
	if scrollX > 0 {
		c.Sub(0, 0, 1, c.Height()).Fill(canvas.Accent, "‹")
	}
	if scrollX+c.Width() < width {
		c.Sub(c.Width()-1, 0, 1, c.Height()).Fill(canvas.Accent, "›")
	}
	if scrollY > 0 {
		c.Put(c.Width()-1, 0, style, "↑")
	}
	if scrollY+c.Height() < height {
		c.Put(c.Width()-1, c.Height()-1, style, "↓")
	}
}
