package widget

import (
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// A written tree is drawn whole up to these sizes.
const (
	maxWholeLeaves = 150
	maxWholeLevels = 24
	maxNameWidth   = 14
)

// plan places every node of a written tree. It keeps room for any value that a
// node may come to show, so that nothing moves from one step to the next.
type plan struct {
	width, height int
	spacing       spacing
	boxes         map[*trace.Node]*box
	order         []*box
	tiers         []tier
	// valueWidth is the room for an inner node's value, and windowWidth for α and β.
	valueWidth, windowWidth int
}

type box struct {
	node *trace.Node
	// x is the column of the node's edges. A leaf's text is centred on it; an
	// inner node's starts there.
	x, width int
	leaf     bool
	// name is "" for a leaf that its writer did not name.
	name string
}

// tier is the rows of one level.
type tier struct {
	y       int
	hasOdds bool
	// under is how many rows lie between the labels and the forks below them.
	under int
}

type spacing struct {
	leafGap, groupGap int
	// space parts a label's sign, name and value.
	space string
	// stacked puts the value under the name, and α and β under that.
	stacked bool
}

// spacings go from the roomiest to the tightest.
var spacings = []spacing{
	{7, 4, " ", false}, {5, 3, " ", false}, {3, 3, " ", false}, {3, 1, " ", false}, {2, 1, " ", false}, {1, 1, " ", false},
	{2, 1, "", false}, {1, 1, "", false}, {1, 0, "", false}, {1, 0, "", true},
}

// planDiagram gives the roomiest plan that fits the canvas, or else the tightest.
// It is nil if the tree is not one to draw whole.
func planDiagram(c canvas.Canvas, l *looks) *plan {
	written, ok := l.frame.Root.Position().(games.Written)
	if !ok {
		return nil
	}
	if _, leaves := written.Leaves(); leaves > maxWholeLeaves {
		return nil
	}
	p := &plan{boxes: map[*trace.Node]*box{}}
	if !p.collect(c, l, l.frame.Root) {
		return nil
	}
	p.reserve(c, l)
	for _, p.spacing = range spacings {
		if p.placeColumns(c); p.width <= c.Width() {
			break
		}
	}
	if p.placeRows(l, c.Height()); p.spacing.stacked && (p.height > c.Height() || p.width > c.Width()) && c.Width() > 0 {
		p.spacing.stacked = false
		p.placeColumns(c)
		p.placeRows(l, c.Height())
	}
	return p
}

func (p *plan) collect(c canvas.Canvas, l *looks, n *trace.Node) bool {
	if n.Ply >= maxWholeLevels {
		return false
	}
	if n.Ply == len(p.tiers) {
		p.tiers = append(p.tiers, tier{})
	}
	b := &box{node: n, leaf: len(n.Children()) == 0, name: c.Cut(n.Name(), maxNameWidth)}
	if written, _ := n.Position().(games.Written); b.leaf && !written.Labelled() && !l.frame.Sampled && n.Ply > 1 {
		b.name = ""
	}
	if b.leaf {
		b.width = max(c.Measure(l.written(n)), 1)
	}
	p.tiers[n.Ply].hasOdds = p.tiers[n.Ply].hasOdds || odds(n) != ""
	p.boxes[n], p.order = b, append(p.order, b)
	return !slices.ContainsFunc(n.Children(), func(child *trace.Node) bool { return !p.collect(c, l, child) })
}

// reserve works out the room for numbers from the leaves that they come from.
func (p *plan) reserve(c canvas.Canvas, l *looks) {
	widest := 1
	for _, b := range p.order {
		widest = max(widest, c.Measure(l.written(b.node)))
	}
	p.valueWidth, p.windowWidth = c.Measure("≥")+widest, 6+2*max(widest, c.Measure("+∞"))
	if slices.ContainsFunc(p.tiers, func(t tier) bool { return t.hasOdds }) {
		p.valueWidth += 3
	}
	if l.options.Algorithm == trees.Hybrid {
		p.valueWidth = max(p.valueWidth, 3)
	}
	recordWidth := 0
	if l.frame.Sampled {
		// In steps, so that the tree is seldom laid out again.
		digits := max(len(strconv.Itoa(l.frame.Root.Visits)), 2)
		recordWidth = 2*digits + 3
		p.valueWidth = recordWidth
	}
	p.valueWidth = max(p.valueWidth, l.ValueWidth)
	for _, b := range p.order {
		if b.leaf && l.HideUnread {
			b.width = widest
		}
		if b.leaf {
			b.width = max(b.width, c.Measure(b.name), c.Measure(odds(b.node)), recordWidth-1)
		}
	}
}

func (p *plan) placeColumns(c canvas.Canvas) {
	// free is the first column not yet taken on each level, and among the leaves.
	free, freeForLeaves := make([]int, len(p.tiers)), 1
	p.width = 0
	var place func(b *box)
	place = func(b *box) {
		ply, children := b.node.Ply, b.node.Children()
		if b.leaf {
			start := max(freeForLeaves, free[ply])
			b.x, freeForLeaves = start+(b.width-1)/2, start+b.width+p.spacing.leafGap
			free[ply], p.width = start+b.width+1, max(p.width, start+b.width+1)
			return
		}
		for _, child := range children {
			place(p.boxes[child])
		}
		b.x = (p.boxes[children[(len(children)-1)/2]].x + p.boxes[children[len(children)/2]].x) / 2
		if shift := free[ply] + (c.Measure(odds(b.node))-1)/2 - b.x; shift > 0 {
			p.shift(b, shift, free)
			freeForLeaves += shift
		}
		b.width = 1 + len(p.spacing.space) + c.Measure(b.name)
		if p.spacing.stacked {
			b.width = max(b.width, p.valueWidth)
		} else {
			b.width += len(p.spacing.space) + p.valueWidth
		}
		free[ply], p.width = b.x+b.width+1, max(p.width, b.x+b.width+1)
		if p.boxes[children[len(children)-1]].leaf {
			freeForLeaves += p.spacing.groupGap
		}
	}
	place(p.order[0])
	p.width = max(p.width, p.windowWidth+2)
}

func (p *plan) shift(b *box, by int, free []int) {
	b.x += by
	end := b.x + b.width + 1
	if b.leaf {
		end -= (b.width - 1) / 2
	}
	free[b.node.Ply], p.width = max(free[b.node.Ply], end), max(p.width, end)
	for _, child := range b.node.Children() {
		p.shift(p.boxes[child], by, free)
	}
}

// placeRows makes the edges as long as the height allows.
func (p *plan) placeRows(l *looks, available int) {
	least := 0
	if l.frame.Prunes() {
		least++
	}
	if p.spacing.stacked {
		least++
	}
	for extra := 2 - min(least, 1); extra >= 0; extra-- {
		y := 0
		for i := range p.tiers {
			t := &p.tiers[i]
			if t.hasOdds {
				y++
			}
			t.y, t.under = y, least+extra
			y += t.under + 2
		}
		p.height = p.tiers[len(p.tiers)-1].y + 1
		for _, b := range p.order {
			if b.leaf {
				p.height = max(p.height, p.tiers[b.node.Ply].y+1+len(p.underLeaf(l, b)))
			}
		}
		if p.height <= available {
			return
		}
	}
}

// underLeaf is the rows beneath a leaf's number.
func (p *plan) underLeaf(l *looks, b *box) (rows []string) {
	if strings.TrimSpace(b.name) != "" {
		rows = append(rows, b.name)
	}
	if l.frame.Sampled {
		rows = append(rows, l.value(b.node))
	}
	return rows
}
