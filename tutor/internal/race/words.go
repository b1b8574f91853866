package race

import (
	"fmt"
	"math"
	"strings"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/compare"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
)

var sideNames = [2]string{"left", "right"}

// motto says in a few words how a search picks its next move.
func motto(o trees.Options) string {
	if o.Algorithm.Samples() {
		return "samples moves by rollouts"
	}
	return map[trees.Order]string{
		trees.OrderNone:      "tries moves as they are listed",
		trees.OrderHeuristic: "tries promising moves first",
		trees.OrderEval:      "tries the best-looking one first",
		trees.OrderBest:      "tries the best move first",
		trees.OrderWorst:     "tries the worst move first",
		trees.OrderRandom:    "tries moves in a random order",
	}[o.Order]
}

// orderAbout follows a search's name in a sentence.
func orderAbout(s setup.Setup) string {
	switch o := s.Options(); o.Order {
	case trees.OrderHeuristic:
		return "sorts by a cheap guess: " + s.Game().Heuristic
	case trees.OrderEval:
		return "sorts moves by the evaluation of the positions that they lead to"
	case trees.OrderBest:
		return "is told the true values to sort by, the ideal that real orderings aim at"
	case trees.OrderWorst:
		return "is told the true values and sorts them backwards, to show the worst case"
	default:
		return motto(o)
	}
}

const (
	aboutOrdering = "Alpha-beta skips moves that cannot matter, and finds that out sooner when good moves come first."
	aboutPruning  = "Minimax reads every leaf. Alpha-beta skips the moves that cannot change the answer."
	aboutTable    = "A table remembers each position searched, so one that is reached again by other moves need not be searched twice."
	aboutDeepen   = "Deepening searches to depth 1, 2, 3 and so on, each pass starting with the last one's best move. All passes are counted."
)

// lesson names what differs between two searches, and says why it matters.
func lesson(sides [2]setup.Setup) (title, text string) {
	a, b := sides[0].Options(), sides[1].Options()
	either := func(algorithm trees.Algorithm) bool { return a.Algorithm == algorithm || b.Algorithm == algorithm }
	switch {
	case a.Algorithm.Samples() || b.Algorithm.Samples():
		return "Sampling", "MCTS adds one node an iteration and plays a rollout from it, so its nodes cost more and its answer is an estimate."
	case either(trees.Minimax) && either(trees.AlphaBeta):
		return "Pruning", aboutPruning
	case a.Algorithm != b.Algorithm:
		return "Two algorithms", fmt.Sprintf("Left is %s and right is %s. One that averages must read every outcome.", a.Algorithm.Title(), b.Algorithm.Title())
	case a.Deepens() != b.Deepens() && a.Table != b.Table:
		return "Deepening and a table", "Each pass of deepening leaves its best moves in the table, and the next tries them first. All passes are counted."
	case a.Deepens() != b.Deepens():
		return "Iterative deepening", aboutDeepen
	case a.Table != b.Table:
		return "Transposition table", aboutTable
	case a.Order != b.Order && !a.Algorithm.Prunes():
		return "Move ordering", explain.Capital(a.Algorithm.Title()) + " prunes nothing, so the order of its moves cannot save it any work."
	case a.Order != b.Order:
		sorted := 1
		if b.Order == trees.OrderNone {
			sorted = 0
		}
		return "Move ordering", fmt.Sprintf("%s %s %s.", aboutOrdering, explain.Capital(sideNames[sorted]), orderAbout(sides[sorted]))
	case a.Ties != b.Ties && a.Algorithm.Prunes():
		return "Ties", "With ties pruned, a node stops once its value equals the bound. With ties kept, it stops only beyond it."
	case a.Fail != b.Fail && a.Algorithm.Prunes():
		return "Fail soft and hard", "Failing hard clamps a node's value to its window. Failing soft returns the best value seen."
	}
	return "Result", "Press m for another move ordering on the side with the heavy border, a for another algorithm, or tab to change sides."
}

// outcome says who won a race that is over, and whether the answers agree.
func outcome(rows [2]compare.Row) string {
	for side, row := range rows {
		switch row.Status {
		case compare.Done:
		case compare.Failed:
			return fmt.Sprintf("The %s search failed: %v.", sideNames[side], row.Err)
		case compare.TooBig:
			return fmt.Sprintf("The %s search is too big to record, and stops after %s. [ lowers the depth.", sideNames[side], explain.Counted(row.Nodes, "node"))
		default:
			return "Searching…"
		}
	}
	winner := 1
	if rows[0].Nodes < rows[1].Nodes {
		winner = 0
	}
	less, more := rows[winner].Nodes, rows[1-winner].Nodes
	work := fmt.Sprintf("%s visits %s instead of %s, %s fewer", explain.Capital(sideNames[winner]),
		explain.Counted(less, "node"), explain.Count(more), compare.Percent(1-float64(less)/float64(more)))
	if less == more {
		work = "Both visit " + explain.Counted(less, "node")
	}
	return work + answers(rows)
}

func answers(rows [2]compare.Row) string {
	value := explain.Number(rows[0].Value.Number)
	switch agreement := compare.Agree(rows[0], rows[1]); agreement {
	case compare.SameMove:
		return fmt.Sprintf(", for the same answer: %s, worth %s.", rows[0].BestName(), value)
	case compare.SameValue:
		return fmt.Sprintf(", for the same value, %s.", value)
	case compare.TiedMoves:
		return fmt.Sprintf(". Left picks %s and right %s, which tie at %s.", rows[0].BestName(), rows[1].BestName(), value)
	case compare.Conflict:
		return fmt.Sprintf(". The values differ, which is a fault: left finds %s, right %s.", answer(rows[0]), answer(rows[1]))
	}
	return fmt.Sprintf(". They ask different questions: left finds %s, right %s.", answer(rows[0]), answer(rows[1]))
}

func answer(row compare.Row) string {
	var notes []string
	if o := row.Setup.Options(); !o.Algorithm.Samples() {
		notes = append(notes, "worth "+explain.Number(row.Value.Number))
		if o.Time > 0 {
			notes = append(notes, fmt.Sprint("at depth ", row.Depth))
		}
	}
	switch {
	case !row.HasBest:
		return explain.Number(row.Value.Number)
	case notes == nil:
		return row.BestName()
	}
	return row.BestName() + " (" + strings.Join(notes, " ") + ")"
}

// about says what a row of the table does.
func about(s setup.Setup) string {
	switch o := s.Options(); {
	case o.Algorithm.Samples():
		return "Its nodes are the tree that it grew, and its leaves are rollouts."
	case o.Deepens() && o.Table:
		return "Each pass leaves its best moves in the table for the next. All passes are counted."
	case o.Deepens():
		return aboutDeepen
	case o.Table:
		return aboutTable
	case !o.Algorithm.Prunes():
		return explain.Capital(o.Algorithm.Title()) + " prunes nothing."
	}
	return "Alpha-beta " + orderAbout(s) + "."
}

// brief writes a count in at most five characters: "9,832", "234k", "4.3M".
func brief(n int) string {
	if n < 10_000 {
		return explain.Count(n)
	}
	amount, units := float64(n)/1000, "kMGT"
	for ; math.Round(amount) >= 1000 && len(units) > 1; units = units[1:] {
		amount /= 1000
	}
	if amount < 9.95 {
		return fmt.Sprintf("%.1f%c", amount, units[0])
	}
	return fmt.Sprintf("%.0f%c", amount, units[0])
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return explain.Count(n) + suffix
}
