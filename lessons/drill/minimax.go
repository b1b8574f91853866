package drill

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// catches sets a tree to be filled in, if a mistake would change its root's value.
func (g *generator) catches(name mistakes.Name, tree *textbook.Node, algorithm trees.Algorithm) (*Problem, error) {
	t, err := g.search(tree, algorithm)
	if err != nil {
		return nil, err
	}
	mistake, _ := mistakes.Find(name)
	run, err := mistake.Search(t.Setup().Position(), t.Setup().Options())
	if err == nil && trees.Tied(run.Value, lastFrame(t).Root.Value.Number) {
		err = errDull
	}
	if err != nil {
		return nil, err
	}
	return whole(t)
}

func (g *generator) values() (*Problem, error) {
	return g.catches(mistakes.MaxMinSwapped, g.tree(twoLevels, threeWide, fourRagged), trees.Minimax)
}

// odds are those of a chance node's children. All give averages that end within
// two decimals.
var odds = [][]float64{{0.5, 0.5}, {0.25, 0.75}, {0.2, 0.8}, {0.1, 0.9}, {0.4, 0.6}, {0.5, 0.25, 0.25}, {0.2, 0.3, 0.5}}

// expectimax has MAX over chance, and from level 2 MIN under that.
func (g *generator) expectimax() (*Problem, error) {
	const mostLeaves = 12
	leaf := func() *textbook.Node {
		return &textbook.Node{Value: float64(2 * (g.IntN(11) - 4*(g.level/Levels))), HasValue: true}
	}
	root, algorithm := &textbook.Node{Kind: games.Max}, trees.Expectimax
	for range 2 + g.level%2 {
		chance, shares := &textbook.Node{Kind: games.Chance}, odds[g.IntN(len(odds))]
		for _, i := range g.Perm(len(shares)) {
			child := leaf()
			if g.level == 2 || g.level == 3 && g.IntN(3) > 0 {
				child, algorithm = &textbook.Node{Kind: games.Min, Children: []*textbook.Node{leaf(), leaf()}}, trees.Expectiminimax
			}
			child.Probability, chance.Children = shares[i], append(chance.Children, child)
		}
		root.Children = append(root.Children, chance)
	}
	if len(leavesOf(root)) > mostLeaves {
		return nil, errDull
	}
	return g.catches(mistakes.UnweightedAverage, root, algorithm)
}

// cutting searches a tree in which alpha-beta cuts off: from level 2, at both a
// MAX node and a MIN node.
func (g *generator) cutting(shapes ...shape) (*trace.Trace, error) {
	t, err := g.search(g.tree(shapes...), trees.AlphaBeta)
	if err != nil {
		return nil, err
	}
	roles := map[trees.Role]bool{}
	for _, node := range nodesWhere(lastFrame(t).Root, func(n *trace.Node) bool { return n.Reached() && n.Skipped() > 0 }) {
		roles[node.Role()] = true
	}
	// With ties kept, a value that was clamped to a bound never passes it, and so
	// only a node just above the leaves can cut off.
	o := t.Setup().Options()
	if len(roles) == 0 || len(roles) < min(g.level, 2) && (o.Ties != trees.TiesKeep || o.Fail != trees.FailHard) {
		return nil, errDull
	}
	return t, nil
}

func (g *generator) pruned() (*Problem, error) {
	t, err := g.cutting(twoLevels, threeWide, fourRagged)
	if err != nil {
		return nil, err
	}
	problem, err := single(task.Pruned(t, nil))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, leaf := range nodesWhere(lastFrame(t).Root, func(n *trace.Node) bool { return isLeaf(n) && !n.Reached() }) {
		names = append(names, leaf.Name())
	}
	problem.Question = "Cross out every leaf that is never read."
	problem.Answer = fmt.Sprintf("Never read: %s. %s", strings.Join(names, ", "), problem.Answer)
	return problem, nil
}

func (g *generator) exam() (*Problem, error) {
	t, err := g.cutting(twoLevels, threeNarrow, threeWide)
	if err != nil {
		return nil, err
	}
	return whole(t)
}

// window asks at a node with a finite bound, and from level 2 with two.
func (g *generator) window() (*Problem, error) {
	t, err := g.search(g.tree(threeNarrow, threeWide, fourRagged), trees.AlphaBeta)
	if err != nil {
		return nil, err
	}
	candidates := nodesWhere(lastFrame(t).Root, func(n *trace.Node) bool {
		if !n.Reached() || isLeaf(n) || n.Ply < max(g.level, 2) {
			return false
		}
		noAlpha, noBeta := math.IsInf(n.EntryWindow().Alpha, 0), math.IsInf(n.EntryWindow().Beta, 0)
		return !noAlpha && !noBeta || g.level == 1 && noAlpha != noBeta
	})
	if len(candidates) == 0 {
		return nil, errDull
	}
	node := candidates[g.IntN(len(candidates))]
	problem, err := single(task.Window(t, node.Path(), task.Entering))
	if err != nil {
		return nil, err
	}
	problem.Tasks[0].Step = 0 // in a drill she does the whole search herself
	problem.Answer = windowText(node) + ". " + problem.Answer
	return problem, nil
}

func windowText(node *trace.Node) string {
	return fmt.Sprintf("α = %s, β = %s", explain.Number(node.EntryWindow().Alpha), explain.Number(node.EntryWindow().Beta))
}

// order needs a tree that the best order makes cheaper by two leaves or more.
func (g *generator) order() (*Problem, error) {
	t, err := g.search(g.tree(twoLevels, threeNarrow, threeWide), trees.AlphaBeta)
	if err != nil {
		return nil, err
	}
	problem, err := single(task.BestOrder(t))
	if err != nil {
		return nil, err
	}
	if lastFrame(t).Leaves-lastFrame(problem.solved).Leaves < 2 {
		return nil, errDull
	}
	problem.Question += " How many is that?"
	problem.Answer += " Other orders may do as well."
	return problem, nil
}

// rangeOfX needs a leaf that x decides about; from level 2, not one of its siblings.
func (g *generator) rangeOfX() (*Problem, error) {
	t, err := g.search(g.tree(twoLevels, threeNarrow, threeWide), trees.AlphaBeta)
	if err != nil {
		return nil, err
	}
	leaves := nodesWhere(lastFrame(t).Root, isLeaf)
	pair := g.Perm(len(leaves))[:2]
	x, target := leaves[slices.Min(pair)], leaves[slices.Max(pair)]
	if g.level > 1 && x.Parent == target.Parent || !x.Reached() {
		return nil, errDull
	}
	asked, err := task.Range(t, x.Path(), target.Path())
	if err != nil {
		return nil, errDull
	}
	problem, err := single(asked, nil)
	if err == nil {
		problem.Question, _, _ = strings.Cut(asked.Ask, " Type")
	}
	return problem, err
}
