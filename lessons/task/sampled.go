package task

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

const scoreDecimals explain.Decimals = 2

// playedMove asks which move MCTS, or the hybrid, plays in the end.
func playedMove(t *trace.Trace, at Path) (*Task, error) {
	result, err := t.Result()
	if err != nil {
		return nil, err
	}
	if len(at) > 0 || !result.HasBest {
		return nil, errors.New("MCTS plays a move only at the root, and only on a player's turn")
	}
	task := &Task{
		Ask: "Which move does the search play?", Trace: t, Reveal: t.Steps() - 1, veiled: true,
		Hints: []string{"MCTS plays the move that it visited most, and it visits most the move whose rollouts went best."},
	}
	visits := map[games.Move]int{}
	for _, move := range result.Moves {
		visits[move.Move] = move.Visits
	}
	return picking(task, t.Frame(0).Root.Children(), Path{result.Best}, func(picked Path) (Verdict, error) {
		move, got := t.Frame(0).Find(picked), visits[picked[0]]
		proved := result.Check != nil && result.Check.Verdict != trees.Unrefuted
		switch right := picked[0] == result.Best; {
		case proved && right:
			return Verdict{Right: true, Text: fmt.Sprintf("The search plays %s, and it was alpha-beta that decided.", Name(move)), At: picked}, nil
		case proved:
			return Verdict{Text: fmt.Sprintf("Alpha-beta has proved something here, and the search does not play %s.", Name(move)), At: picked}, nil
		case got == visits[result.Best]:
			return Verdict{Right: true, Text: fmt.Sprintf("%s gets %s, and no move gets more.", opening(move), explain.Counted(got, "visit")), At: picked}, nil
		}
		return Verdict{Text: fmt.Sprintf("%s gets %s. Another move gets more.", opening(move), explain.Counted(got, "visit")), At: picked}, nil
	}), nil
}

func nextSampled(t *trace.Trace, step, next int, right Path) (*Task, error) {
	from := right[:len(right)-1]
	parent, ok := find(t.Frame(step), from)
	if !ok || parent.Role() == trees.Average {
		return nil, errors.New("the next node is drawn by chance, so it cannot be told")
	}
	task := &Task{
		Ask: fmt.Sprintf("Which child of %s does MCTS go to next?", Name(parent)), Trace: t, Step: step, Reveal: next, Focus: from,
		Hints: []string{
			"An untried move comes first. If there is none, the highest UCB1 wins: mean + c × √(ln N / n), with N the parent's visits and n the child's.",
			fmt.Sprintf("The mean is from the side of whoever chooses, here %s. Of two children with like means, the less visited gets the bigger bonus.", parent.Mover()),
		},
	}
	return picking(task, parent.Children(), right, func(path Path) (Verdict, error) {
		then := t.Frame(next)
		return judgeSelection(then.Find(path), then.At), nil
	}), nil
}

func judgeSelection(picked, right *trace.Node) Verdict {
	verdict := Verdict{At: picked.Path()}
	if right.Visits == 0 {
		verdict.Right = picked.Visits == 0
		verdict.Text = either(verdict.Right, opening(picked)+" has never been tried, and untried moves come first.", "UCB1 is not asked while a move is still untried.")
		return verdict
	}
	candidates := picked.Parent.Candidates()
	mine := candidateOf(picked)
	said := fmt.Sprintf("%s scores %s", opening(picked), sum(mine))
	if verdict.Right = candidates[0].Score()-mine.Score() <= 1e-9; verdict.Right {
		verdict.Text = said + ", and no child scores more."
		return verdict
	}
	leads := func(score func(trace.Candidate) float64) bool {
		return !slices.ContainsFunc(candidates, func(c trace.Candidate) bool { return score(c) > score(mine) })
	}
	switch {
	case leads(func(c trace.Candidate) float64 { return c.Mean }):
		verdict.Text = "It has the best mean, but that is only half of UCB1. " + said + ", and a less visited child gets a bigger bonus."
	case leads(func(c trace.Candidate) float64 { return 1 - c.Mean + c.Explore }):
		verdict.Text = fmt.Sprintf("That is the pick if wins are counted for the other side. %s chooses here, and for %s it scores only %s.", explain.Capital(picked.Parent.Mover()), picked.Parent.Mover(), sum(mine))
		verdict.Mistake = mistakes.MaxMinSwapped
	default:
		verdict.Text = said + ". Another child scores more."
	}
	return verdict
}

func candidateOf(node *trace.Node) trace.Candidate {
	for _, candidate := range node.Parent.Candidates() {
		if candidate.Node == node {
			return candidate
		}
	}
	return trace.Candidate{}
}

func sum(c trace.Candidate) string {
	// Rounded parts need not add up to the rounded sum.
	hundredths, equals := func(x float64) float64 { return math.Round(100 * x) }, "="
	places := scoreDecimals
	if hundredths(c.Mean)+hundredths(c.Explore) != hundredths(c.Score()) {
		places, equals = places+1, "≈"
	}
	return fmt.Sprintf("mean %s + bonus %s %s %s", places.Number(c.Mean), places.Number(c.Explore), equals, scoreDecimals.Number(c.Score()))
}

// UCB1 asks for a visited node's UCB1 score at a step of MCTS, to two decimals.
func UCB1(t *trace.Trace, step int, at Path) (*Task, error) {
	frame := t.Frame(step)
	node, ok := find(frame, at)
	if !ok || !frame.Sampled || node.Parent == nil || node.Visits == 0 || node.Parent.Role() == trees.Average {
		return nil, errors.New("only a move that MCTS has visited has a UCB1 score")
	}
	c, chooser := candidateOf(node), node.Parent.Mover()
	task, err := Figures(t, step, fmt.Sprintf("What is the UCB1 score of %s, to two decimals?", Name(node)), Blank{
		Label: "UCB1", Right: c.Score(), Within: 0.015, Why: fmt.Sprintf("%s scores %s.", opening(node), sum(c)),
		Slips: []Slip{
			{Number: c.Mean, Text: "That is the mean alone. Add the bonus for exploring."},
			{Number: c.Explore, Text: "That is the bonus alone. Add the mean."},
			{Number: 1 - c.Mean + c.Explore, Text: fmt.Sprintf("That counts the other side's wins. The mean is for %s, who chooses here.", chooser), Mistake: mistakes.MaxMinSwapped},
			{Number: c.Mean + c.Explore/math.Sqrt(math.Ln10), Text: "That uses the logarithm to base 10. UCB1 takes the natural one, ln."},
			{Number: c.Mean + c.Explore/t.Setup().Options().C, Text: "That leaves c out of the bonus."},
		},
	})
	if err == nil {
		task.Focus, task.Hints = at, []string{
			fmt.Sprintf("It is mean + c × √(ln N / n), with c = %g, N = %d and n = %d.", t.Setup().Options().C, node.Parent.Visits, node.Visits),
			fmt.Sprintf("The mean for %s is %s, and ln %d is %s.", chooser, scoreDecimals.Number(c.Mean), node.Parent.Visits, explain.Decimals(3).Number(math.Log(float64(node.Parent.Visits)))),
		}
	}
	return task, err
}
