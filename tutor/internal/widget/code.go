package widget

import (
	"math"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// CodeWidth is the room that [DrawCode] needs.
func CodeWidth(c canvas.Canvas) int {
	return c.Measure("      if v ≤ α: return α") + c.Measure(" α ")
}

// DrawCode draws the running function with its line marked, its variables, and
// the path to the node. It gives the rows used.
func DrawCode(c canvas.Canvas, f *trace.Frame) (rows int) {
	lines := listing(f)
	running := slices.IndexFunc(lines, func(l codeLine) bool { return slices.Contains(l.runs, f.Kind) })
	top := max(running+1-c.Height(), 0)
	for i, l := range lines {
		if i == running {
			c.Put(0, i-top, canvas.Accent|canvas.Bold, "▶")
			indent := len(l.text) - len(strings.TrimLeft(l.text, " "))
			c.Put(2+indent, i-top, canvas.Accent|canvas.Bold, l.text[indent:])
		} else {
			c.Put(2, i-top, canvas.Quiet, l.text)
		}
	}
	rows = len(lines)
	_, rest := c.CutLeft(2)
	facts := variables(f)
	if rows+len(facts)+1 <= c.Height() && len(facts) > 0 {
		rows++
	}
	for _, fact := range facts {
		rest.Write(0, rows, rest.Join("  ", fact...))
		rows++
	}
	if f.At.Parent != nil && rows+1 < c.Height() {
		rows = rest.Paragraph(rows+1, canvas.Styled(canvas.Dim, "path ").Add(canvas.Quiet, PathText(f.At, f.Written())))
	}
	return rows
}

// PathText names the moves to a node: "West › North".
func PathText(n *trace.Node, withRoot bool) string {
	var names []string
	for _, node := range n.Ancestry() {
		if node.Parent != nil || withRoot {
			names = append(names, node.Name())
		}
	}
	return strings.Join(names, " › ")
}

// variables gives rows of the running function's variables.
func variables(f *trace.Frame) (rows [][]canvas.Text) {
	at := f.At
	if f.Sampled || !at.Reached() {
		return nil
	}
	w, v := at.Window(), at.Unclamped().Number
	if !at.HasValue {
		v = [...]float64{trees.Maximise: math.Inf(-1), trees.Minimise: math.Inf(1), trees.Average: 0}[at.Role()]
	} else if at.State == trace.Open {
		v = at.Value.Number
	}
	places := explain.Decimals(2).Telling(v, w.Alpha, w.Beta)
	if f.Child != nil {
		places = places.Telling(v, f.Child.Value.Number)
	}
	is := func(style canvas.Style, name string, value float64) canvas.Text {
		return canvas.Styled(style, name+" = "+places.Number(value))
	}
	values := []canvas.Text{is(canvas.Plain, "v", v)}
	if _, leaf := at.Leaf(); leaf {
		values[0] = is(canvas.Plain, "eval(s)", v)
	}
	if f.Child != nil {
		values = append(values, is(canvas.Plain, "w", f.Child.Value.Number))
	}
	if rows = append(rows, values); f.Child != nil && at.Role() == trees.Average {
		rows = append(rows, []canvas.Text{canvas.Styled(canvas.Chance, "p(m) = "+odds(f.Child))})
	}
	if f.Prunes() {
		rows = append(rows, []canvas.Text{is(canvas.Max, "α", w.Alpha), is(canvas.Min, "β", w.Beta)})
	}
	return rows
}
