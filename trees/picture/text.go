package picture

import (
	"math"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games/plaintext"
)

const textCaptionWidth = 78

var textSigns = signs{max: "▲", min: "▼", chance: "●", best: "━", pruned: "×", current: "[ ]"}

// row is a line of text that is written from left to right.
type row struct {
	strings.Builder
	width int
}

func (r *row) put(x int, text string) {
	r.WriteString(strings.Repeat(" ", max(x-r.width, 0)) + text)
	r.width = max(x, r.width) + columns(text)
}

// stack gives a node's lines, and how far left of its middle each begins. The
// first is the edge's label.
func (p *Picture) stack(n *Node) (lines []string, lead []int) {
	head, rest := n.Value, append([]string{n.Name}, n.Notes...)
	if !n.boxed() {
		sign := [...]string{Max: textSigns.max, Min: textSigns.min, Chance: textSigns.chance}[n.Shape]
		head, rest = strings.Join(present(sign, n.Name, n.Value), " "), []string{strings.Join(n.Notes, " "), n.Under}
	}
	if head == "" {
		head = "□"
	}
	if n.Look == Pruned {
		head += textSigns.pruned
	}
	lines = append([]string{n.Edge, head}, present(rest...)...)
	lead = make([]int, len(lines))
	for i := range lines {
		if lines[i] = p.spelled(lines[i]); i == 0 || n.boxed() {
			lead[i] = max(columns(lines[i])-1, 0) / 2
		}
	}
	if n.Current {
		lines[1] = "[" + lines[1] + "]"
		lead[1]++
	}
	return lines, lead
}

func (p *Picture) spelled(text string) string {
	if p.ASCII {
		return plaintext.ASCII(oneLine(text))
	}
	return oneLine(text)
}

func (p *Picture) textReach(n *Node) (left, right float64) {
	lines, lead := p.stack(n)
	for i, line := range lines {
		left, right = max(left, float64(lead[i])), max(right, float64(columns(line)-lead[i]))
	}
	return left, right
}

func (p *Picture) text() string {
	top, _, depth := ruler{p.textReach, 2, math.Floor}.layOut(p.Root)
	// Each level has its nodes' rows, and then one of lines to their children.
	levels, forks := make([][]*row, depth), make([]row, depth)
	top.each(func(n *placed) {
		for lines, _ := p.stack(n.Node); len(levels[n.level]) < len(lines); {
			levels[n.level] = append(levels[n.level], &row{})
		}
	})
	top.each(func(n *placed) {
		lines, lead := p.stack(n.Node)
		for i, r := range levels[n.level] {
			if i < len(lines) && lines[i] != "" {
				r.put(int(n.x)-lead[i], lines[i])
			} else if i >= len(lines) && slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.absent }) {
				r.put(int(n.x), "│")
			}
		}
		fork(&forks[n.level], n)
	})
	var lines []string
	for level, rows := range levels {
		for _, r := range append(rows, &forks[level]) {
			lines = append(lines, p.spelled(r.String()))
		}
	}
	lines = present(lines...)
	if legend, caption := p.footer(textSigns, textCaptionWidth); len(legend)+len(caption) > 0 {
		lines = append(lines, "", joined(append(legend, caption...), p.spelled, "\n"))
	}
	return strings.Join(lines, "\n") + "\n"
}

// fork draws the lines from a node to its children.
func fork(r *row, n *placed) {
	down, middle := map[int]bool{}, int(n.x)
	first, last, best := middle, middle, -1
	for _, child := range n.children {
		if x := int(child.x); !child.absent {
			down[x], first, last = true, min(first, x), max(last, x)
			if child.Best {
				best = x
			}
		}
	}
	if len(down) == 0 {
		return
	}
	var line strings.Builder
	for x := first; x <= last; x++ {
		arms := 0
		for bit, has := range []bool{x > first, x < last, down[x], x == middle} {
			if has {
				arms |= 1 << bit
			}
		}
		strokes := lightStrokes
		if best >= 0 && x >= min(best, middle) && x <= max(best, middle) {
			strokes = heavyStrokes
		}
		line.WriteRune(strokes[arms])
	}
	r.put(first, line.String())
}

// Box characters by their arms: 1 left, 2 right, 4 down, 8 up.
var lightStrokes, heavyStrokes = []rune(" ───│┐┌┬│┘└┴│┤├┼"), []rune(" ━━━┃┓┏┳┃┛┗┻┃┫┣╋")
