package task

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/trace"
)

// halfLine is all numbers below or above an edge.
type halfLine struct {
	edge            float64
	above, withEdge bool
}

func (h halfLine) has(x float64) bool {
	return x == h.edge && h.withEdge || x != h.edge && x > h.edge == h.above
}

func (h halfLine) String() string {
	return either(h.above, either(h.withEdge, "≥", ">"), either(h.withEdge, "≤", "<")) + " " + explain.Number(h.edge)
}

var halfLineText = regexp.MustCompile(`^\s*[xX]?\s*(<=|=<|≤|<|>=|=>|≥|>)([^<>=≤≥]+)$`)

func readHalfLine(typed string) (halfLine, error) {
	match := halfLineText.FindStringSubmatch(plaintext.Narrow(typed))
	if match == nil {
		return halfLine{}, errors.New("write a sign and a number, such as <3 or >=7")
	}
	number, err := ReadNumber(match[2])
	sign := match[1]
	return halfLine{number.Number, slices.Contains([]string{">", ">=", "=>", "≥"}, sign), sign != "<" && sign != ">"}, err
}

var errNoRange = errors.New("the values of x that prune that leaf are not one range with one end")

// unknown is a written tree in which one leaf is x.
type unknown struct {
	setup     setup.Setup
	x, target Path
}

func (u unknown) with(x float64) (setup.Setup, error) {
	tree, _ := textbook.Tree(u.setup.Position())
	leaf := tree
	for _, move := range u.x {
		leaf = leaf.Children[move]
	}
	leaf.Value = x
	return u.setup.WithText(tree.Text())
}

func (u unknown) prunes(x float64) (bool, error) {
	s, err := u.with(x)
	if err != nil {
		return false, err
	}
	run, err := mistakes.Right(s.Position(), s.Options())
	_, read := run.At(u.target)
	return !read, err
}

// solve searches with x at, between and beyond the other leaves. Alpha-beta only
// compares, so no other x can behave differently.
func (u unknown) solve(others []float64) (found halfLine, err error) {
	last, err := u.prunes(others[0] - 1)
	if highest, errHighest := u.prunes(others[len(others)-1] + 1); highest == last {
		return found, errors.Join(err, errHighest, errNoRange)
	}
	changes := 0
	for i, edge := range others {
		next := edge + 1
		if i+1 < len(others) {
			next = (edge + others[i+1]) / 2
		}
		at, errAt := u.prunes(edge)
		after, errAfter := u.prunes(next)
		if err = errors.Join(err, errAt, errAfter); at != last || after != at {
			found, changes = halfLine{edge, after, at}, changes+either(after == last, 2, 1)
		}
		last = after
	}
	if err == nil && changes != 1 {
		err = errNoRange
	}
	return found, err
}

// Range calls one leaf of a written tree x, and asks for which x another is pruned.
func Range(t *trace.Trace, x, target Path) (*Task, error) {
	root, err := searched(t, nil)
	if err != nil {
		return nil, err
	}
	if err := prunesWrittenTree(t); err != nil {
		return nil, err
	}
	tree, _ := textbook.Tree(t.Setup().Position())
	others := otherLeaves(tree, x)
	if all := leavesWhere(root, func(*trace.Node) bool { return true }); !holds(all, x) || !holds(all, target) || slices.Equal(x, target) || len(others) == 0 {
		return nil, errors.New("this needs two different leaves, and one that is finite")
	}
	slices.Sort(others)
	u := unknown{t.Setup(), x, target}
	right, err := u.solve(slices.Compact(others))
	if err != nil {
		return nil, err
	}
	example := right.edge + either(right.above, 0.5, -0.5)
	pruning, err := u.with(example)
	if err != nil {
		return nil, err
	}
	t = trace.Record(context.Background(), pruning)
	task := &Task{
		Kind: GiveValue, Ask: fmt.Sprintf("For which x is %s pruned? Type a range, such as <3 or >=7.", Name(finished(t, target))),
		Trace: t, Reveal: t.Steps() - 1, Blanks: []string{"x"}, Tags: []Tag{{At: x, Value: "x"}, {At: target, Sign: "?"}},
		Hints: []string{
			"Try a very low x, and a very high one. Then find the number that x is compared with.",
			sentences(fmt.Sprintf("Things change at x = %s.", explain.Number(right.edge)), tieRule(t.Setup().Options())),
		},
		solve: fixed(Answer{Typed: []string{right.String()}}),
	}
	task.judge = func(answer Answer) (Verdict, error) {
		given, err := readHalfLine(append(slices.Clip(answer.Typed), "")[0])
		if err != nil {
			return Verdict{}, err
		}
		if given == right {
			return Verdict{Right: true, Text: fmt.Sprintf("It is pruned when x %s. With x = %s, as drawn, %s", right, explain.Number(example), whyMarks(finished(t, nil)))}, nil
		}
		return u.refute(given, right)
	}
	return task, nil
}

// otherLeaves lists the finite leaves but the one at a path; with nil, all of them.
func otherLeaves(node *textbook.Node, but Path) (values []float64) {
	if len(node.Children) == 0 && but == nil && !math.IsInf(node.Value, 0) {
		return []float64{node.Value}
	}
	for i, child := range node.Children {
		var rest Path
		if len(but) > 0 && int(but[0]) == i {
			rest = but[1:]
		}
		values = append(values, otherLeaves(child, rest)...)
	}
	return values
}

// refute answers a wrong range with an x for which it fails.
func (u unknown) refute(given, right halfLine) (Verdict, error) {
	tries := []float64{right.edge + 1, right.edge - 1, right.edge + 0.5, right.edge - 0.5, right.edge, given.edge, (given.edge + right.edge) / 2}
	x := tries[max(slices.IndexFunc(tries, func(x float64) bool { return given.has(x) != right.has(x) }), 0)]
	s, err := u.with(x)
	if err != nil {
		return Verdict{}, err
	}
	target, options := finished(trace.Record(context.Background(), s), u.target), s.Options()
	verdict := either(isPruned(target), missedCutoff, needlessCutoff)(target, options)
	verdict.Text = fmt.Sprintf("Try x = %s. %s", explain.Number(x), verdict.Text)
	if given.edge == right.edge && given.above == right.above {
		verdict.Mistake = mistakes.OtherTieRule
		verdict.Text = fmt.Sprintf("The number and the direction are right. But what happens at x = %s itself? %s", explain.Number(x), tieRule(options))
	}
	return verdict, nil
}
