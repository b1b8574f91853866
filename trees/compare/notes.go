package compare

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/trees/explain"
)

// Notes are the sentences that go under the table, the most important first.
func (t Table) Notes() []string {
	var notes, tooBig []string
	add := func(when bool, note string) {
		if when {
			notes = append(notes, note)
		}
	}
	_, verdict := t.Verdict()
	add(verdict != "", verdict)
	if u := t.Uniform; u.Plies > 0 {
		add(true, fmt.Sprintf("Knuth and Moore's minimum, for b = %d and d = %d: b^⌈d/2⌉ + b^⌊d/2⌋ − 1 = %s.",
			u.Branching, u.Plies, explain.Counted(u.Minimum(), "leaf")))
	}
	for _, row := range t.Rows {
		switch {
		case row.Status == TooBig:
			tooBig = append(tooBig, row.Label)
		case row.Status == Failed:
			add(true, fmt.Sprintf("%s failed: %v.", row.Label, row.Err))
		case row.Status == Done && !sameQuestion(t.Rows[0], row):
			add(true, fmt.Sprintf("%s %s, so its answer may differ.", row.Label, t.difference(row)))
		}
	}
	add(tooBig != nil, fmt.Sprintf("Too big for --limit %d, in nodes or in sorting: %s.", t.Plan.Limit, strings.Join(tooBig, "; ")))
	baseline, ok := t.Baseline()
	add(ok && t.Rows[0].Status == TooBig, "Savings are measured against "+baseline.Label+", since minimax is too big.")
	add(t.Plan.Base.Traits().HasChance, "Under minimax and alpha-beta, chance plays as MIN.")
	add(t.beatsOracle(), "Best first is not the least work here: a move that is good enough to cut off may have a smaller subtree than the best one.")
	return notes
}

// beatsOracle reports whether an ordering alone took fewer nodes than best first.
func (t Table) beatsOracle() bool {
	best := t.Rows[len(orders)]
	for _, row := range t.Rows[1:len(orders)] {
		if best.Status == Done && row.Status == Done && row.Nodes < best.Nodes {
			return true
		}
	}
	return false
}

func (t Table) difference(row Row) string {
	own, base := row.question(), t.Rows[0].question()
	switch {
	case row.Setup.Options().Algorithm.Samples():
		return "estimates a mean reward"
	case own.roles != base.roles:
		return "takes averages"
	case own.depth != base.depth:
		return fmt.Sprintf("searched to depth %d", own.depth)
	}
	return "values the leaves differently"
}
