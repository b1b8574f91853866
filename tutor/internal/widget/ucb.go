package widget

import (
	"fmt"
	"math"
	"slices"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Choice gives the node whose choice matters at a step of MCTS, and the child
// that this iteration goes through, if it has got that far.
func Choice(f *trace.Frame) (chooser, chosen *trace.Node) {
	switch {
	case f.At.Parent == nil:
		return f.At, nil
	case f.Kind == trace.Select || f.Kind == trace.Expand:
		return f.At.Parent, f.At
	}
	return f.Root, f.At.Ancestry()[1]
}

// DrawUCB draws a pane of a node's children by UCB1 or, where chance decides or
// the search is over, by visits.
func DrawUCB(c canvas.Canvas, f *trace.Frame, chooser, chosen *trace.Node) {
	where := chooser.Name()
	if chooser.Parent == nil {
		where = "the root"
	}
	title, header := "UCB1 at "+where, []string{"  move", "visits", "won", "mean", "+ explore", "= UCB1"}
	var rows []ucbRow
	switch {
	case chooser.Role() == trees.Average:
		title, header = "Chance at "+where, []string{"  outcome", "visits", "odds", "share"}
		draws := 0 // a node's first visit is its own rollout, and draws no child
		for _, child := range chooser.ByVisits() {
			draws += child.Visits
		}
		for _, child := range chooser.ByVisits() {
			share := float64(child.Visits) / float64(draws)
			rows = append(rows, ucbRow{child, []string{odds(child), fixed(share)}, share})
		}
	case f.Kind == trace.Finish:
		title, header = "Visits at "+where, header[:4]
		for _, child := range chooser.ByVisits() {
			rows = append(rows, ucbRow{child, []string{won(child), fixed(child.Won() / float64(child.Visits))}, float64(child.Visits)})
		}
	default:
		for _, candidate := range chooser.Candidates() {
			cells := []string{won(candidate.Node), fixed(candidate.Mean), fixed(candidate.Explore), fixed(candidate.Score())}
			rows = append(rows, ucbRow{candidate.Node, cells, candidate.Score()})
		}
	}
	inside := c.Pane(title+", "+explain.Counted(chooser.Visits, "visit"), false).Sub(0, 0, c.Width()-3, c.Height()-2)
	if chooser.Role() != trees.Average {
		c.Footer(canvas.Styled(canvas.Dim, "won and mean are for "+chooser.Mover()))
	}
	drawUCBRows(inside, header, rows, chosen, len(chooser.Children())-len(rows))
}

type ucbRow struct {
	node  *trace.Node
	cells []string
	bar   float64
}

func fixed(x float64) string { return fmt.Sprintf("%.2f", x) }

func won(n *trace.Node) string { return explain.Decimals(1).Number(math.Round(n.Won()*10) / 10) }

func drawUCBRows(c canvas.Canvas, header []string, rows []ucbRow, chosen *trace.Node, untried int) {
	if chosen != nil && chosen.Visits == 0 {
		rows, untried = slices.Insert(rows, 0, ucbRow{node: chosen, cells: []string{"new"}}), untried-1
	}
	room, hidden := max(c.Height()-1, 2), 0
	if len(rows) > room || len(rows) == room && untried > 0 {
		if i := slices.IndexFunc(rows, func(row ucbRow) bool { return row.node == chosen }); i >= room-1 {
			rows[room-2] = rows[i]
		}
		rows, hidden = rows[:room-1], len(rows)-room+1
	}
	table, longest := [][]canvas.Span{Row(canvas.Dim, header...)}, 0.0
	for _, row := range rows {
		style, pointer := canvas.Quiet, "  "
		if row.node == chosen {
			style, pointer = canvas.Accent|canvas.Bold, "▶ "
		}
		table = append(table, Row(style, append([]string{pointer + row.node.Name(), explain.Count(row.node.Visits)}, row.cells...)...))
		longest = max(longest, row.bar)
	}
	end := DrawTable(c, table)
	for i, row := range rows {
		if width := min(c.Width()-end-1, 24); width >= 4 {
			c.Bar(end+1, i+1, width, table[i+1][0].Style&^canvas.Bold, row.bar/longest)
		}
	}
	var rest []canvas.Text
	if hidden > 0 {
		rest = append(rest, canvas.Styled(canvas.Dim, "and "+explain.Count(hidden)+" more"))
	}
	if untried > 0 {
		rest = append(rest, canvas.Styled(canvas.Dim, explain.Count(untried)+" not yet tried"))
	}
	c.Write(2, len(table), c.Join(", ", rest...))
}
