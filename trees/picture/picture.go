// Package picture draws a tree as Graphviz, SVG, TikZ, Mermaid or plain text.
//
// A [Picture] is a small model of shapes and words. [Of] makes one from a step
// of a search and [Blank] one to fill in; either may be changed before it is
// rendered. Its words are plain text, which every format escapes.
package picture

import (
	"iter"
	"strings"
)

// Shape is what a node is drawn as.
type Shape uint8

// A Fold stands for several siblings that are left out.
const (
	Leaf Shape = iota
	Max
	Min
	Chance
	Fold
)

// Look is how a node, and the edge into it, are inked.
type Look uint8

// Unreached is grey. Pruned is grey and dashed, and cut off from a parent that
// is not itself Pruned.
const (
	Plain Look = iota
	Unreached
	Pruned
)

// Node is a node of a [Picture].
type Node struct {
	Shape Shape
	Look  Look
	// Value stands inside a Leaf or a Fold, and beside any other shape.
	Name, Value string
	// Notes are up to two short lines, such as α and β.
	Notes []string
	// Edge is written on the edge from the parent, and Under beneath a node whose
	// children are left out.
	Edge, Under string
	// Best thickens the edge from the parent, and Current rings the node.
	Best, Current bool
	Children      []*Node

	// index tells siblings apart from one slide to the next.
	index int
	// absent nodes only keep a place free for another slide.
	absent bool
	// widest holds the node's forms on every slide, if there are slides.
	widest []Node
}

// Picture is a tree and the words under it.
type Picture struct {
	Root *Node
	// Caption holds paragraphs.
	Caption []string
	// Legend adds a key to the shapes and lines that are in use.
	Legend bool
	// ASCII spells the signs of the Text format in ASCII.
	ASCII bool
	// Folded is set if some nodes are left out.
	Folded bool

	// sides names who moves at a Max and a Min node, if not MAX and MIN.
	sides      [2]string
	unfinished bool
	// remarks add to the legend.
	remarks []string
	// slides is the series that the picture is part of, which share one size.
	slides []*Picture
}

// Format is a language that a picture can be written in.
type Format string

// The formats, as --format names them. Text is a diagram in box characters.
const (
	SVG     Format = "svg"
	TikZ    Format = "tikz"
	Dot     Format = "dot"
	Mermaid Format = "mermaid"
	Text    Format = "diagram"
)

// Formats lists the formats.
func Formats() []Format { return []Format{SVG, TikZ, Dot, Mermaid, Text} }

// Suffix is the usual ending of a file in this format.
func (f Format) Suffix() string {
	return map[Format]string{SVG: ".svg", TikZ: ".tex", Dot: ".dot", Mermaid: ".mmd", Text: ".txt"}[f]
}

// Render writes a whole file. An SVG is a lone element that can also stand
// inside HTML, and TikZ is a document round [Picture.TikZPicture].
func (p *Picture) Render(format Format) string {
	switch format {
	case SVG:
		return p.svg()
	case TikZ:
		return p.tikzDocument()
	case Dot:
		return p.dot()
	case Mermaid:
		return p.mermaid()
	}
	return p.text()
}

// All yields the node and those below it, parents first.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

func (n *Node) boxed() bool { return n.Shape == Leaf || n.Shape == Fold }

// signs are how a format's legend refers to its own marks.
type signs struct{ max, min, chance, best, pruned, unreached, current string }

var drawnSigns = signs{"△", "▽", "○", "thick:", "dashed:", "grey:", "ringed:"}

// legend explains the marks that are in use.
func (p *Picture) legend(s signs) []string {
	if !p.Legend {
		return nil
	}
	maxName, minName := "MAX", "MIN"
	if p.sides[0] != "" {
		maxName, minName = p.sides[0], p.sides[1]
	}
	var entries []string
	add := func(sign, meaning string, uses func(*Node) bool) {
		for n := range p.Root.All() {
			if sign != "" && !n.absent && uses(n) {
				entries = append(entries, sign+" "+meaning)
				return
			}
		}
	}
	add(s.max, maxName, func(n *Node) bool { return n.Shape == Max })
	add(s.min, minName, func(n *Node) bool { return n.Shape == Min })
	add(s.chance, "chance", func(n *Node) bool { return n.Shape == Chance })
	best := "best line"
	if p.unfinished {
		best = "best so far"
	}
	add(s.best, best, func(n *Node) bool { return n.Best })
	add(s.pruned, "pruned", func(n *Node) bool { return n.Look == Pruned })
	add(s.unreached, "not reached", func(n *Node) bool { return n.Look == Unreached })
	add(s.current, "this step", func(n *Node) bool { return n.Current })
	return append(entries, p.remarks...)
}

// footer wraps the legend and the caption to a width in characters.
func (p *Picture) footer(s signs, width int) (legend, caption []string) {
	for _, paragraph := range p.Caption {
		caption = append(caption, wrap(strings.Fields(paragraph), " ", width)...)
	}
	return wrap(p.legend(s), " · ", width), caption
}
