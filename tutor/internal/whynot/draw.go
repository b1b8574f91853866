package whynot

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/whatif"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

func (p *pane) hasFeatures() bool { return !p.host.Player().Frame().Written() }

func (p *pane) Height(width, available int) int {
	if !p.hasFeatures() {
		return 5 + 140/width
	}
	return min(max(available*2/3, 10), 14)
}

func (p *pane) Draw(c canvas.Canvas) {
	found := p.duel.Value
	if err := cmp.Or(p.refusal, p.duel.Err); err != nil || found == nil {
		text := canvas.Styled(canvas.Dim, "Searching…")
		if err != nil {
			text = canvas.Styled(canvas.Plain, "No answer here: "+err.Error()+".")
		}
		c.Pane("Why not?", true).Inset(1, 0).Paragraph(0, text)
		return
	}
	title := "Why not " + p.name(found.mine) + "?"
	if *p.move == p.result.Best {
		title = "Why " + p.name(found.mine) + "?"
	}
	inside := c.Pane(title, true).Inset(1, 0)
	y := inside.Paragraph(0, p.verdict(found))
	inside.Write(0, y, p.lineText(inside, found.mine))
	if _, rest := inside.CutTop(y + 1); p.hasFeatures() && rest.Height() >= 3 {
		widget.DrawTable(rest, p.table(found, rest.Height()))
	}
}

func (p *pane) name(w whatif.Worth) string { return p.searched.Position().MoveName(w.Line[0]) }

func (p *pane) verdict(d *duel) canvas.Text {
	root, traits := p.searched.Position(), p.searched.Traits()
	returned := p.result.Moves[max(slices.IndexFunc(p.result.Moves, func(m trees.RootMove) bool { return m.Move == *p.move }), 0)]
	places := explain.Decimals(4).Telling(d.mine.Value, d.other.Value, returned.Value.Number)
	mine, other, mover, gap := p.name(d.mine), p.name(d.other), traits.MaxName, d.other.Value-d.mine.Value
	if root.Turn() == games.Min {
		mover, gap = traits.MinName, -gap
	}
	var said string
	switch value := places.Number(d.mine.Value); {
	case mine == other && *p.move == p.result.Best:
		said = fmt.Sprintf("%s is the search's choice, worth %s.", mine, value)
	case mine == other:
		said = fmt.Sprintf("%s is worth %s. Other moves will be compared with it.", mine, value)
	case trees.Tied(d.mine.Value, d.other.Value):
		said = fmt.Sprintf("%s truly ties with %s: both are worth %s.", mine, other, value)
		if d.other.Line[0] == p.result.Best {
			said += " Of equal moves, the search keeps the first that it tries."
		}
	default:
		by := map[bool]string{true: "worse", false: "better"}[gap > 0]
		if !math.IsInf(gap, 0) {
			by = places.Number(math.Abs(gap)) + " " + by
		}
		said = fmt.Sprintf("%s is really worth %s: %s for %s than %s, at %s.", mine, value, by, mover, other, places.Number(d.other.Value))
	}
	text := canvas.Styled(canvas.Plain|canvas.Bold, said)
	if returned.Move == *p.move && returned.Value.Bound != trees.Exact {
		text = text.Add(canvas.Plain, " The search had proved only "+places.Value(returned.Value))
		if returned.Value.Number == p.result.Value.Number && !trees.Tied(d.mine.Value, p.result.Value.Number) {
			text = text.Add(canvas.Plain, ", which looks like a tie and is none")
		}
		text = text.Add(canvas.Plain, ".")
	}
	text = text.Add(canvas.Notable, p.forcedEnd(d.mine, mover))
	switch {
	case d.mine.Line[0] == d.other.Line[0], d.other.Winner == games.NoWinner:
		return text
	case d.other.Winner == d.mine.Winner && d.other.Distance == d.mine.Distance:
		return text.Add(canvas.Notable, " The same holds for "+other+".")
	}
	return text.Add(canvas.Notable, p.forcedEnd(d.other, mover))
}

// forcedEnd is a sentence to add, or "" if nobody can force a win after the move.
func (p *pane) forcedEnd(w whatif.Worth, mover string) string {
	traits := p.searched.Traits()
	winner, claim := traits.MaxName, " With %s, %s wins in %s."
	switch w.Winner {
	case games.NoWinner:
		return ""
	case games.MinWon:
		winner = traits.MinName
	}
	if winner != mover && p.searched.Options().Algorithm == trees.Expectimax {
		claim = " After %s, %s could force a win in %s, but expectimax takes it to play by chance."
	}
	return fmt.Sprintf(claim, p.name(w), winner, setup.Depth(w.Distance, traits))
}

// lineText keeps the move that the board shows in sight.
func (p *pane) lineText(c canvas.Canvas, w whatif.Worth) canvas.Text {
	label := "Best play: "
	if w.Averaged {
		label = "Likeliest play: "
	}
	names, first := explain.MoveNames(p.searched.Position(), w.Line), 0
	for first < p.played-1 && c.Measure(label+strings.Join(names[first:p.played], " › "))+6 > c.Width() {
		first++
	}
	text := canvas.Styled(canvas.Dim, label)
	if first > 0 {
		text = text.Add(canvas.Dim, "…")
	}
	for i := first; i < len(names); i++ {
		if i > 0 {
			text = text.Add(canvas.Dim, " › ")
		}
		if i == p.played-1 {
			text = text.Add(canvas.Notable|canvas.Bold, "["+names[i]+"]")
		} else {
			text = text.Add(canvas.Plain, names[i])
		}
	}
	return text
}

// table sets what each feature adds to the two moves side by side, the greatest
// difference first.
func (p *pane) table(d *duel, limit int) [][]canvas.Span {
	type share struct {
		name        string
		mine, other float64
	}
	var shares []share
	var total share
	for i, weight := range p.searched.Options().Weights {
		if s := (share{p.searched.Game().Features[i].Name, weight * d.mine.Features[i], weight * d.other.Features[i]}); weight != 0 && (s.mine != 0 || s.other != 0) {
			shares, total = append(shares, s), share{"sum", total.mine + s.mine, total.other + s.other}
		}
	}
	gap := func(s share) float64 {
		if trees.Tied(s.mine, s.other) {
			return 0
		}
		return s.mine - s.other
	}
	slices.SortStableFunc(shares, func(a, b share) int { return cmp.Compare(math.Abs(gap(b)), math.Abs(gap(a))) })
	deciding := slices.IndexFunc(shares, func(s share) bool { return gap(s)*gap(total) > 0 })
	if room := limit - 2; len(shares) > room {
		rest := share{name: explain.Counted(len(shares)-room+1, "other")}
		for _, s := range shares[room-1:] {
			rest.mine, rest.other = rest.mine+s.mine, rest.other+s.other
		}
		if shares = append(shares[:room-1], rest); deciding >= room-1 {
			deciding = -1
		}
	}
	heading := "adds, at the line's end"
	if d.mine.Averaged || d.other.Averaged {
		heading = "adds, on average"
	}
	if p.searched.Options().Curve != trees.CurveNone {
		total.name, deciding = "sum, before bending", -1
	}
	rows := [][]canvas.Span{widget.Row(canvas.Dim, heading, p.name(d.mine), p.name(d.other), "gap")}
	for i, s := range append(shares, total) {
		style, note := canvas.Quiet, ""
		switch i {
		case deciding:
			style, note = canvas.Notable|canvas.Bold, "◀ decides"
		case len(shares):
			style = canvas.Plain | canvas.Bold
		}
		rows = append(rows, widget.Row(style, s.name, explain.Number(s.mine), explain.Number(s.other), explain.Number(gap(s)), note))
	}
	if d.mine.Line[0] == d.other.Line[0] {
		for i := range rows {
			rows[i] = rows[i][:2]
		}
	}
	return rows
}
