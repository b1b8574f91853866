package check

import (
	"fmt"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// parting finds the first step of the right search that the program is known
// to have taken otherwise, and says what each did.
func (f *fault) parting(t *trace.Trace) (step int, text string) {
	end := t.Frame(t.Steps() - 1)
	switch {
	case f.trouble != nil:
		return f.partingInTrouble(end)
	case f.faults.evaluated:
		return f.partingAtNode(end, f.expected().evaluated, f.evaluated, "read")
	case f.faults.value:
		return f.partingInValue(end)
	case f.faults.best:
		return f.partingInMove(end)
	}
	return f.partingAtNode(end, f.expected().generated, f.generated, "generated")
}

func (f *fault) name(path []games.Move) string { return clip(f.Tree.at(path).ID) }

func (f *fault) partingInTrouble(end *trace.Frame) (int, string) {
	if f.suspect != nil {
		if run, err := f.suspect.search(f.trial); err == nil {
			path := f.deadEnds(run)[0].Path
			return max(0, end.Find(path).Entered), fmt.Sprintf("The game is over at %s, so the right search reads its value. Your program gave no answer.", f.name(path))
		}
	}
	return 0, "Your program gave no answer to this case."
}

// partingAtNode explains the first node, in the order of search, that is in
// only one of two lists. did is what the program did to those in its list.
func (f *fault) partingAtNode(end *trace.Frame, want, got []string, did string) (int, string) {
	var path []games.Move
	found := false
	f.Tree.walk(nil, func(n *Node, at []games.Move) {
		if !found && slices.Contains(want, n.ID) != slices.Contains(got, n.ID) {
			path, found = at, true
		}
	})
	if !found {
		stray := got[slices.IndexFunc(got, func(id string) bool { return !slices.Contains(want, id) })]
		return end.Step, fmt.Sprintf("Your program says that it %s %q, but no node has that id.", did, clip(stray))
	}
	// last is the deepest node on the path that the right search enters.
	last, name := end.Find(path), f.name(path)
	for !last.Reached() {
		last = last.Parent
	}
	reason, isLeaf := last.Leaf()
	why := "the depth is spent"
	if reason == trees.GameOver {
		why = "the game is over"
	}
	switch lastName := f.name(last.Path()); {
	case slices.Contains(want, f.Tree.at(path).ID) && isLeaf:
		return last.Entered, fmt.Sprintf("The right search reads %s, where %s. Your program never %s it.", name, why, did)
	case slices.Contains(want, f.Tree.at(path).ID):
		return last.Entered, fmt.Sprintf("The right search enters %s. Your program never %s it.", name, did)
	case last.Ply == len(path):
		return last.Entered, fmt.Sprintf("Your program %s %s. The right search goes on below it: the game is not over, and there is depth left.", did, name)
	case isLeaf:
		return last.Entered, fmt.Sprintf("The right search stops at %s, where %s. Your program went on and %s %s.", lastName, why, did, name)
	default:
		return cutoffOf(end.Trace, last), fmt.Sprintf("The right search cuts off at %s. Your program went on and %s %s.", lastName, did, name)
	}
}

func cutoffOf(t *trace.Trace, node *trace.Node) int {
	for step, more := t.NextMark(node.Entered); more; step, more = t.NextMark(step) {
		if t.Frame(step).At.Entered == node.Entered {
			return step
		}
	}
	return node.Entered
}

// partingInValue sees only the program's value at the root, unless a mistake
// fits: that shows where the value first goes wrong.
func (f *fault) partingInValue(end *trace.Frame) (int, string) {
	if visit, found := f.firstWrongValue(); found && len(visit.Path) > 0 {
		node := end.Find(visit.Path)
		want, got := f.numbers(node.Value.Number, visit.Value.Number)
		step, _ := node.Left()
		return step, fmt.Sprintf("In the right search, %s returns %s. With this mistake it returns %s.", f.name(visit.Path), want, got)
	}
	want, got := f.numbers(f.right.Value, f.value)
	return end.Step, fmt.Sprintf("The right search gives %s the value %s. Your program gave it %s.", f.name(nil), want, got)
}

// firstWrongValue finds the first node to return, in the diagnosed search, with
// another value than the exact one of the right search.
func (f *fault) firstWrongValue() (first mistakes.Visit, found bool) {
	if f.suspect == nil {
		return first, false
	}
	run, err := f.suspect.search(f.trial)
	if err != nil || !f.sameValue(run.Value) {
		return first, false
	}
	for _, visit := range run.Visits {
		right, entered := f.right.At(visit.Path)
		isBelow := len(visit.Path) > len(first.Path) && slices.Equal(visit.Path[:len(first.Path)], first.Path)
		if entered && right.Value.Bound == trees.Exact && !trees.Tied(right.Value.Number, visit.Value.Number) && (!found || isBelow) {
			first, found = visit, true
		}
	}
	return first, found
}

func (f *fault) partingInMove(end *trace.Frame) (int, string) {
	best := f.name([]games.Move{f.right.Best})
	if !f.choseMove() {
		return end.Step, fmt.Sprintf("The right search chooses %s. Your program chose none of the root's moves.", best)
	}
	path := []games.Move{games.Move(f.best)}
	want, got := f.numbers(f.right.Value, f.worth(path[0]))
	text := fmt.Sprintf("Your program chose %s, which is worth %s, but %s is worth %s.", f.name(path), got, best, want)
	chosen := end.Find(path)
	if chosen.Value.Bound != trees.Exact && trees.Tied(chosen.Value.Number, f.right.Value) {
		text += fmt.Sprintf(" The %s that %s returns is only a bound.", explain.Number(chosen.Value.Number), f.name(path))
	}
	// The two part once both moves have been searched.
	step, _ := end.Find([]games.Move{max(path[0], f.right.Best)}).Left()
	return step, text
}
