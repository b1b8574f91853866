package edit

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/whatif"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

func (t *treePane) Height(_, available int) int { return min(max(available/2, 7), 10) }

func (t *treePane) Draw(c canvas.Canvas) {
	focus := t.host.Focus()
	title := "Edit " + focus.Name()
	if t.ranges.Value != nil {
		title += ": what if it were x?"
	}
	inside := c.Pane(title, true).Inset(1, 0)
	c.Footer(t.Summary()...)
	if t.Typing() {
		var line canvas.Canvas
		if line, inside = inside.CutTop(1); t.entry == nil {
			t.saving.Draw(line)
		} else {
			_, rest := line.CutLeft(line.Put(0, 0, canvas.Accent, "New "+t.entry.what+": "))
			t.entry.Draw(rest)
		}
	}
	switch {
	case t.ranges.Value != nil:
		t.drawRanges(inside, t.ranges.Value, focus.Position().Score())
	case t.ranges.Err != nil:
		inside.Paragraph(0, canvas.Styled(canvas.Plain, "Type a number to change this leaf. ").Add(canvas.Dim, "Here "+t.ranges.Err.Error()+"."))
	case t.ranges.Running():
		inside.Put(0, 0, canvas.Dim, "Trying other values…")
	default:
		inside.Paragraph(0, canvas.Styled(canvas.Plain, "k makes this node MAX, MIN or chance, and I adds a leaf below it. "+
			"M swaps MAX and MIN throughout, and R makes this node the root. Select a leaf to see which of its values would change the search."))
	}
}

func (t *treePane) drawRanges(c canvas.Canvas, ranges *whatif.LeafRanges, now float64) {
	result, _ := t.host.Player().Trace().Result()
	root := t.host.Player().Trace().Setup().Position()
	stays := func(what, is string, r whatif.Range) canvas.Text {
		return canvas.Styled(canvas.Plain, what+" stays "+is+" for ").Add(canvas.Notable, rangeText(r)).Add(canvas.Plain, ". ")
	}
	text := stays("The root's value", explain.Number(result.Value.Number), ranges.Value)
	if result.HasBest {
		text = append(text, stays("The best move", root.MoveName(result.Best), ranges.Best)...)
	}
	if _, c = c.CutTop(c.Paragraph(0, text)); !t.host.Player().Frame().Prunes() || c.Height() == 0 {
		return
	}
	prunings := ranges.Prunings
	at := slices.IndexFunc(prunings, func(p whatif.Pruning) bool { return p.Contains(now) })
	first := max(min(at-c.Height()/2, len(prunings)-c.Height()), 0)
	shown, width := prunings[first:min(first+c.Height(), len(prunings))], 0
	for _, pruning := range shown {
		width = max(width, c.Measure(rangeText(pruning.Range)))
	}
	for y, pruning := range shown {
		style := canvas.Quiet
		if first+y == at {
			style = canvas.Plain | canvas.Bold
			c.Put(0, y, canvas.Accent, "▶")
		}
		c.Put(2, y, style, c.Pad(rangeText(pruning.Range), width)+"  prunes "+unreadText(root, pruning.Unread))
	}
	if first > 0 {
		c.Put(0, 0, canvas.Dim, "…")
	}
	if first+len(shown) < len(prunings) {
		c.Put(c.Width()-1, len(shown)-1, canvas.Dim, "…")
	}
}

func rangeText(r whatif.Range) string {
	less := map[bool]string{true: " ≤ ", false: " < "}
	switch noLow, noHigh := math.IsInf(r.Low, -1), math.IsInf(r.High, 1); {
	case noLow && noHigh:
		return "every x"
	case r.Low == r.High:
		return "x = " + edgeText(r.Low)
	case noLow:
		return "x" + less[r.WithHigh] + edgeText(r.High)
	case noHigh:
		return "x" + map[bool]string{true: " ≥ ", false: " > "}[r.WithLow] + edgeText(r.Low)
	}
	return edgeText(r.Low) + less[r.WithLow] + "x" + less[r.WithHigh] + edgeText(r.High)
}

// edgeText writes 10/3 as such, since 3.3333 lies on the wrong side of it.
func edgeText(x float64) string {
	if short, _ := strconv.ParseFloat(explain.Number(x), 64); short != x {
		for denominator := 2.0; denominator <= 1000; denominator++ {
			if numerator := math.Round(x * denominator); numerator/denominator == x {
				return explain.Number(numerator) + "/" + explain.Number(denominator)
			}
		}
		return strconv.FormatFloat(x, 'g', 8, 64)
	}
	return explain.Number(x)
}

// unreadText names the highest nodes of which no leaf is read.
func unreadText(p games.Position, unread []int) string {
	var names []string
	var visit func()
	visit = func() {
		node := p.(games.Written)
		first, count := node.Leaves()
		from, _ := slices.BinarySearch(unread, first)
		to, _ := slices.BinarySearch(unread, first+count)
		switch {
		case to-from == count:
			names = append(names, node.Label())
		case to > from:
			for _, move := range p.Moves(nil) {
				p.Play(move)
				visit()
				p.Undo()
			}
		}
	}
	if visit(); names == nil {
		return "nothing"
	}
	return strings.Join(names, ", ")
}
