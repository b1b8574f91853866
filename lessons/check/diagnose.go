package check

import (
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
)

// farOff is the least that passes for a stand-in for infinity, such as -9999.
const farOff = 999

// suspect is one known-wrong search.
type suspect struct {
	mistakes.Mistake
	form int
	ties trees.Ties
	fail trees.Fail
}

// diagnose finds the one mistake that gives the program's reply to every case.
// If there is none, or more than one, it gives nil.
func diagnose(trials []*trial) *suspect {
	first := trials[0]
	rules, fails := []trees.Ties{first.ties}, []trees.Fail{trees.FailSoft}
	if first.Algorithm.Prunes() {
		// A mistake is still that mistake under the other rule for ties.
		rules, fails = append(rules, first.otherTies().ties), append(fails, trees.FailHard)
	}
	for _, ties := range rules {
		var found []suspect
		for _, mistake := range mistakes.For(first.Algorithm) {
			// This one is about reading a search, and changes no answer.
			if mistake.Name == mistakes.BoundAsValue || mistake.Name == mistakes.OtherTieRule && ties != first.ties {
				continue
			}
			if s, fits := fittingForm(suspect{Mistake: mistake, ties: ties}, fails, trials); fits {
				found = append(found, s)
			}
		}
		if len(found) > 1 {
			return nil
		} else if len(found) == 1 {
			return &found[0]
		}
	}
	return nil
}

func fittingForm(s suspect, fails []trees.Fail, trials []*trial) (suspect, bool) {
	for s.form = range s.Forms() {
		for _, s.fail = range fails {
			if !slices.ContainsFunc(trials, func(t *trial) bool { return !s.explains(t) }) {
				return s, true
			}
		}
	}
	return s, false
}

func (s suspect) search(t *trial) (mistakes.Run, error) {
	options := t.options
	options.Ties, options.Fail = s.ties, s.fail
	return s.SearchForm(s.form, t.root, options)
}

func (s suspect) explains(t *trial) bool {
	run, err := s.search(t)
	if err != nil {
		return false
	}
	// With no move to loop over, a program may take the largest of nothing, or
	// divide by 0.
	ends := t.deadEnds(run)
	if t.trouble != nil {
		return t.trouble.dependsOnCase() && len(ends) > 0
	}
	if !t.readsAs(run) {
		return false
	}
	if t.Algorithm.Averages() && slices.ContainsFunc(ends, func(v mistakes.Visit) bool { return len(v.Path)%t.Agents != 0 }) {
		return true
	}
	standsIn := math.IsInf(run.Value, 0) && t.value*math.Copysign(1, run.Value) >= farOff
	return (!t.hasValue || t.sameValue(run.Value) || standsIn) && s.explainsMove(t, run)
}

func (s suspect) explainsMove(t *trial, run mistakes.Run) bool {
	switch {
	case !run.HasBest:
		return true
	case !t.choseMove():
		// No move beat the value that the loop started from.
		return math.IsInf(run.Value, 0) || run.Value == 0 && s.Name == mistakes.ZeroInitialValue
	}
	move := games.Move(t.best)
	if move == run.Best {
		return true
	}
	// The program may break ties in its own way, if they are true ones.
	chosen, searched := run.At([]games.Move{move})
	best, _ := run.At([]games.Move{run.Best})
	if !searched || !trees.Tied(chosen.Value.Number, best.Value.Number) {
		return false
	}
	tiesAreExact := !t.Algorithm.Prunes() || s.ties == trees.TiesKeep && s.fail == trees.FailSoft && s.Name != mistakes.OtherTieRule
	return tiesAreExact || s.Name == mistakes.BoundAsTie || t.trulyTied(move, run.Best)
}

// deadEnds lists the finished games that a run entered and did not evaluate.
func (t *trial) deadEnds(run mistakes.Run) (ends []mistakes.Visit) {
	for _, visit := range run.Visits {
		if !visit.Leaf && len(t.Tree.at(visit.Path).Children) == 0 {
			ends = append(ends, visit)
		}
	}
	return ends
}

// endsEarly reports whether some game is over above the depth limit.
func (c Case) endsEarly() (found bool) {
	c.Tree.walk(nil, func(n *Node, path []games.Move) {
		found = found || len(n.Children) == 0 && len(path) < c.Agents*c.Depth
	})
	return found
}
