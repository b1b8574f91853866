package drill

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// leastMargin is how far apart two UCB1 scores are, so that two decimals tell.
const leastMargin = 0.04

// grown draws the counts that so many visits could have left at a node. Each node
// had one rollout of its own, and a node that is not full has one untried move.
func (g *generator) grown(kind games.Turn, visits int) *textbook.Node {
	node := &textbook.Node{Kind: kind, Visits: visits}
	if visits == 0 {
		return node
	}
	shares := []int{0}
	if visits > 1 {
		first := max((visits-1+g.IntN(2))/2, 1)
		shares = []int{first, visits - 1 - first}
	}
	node.Wins = float64(g.IntN(2))
	g.adopt(node, shares)
	return node
}

func (g *generator) adopt(node *textbook.Node, visits []int) {
	for _, share := range visits {
		child := g.grown(opposite(node.Kind), share)
		node.Children, node.Wins = append(node.Children, child), node.Wins+child.Wins
	}
}

func (g *generator) handout() *textbook.Node {
	visits := [Levels][]int{{1, 2 + g.IntN(2)}, {3, 4 + g.IntN(2)}, {1 + g.IntN(2), 3, 3 + g.IntN(2)}}[g.level-1]
	g.Shuffle(len(visits), func(i, j int) { visits[i], visits[j] = visits[j], visits[i] })
	root := &textbook.Node{Kind: games.Max, Results: []float64{float64(g.IntN(2))}}
	for _, share := range visits {
		root.Visits += share
	}
	g.adopt(root, visits)
	label := 'A'
	for queue := []*textbook.Node{root}; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
		queue[0].Label, label = string(label), label+1
	}
	return root
}

// iteration asks for a UCB1 score, each choice on the way down, and the new counts.
func (g *generator) iteration() (*Problem, error) {
	t, err := g.search(g.handout(), trees.MCTS)
	if err != nil {
		return nil, err
	}
	first, err := task.UCB1(t, 0, task.Path{0})
	if err != nil {
		return nil, err
	}
	problem := &Problem{
		Given: "Wins are for whoever moved into the node. UCB1 = mean + c × √(ln N / n), for a node with n visits whose parent has N.",
		Tasks: []*task.Task{first}, solved: t,
	}
	var key []string
	step := 0
	for ; t.Frame(step+1).Kind == trace.Select; step++ {
		scores, err := closeCall(t.Frame(step).Find(t.Frame(step + 1).At.Parent.Path()))
		if err != nil {
			return nil, err
		}
		next, err := task.NextNode(t, step)
		if err != nil {
			return nil, err
		}
		problem.Tasks, key = append(problem.Tasks, next), append(key, scores)
	}
	if step < min(g.level, 2) {
		return nil, errDull
	}
	counts, err := backUp(t, step+1)
	if err != nil {
		return nil, err
	}
	var path []string
	for _, node := range lastFrame(t).Find(counts.Focus).Ancestry() {
		path = append(path, fmt.Sprintf("%s %s/%d", node.Name(), explain.Number(node.Won()), node.Visits))
	}
	problem.Tasks = append(problem.Tasks, counts)
	problem.Question = fmt.Sprintf("Run one iteration of MCTS with c = %s. Give the UCB1 scores at each choice, the node that is added, and the new counts, if its rollout is %s.", t.Setup().Flag("c"), result(t))
	problem.Answer = fmt.Sprintf("%s. %s is added. The path is then %s.", strings.Join(key, ". "), t.Frame(step+1).At.Name(), strings.Join(path, ", "))
	return problem, nil
}

// closeCall writes the scores of a node's children, unless the best two are too close.
func closeCall(node *trace.Node) (string, error) {
	candidates := node.Candidates()
	if candidates[0].Score()-candidates[1].Score() < leastMargin {
		return "", errDull
	}
	var scores []string
	for _, c := range candidates {
		scores = append(scores, fmt.Sprintf("%s %.2f", c.Name(), c.Score()))
	}
	return "At " + node.Name() + ": " + strings.Join(scores, ", "), nil
}

func result(t *trace.Trace) string {
	if tree, _ := textbook.Tree(t.Setup().Position()); tree.Results[0] == 1 {
		return "a win for MAX"
	}
	return "a win for MIN"
}

// backUp asks for the counts of the first two nodes of the path, one of each side.
func backUp(t *trace.Trace, expanded int) (*task.Task, error) {
	added := t.Frame(expanded).At
	var blanks []task.Blank
	for _, before := range added.Ancestry()[1:3] {
		after, name, mover := lastFrame(t).Find(before.Path()), before.Name(), before.Parent.Mover()
		blanks = append(blanks, task.Blank{
			Label: name + " wins", Right: after.Won(), Why: fmt.Sprintf("%s, which %s chose, has %s/%d.", name, mover, explain.Number(after.Won()), after.Visits),
			Slips: []task.Slip{{
				Number: 2*before.Won() + 1 - after.Won(), Mistake: mistakes.MaxMinSwapped,
				Text: fmt.Sprintf("That credits the other side. %s moved into %s, and the rollout is %s.", mover, name, result(t)),
			}},
		}, task.Blank{Label: name + " visits", Right: float64(after.Visits), Wrong: "Every node on the path gains one visit, whoever won."})
	}
	asked, err := task.Figures(t, expanded, fmt.Sprintf("%s is added, and its rollout is %s. What are the new counts?", added.Name(), result(t)), blanks...)
	if err == nil {
		asked.Focus, asked.Reveal = added.Path(), t.Steps()-2
		asked.Hints = []string{"Every node on the path gains a visit. It gains a win too if the player who moved into it has won."}
	}
	return asked, err
}
