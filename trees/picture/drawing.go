package picture

import "math"

// A drawing's sizes, in points.
const (
	margin      = 10
	shapeHeight = 26
	halfShape   = 15
	sideGap     = 5
	largeText   = 12
	smallText   = 10
	lineHeight  = 13
	// narrowestCaption keeps the caption of a small tree from being a column.
	narrowestCaption = 440
	widestCaption    = 640
)

type point struct{ x, y float64 }

// ink is a style of line or text, and its name in TikZ.
type ink string

const (
	inkPlain  ink = "plain"
	inkBest   ink = "best"
	inkFaint  ink = "faint"
	inkPruned ink = "pruned"
	inkCut    ink = "cut"
	inkRing   ink = "ring"
	inkPatch  ink = "patch"
)

func (l Look) ink() ink { return [...]ink{Plain: inkPlain, Unreached: inkFaint, Pruned: inkPruned}[l] }

type anchor uint8

const (
	centred anchor = iota
	fromLeft
	fromRight
)

// words is a line of text; at is on its baseline.
type words struct {
	text        string
	at          point
	anchor      anchor
	size        float64
	bold, faint bool
}

// pen is what SVG and TikZ have in common. The y axis points down.
type pen interface {
	begin(size point)
	line(ink ink, from, to point)
	polygon(ink ink, corners ...point)
	circle(ink ink, centre point, radius float64)
	write(words)
}

func halfBox(n *Node) float64 { return max(shapeHeight/2, ems(typeset(n.Value))*largeText/2+4) }

func drawnReach(n *Node) (left, right float64) {
	centre := max(ems(n.Edge), ems(n.Under)) * smallText / 2
	var notes float64
	for _, note := range n.Notes {
		notes = max(notes, ems(typeset(note))*smallText)
	}
	if n.boxed() {
		half := max(centre, halfBox(n), ems(n.Name)*smallText/2, notes/2)
		return half, half
	}
	left, right = max(ems(n.Name), ems(typeset(n.Value)))*largeText, notes
	if len(n.Notes) == 0 {
		left, right = ems(n.Name)*largeText, ems(typeset(n.Value))*largeText
	}
	return max(centre, halfShape+sideGap+left), max(centre, halfShape+sideGap+right)
}

// drawing is a picture laid out for a pen.
type drawing struct {
	pen
	origin      point
	levelHeight float64
}

func (p *Picture) draw(with pen) {
	top, treeWidth, levels := ruler{drawnReach, 8, math.Round}.layOut(p.Root)
	d := drawing{pen: with, levelHeight: min(max(78, treeWidth/11), 170)}
	width, below := treeWidth, 0
	if p.Legend || len(p.Caption) > 0 {
		width = max(width, narrowestCaption)
	}
	perLine := int(min(width, widestCaption) / (0.5 * smallText))
	legend, caption := p.footer(drawnSigns, perLine)
	legendLines, captionLines := len(legend), len(caption)
	for _, slide := range p.slides {
		otherLegend, otherCaption := slide.footer(drawnSigns, perLine)
		legendLines, captionLines = max(legendLines, len(otherLegend)), max(captionLines, len(otherCaption))
	}
	for n := range p.Root.All() {
		below = max(below, len(beneath(n)))
		for i := range n.widest {
			below = max(below, len(beneath(&n.widest[i])))
		}
	}
	d.origin = point{margin + (width-treeWidth)/2, margin + 8}
	y := d.origin.y + float64(levels-1)*d.levelHeight + shapeHeight + float64(below)*lineHeight + 8
	height := y + float64(legendLines+captionLines)*lineHeight + margin
	d.begin(point{math.Ceil(width + 2*margin), math.Ceil(height + 4)})
	top.each(d.ring)
	top.each(d.edges)
	top.each(d.node)
	for i, line := range legend {
		d.write(words{text: line, at: point{margin, y + float64(i+1)*lineHeight}, anchor: fromLeft, size: smallText, faint: true})
	}
	for i, line := range caption {
		d.write(words{text: line, at: point{margin, y + float64(legendLines+i+1)*lineHeight + 4}, anchor: fromLeft, size: smallText})
	}
}

// beneath lists the lines under a node's shape.
func beneath(n *Node) []string {
	if n.boxed() {
		return present(append([]string{n.Name}, n.Notes...)...)
	}
	return present(n.Under)
}

func (d drawing) top(p *placed) point {
	return point{d.origin.x + p.x, d.origin.y + float64(p.level)*d.levelHeight}
}

func (d drawing) ring(p *placed) {
	at := d.top(p)
	switch {
	case p.Current && p.boxed():
		d.box(inkRing, point{at.x, at.y + shapeHeight/2}, halfBox(p.Node)+3.5, shapeHeight/2+3.5)
	case p.Current:
		shift := map[Shape]float64{Max: 4, Min: -4}[p.Shape]
		d.circle(inkRing, point{at.x, at.y + shapeHeight/2 + shift}, halfShape+2.5)
	}
}

func (d drawing) box(ink ink, c point, halfWidth, halfHeight float64) {
	d.polygon(ink, point{c.x - halfWidth, c.y - halfHeight}, point{c.x + halfWidth, c.y - halfHeight},
		point{c.x + halfWidth, c.y + halfHeight}, point{c.x - halfWidth, c.y + halfHeight})
}

func (d drawing) edges(p *placed) {
	from := d.top(p)
	from.y += shapeHeight
	for _, child := range p.children {
		if child.absent {
			continue
		}
		to, style := d.top(child), child.Look.ink()
		if child.Best {
			style = inkBest
		}
		d.line(style, from, to)
		if child.Look == Pruned && p.Look != Pruned {
			d.cut(from, to)
		}
	}
}

// cut crosses an edge with two bars.
func (d drawing) cut(from, to point) {
	length := math.Hypot(to.x-from.x, to.y-from.y)
	along := point{(to.x - from.x) / length, (to.y - from.y) / length}
	for _, distance := range []float64{0.45*length - 2, 0.45*length + 2} {
		c := point{from.x + along.x*distance, from.y + along.y*distance}
		d.line(inkCut, point{c.x - 5*along.y, c.y + 5*along.x}, point{c.x + 5*along.y, c.y - 5*along.x})
	}
}

func (d drawing) edgeLabels(p *placed) {
	const share = 0.74
	from := d.top(p)
	from.y += shapeHeight
	for _, child := range p.children {
		if to := d.top(child); child.Edge != "" && !child.absent {
			// Close above the child, where the layout has made room for it.
			at := point{to.x - max(-6, min(6, (to.x-from.x)*(1-share))), to.y - 11}
			d.box(inkPatch, at, ems(child.Edge)*smallText/2+1, smallText/2+1)
			d.write(words{text: child.Edge, at: point{at.x, at.y + 3.5}, size: smallText, faint: child.Look != Plain})
		}
	}
}

func (d drawing) node(p *placed) {
	d.edgeLabels(p)
	at, style := d.top(p), p.Look.ink()
	bottom, middle := at.y+shapeHeight, point{at.x, at.y + shapeHeight/2}
	put := func(text string, x, y float64, anchor anchor, size float64, bold bool) {
		if text != "" {
			d.write(words{text, point{x, y}, anchor, size, bold, p.Look != Plain})
		}
	}
	switch p.Shape {
	case Max:
		d.polygon(style, at, point{at.x + halfShape, bottom}, point{at.x - halfShape, bottom})
	case Min:
		d.polygon(style, point{at.x - halfShape, at.y}, point{at.x + halfShape, at.y}, point{at.x, bottom})
	case Chance:
		d.circle(style, middle, shapeHeight/2)
	case Leaf:
		d.box(style, middle, halfBox(p.Node), shapeHeight/2)
	}
	for i, line := range beneath(p.Node) {
		put(line, at.x, bottom+float64(i+1)*lineHeight, centred, smallText, false)
	}
	left, right := at.x-halfShape-sideGap, at.x+halfShape+sideGap
	switch {
	case p.boxed():
		put(typeset(p.Value), at.x, middle.y+4, centred, largeText, false)
	case len(p.Notes) == 0:
		put(p.Name, left, middle.y+4, fromRight, largeText, false)
		put(typeset(p.Value), right, middle.y+4, fromLeft, largeText, true)
	default:
		put(p.Name, left, middle.y-2, fromRight, largeText, false)
		put(typeset(p.Value), left, middle.y+11, fromRight, largeText, true)
		for i, note := range p.Notes {
			put(typeset(note), right, middle.y-2+float64(i)*(lineHeight-1), fromLeft, smallText, false)
		}
	}
}
