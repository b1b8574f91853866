package task

import (
	"errors"
	"fmt"
	"math"

	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// Moment is when in a node's search α and β are asked for.
type Moment uint8

// Leaving is after the node's last child has returned.
const (
	Entering Moment = iota
	Leaving
)

func (m Moment) of(node *trace.Node) trees.Window {
	if m == Entering {
		return node.EntryWindow()
	}
	return node.Window()
}

// Window asks for α and β at a node. The search stops before the nearest of those
// bounds has been set, so that neither can be copied from the screen.
func Window(t *trace.Trace, at Path, moment Moment) (*Task, error) {
	node, err := searched(t, at)
	if err != nil {
		return nil, err
	}
	if !t.Setup().Options().Algorithm.Prunes() {
		return nil, errors.New("only alpha-beta has α and β")
	}
	right := moment.of(node)
	task := &Task{
		Kind: GiveWindow, Ask: fmt.Sprintf("What are α and β as the search %s %s?", either(moment == Entering, "enters", "leaves"), Name(node)),
		Trace: t, Step: node.Entered, Reveal: leaving(t, node), Focus: at, Blanks: []string{"α", "β"},
		Hints: []string{
			"α is the most that MAX can already make sure of on the way here, and β the least that MIN can. They start at -inf and +inf.",
			whence(node, trees.Maximise, moment),
		},
		solve: fixed(Answer{Typed: []string{Typed(right.Alpha), Typed(right.Beta)}}),
	}
	if moment == Entering {
		task.Step, task.Reveal = beforeBounds(node), node.Entered
	}
	task.judge = func(answer Answer) (Verdict, error) {
		numbers, err := readBlanks(answer, task.Blanks)
		if err != nil {
			return Verdict{}, err
		}
		return judgeWindow(t, finished(t, at), moment, numbers[0], numbers[1]), errors.Join(numbers[0].tooRough(right.Alpha), numbers[1].tooRough(right.Beta))
	}
	return task, nil
}

// beforeBounds is the last step before the later of a node's two bounds came up.
func beforeBounds(node *trace.Node) int {
	step := -1
	for _, role := range []trees.Role{trees.Maximise, trees.Minimise} {
		if setter := node.BoundSetter(role); setter != nil {
			left, _ := setter.Left()
			step = max(step, left-1)
		}
	}
	if step < 0 {
		return max(node.Entered-1, 0)
	}
	return step
}

func judgeWindow(t *trace.Trace, node *trace.Node, moment Moment, alpha, beta Number) Verdict {
	is := func(w trees.Window) bool { return alpha.Is(w.Alpha) && beta.Is(w.Beta) }
	right, at, options := moment.of(node), node.Path(), t.Setup().Options()
	why := sentences(whence(node, trees.Maximise, moment), whence(node, trees.Minimise, moment))
	switch {
	case is(right):
		return Verdict{Right: true, Text: why, At: at}
	case moment == Leaving && is(movedFirst(node)):
		return Verdict{Right: true, Text: "That holds if the bound moves before the test for a cutoff, as some books have it. plywalk tests first. " + why, At: at}
	case is(trees.Window{Alpha: right.Beta, Beta: right.Alpha}):
		return Verdict{Text: "You have them the wrong way round: α is MAX's floor, and β is MIN's ceiling.", Mistake: mistakes.MaxMinSwapped, At: at}
	case moment == Entering && is(node.Window()):
		return Verdict{Text: fmt.Sprintf("Those are the bounds as the search leaves %s. On entering, nothing below it has been read.", Name(node)), At: at}
	case moment == Leaving && is(node.EntryWindow()):
		return Verdict{Text: fmt.Sprintf("Those are the bounds that %s starts with. Then %s moves %s with each better child.", Name(node), node.Mover(), either(maximises(node), "α", "β")), At: at}
	}
	for mistake, run := range suspects(t, windowMistakes) {
		if visit, ok := run.At(at); ok && (moment == Entering && is(visit.Window) || moment == Leaving && is(visit.Final)) {
			return blame(mistake, firstOtherWindow(node, run), options)
		}
	}
	if !alpha.Is(right.Alpha) {
		return Verdict{Text: sentences(either(beta.Is(right.Beta), "β is right, but α is not.", "Start with α."), "Only a MAX node on the path from the root can raise it, with a child that has already returned."), At: at}
	}
	return Verdict{Text: "α is right, but β is not. Only a MIN node on the path from the root can lower it, with a child that has already returned.", At: at}
}

// movedFirst is the last window of a search that moves its bound before it tests
// for a cutoff.
func movedFirst(node *trace.Node) trees.Window {
	window := node.Window()
	if _, leaf := node.Leaf(); leaf {
		return window
	}
	if maximises(node) {
		window.Alpha = max(window.Alpha, node.Unclamped().Number)
	} else {
		window.Beta = min(window.Beta, node.Unclamped().Number)
	}
	return window
}

// firstOtherWindow is the highest node on the way here that a wrong run enters
// with another window.
func firstOtherWindow(node *trace.Node, run mistakes.Run) *trace.Node {
	for _, above := range node.Ancestry() {
		if visit, _ := run.At(above.Path()); visit.Window != above.EntryWindow() {
			return above
		}
	}
	return node
}

// whence says where a node's α (for Maximise) or β comes from.
func whence(node *trace.Node, role trees.Role, moment Moment) string {
	letter, side, now, entered := "α", "MAX", moment.of(node).Alpha, node.EntryWindow().Alpha
	if role == trees.Minimise {
		letter, side, now, entered = "β", "MIN", moment.of(node).Beta, node.EntryWindow().Beta
	}
	setter := node.BoundSetter(role)
	switch {
	case now != entered:
		return fmt.Sprintf("%s moves %s to %s itself.", opening(node), letter, explain.Number(now))
	case setter == nil || math.IsInf(now, 0):
		return fmt.Sprintf("%s is still %s: no %s node above has made sure of anything.", letter, explain.Number(now), side)
	}
	return fmt.Sprintf("%s = %s was set at %s, when %s returned.", letter, explain.Number(now), Name(setter.Parent), Name(setter))
}
