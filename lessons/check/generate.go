package check

import (
	"math/rand/v2"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
)

// designed holds small trees that each put one thing to the test. An inner
// node's own value is written as in max=5[…], and is otherwise 0.
var designed = []struct {
	depth int
	tree  string
}{
	{1, "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"},
	{1, "[[1], [2]]"},
	{1, "[[1, 2]]"},
	// Values below 0, and averages that are not whole.
	{1, "[[-2, -1], [-4, -3]]"},
	{1, "[[1, 1], [1, 2]]"},
	{2, "[[[[-1], [-2]]], [[[-3]]]]"},
	// Ties: a true one, one that is only a bound, and one at MAX.
	{1, "[[2], [2]]"},
	{1, "[[2], [2, 1]]"},
	{1, "[[2], [2, 3]]"},
	{2, "[[[[2]], [[2], [3]]]]"},
	// Cutoffs: at MIN, at MAX, from far above, and none at all.
	{1, "[[2], [1, 3]]"},
	{2, "[[[[1]], [[2], [3]]]]"},
	{2, "[[2], [[[1, 3]]]]"},
	{2, "[[1, [[[2], [3]]]]]"},
	{3, "[[1, [[[[2], [3]]]]]]"},
	{1, "[[1], [3, 2]]"},
	{1, "[[1], [2], [3]]"},
	// Games that end early, on each side's turn.
	{1, "[1, 2]"},
	{1, "[-1, [-2]]"},
	{2, "[[1], [2]]"},
	{2, "[[[1]], [[2]]]"},
	// Each depth has another best move.
	{1, "[min=1[max=4[min=5[8]]], min=2[max=3[min=6[7]]]]"},
	{2, "[min=1[max=3[min=6[max=8[min=1[2]]]]], min=2[max=4[min=5[max=7[min=3[4]]]]]]"},
	// Several opponents.
	{1, "agents: 3; [[[1, 2]]]"},
	{1, "agents: 3; [[[1, 4]], [[2, 3]]]"},
	{1, "agents: 3; [[[2]], [[1, 3], [4]]]"},
	{1, "agents: 3; [[[1], [2, 3]]]"},
	{1, "agents: 3; [[1], [[2]]]"},
	{2, "agents: 3; [[[[[[1]], [[2]]]]]]"},
	{1, "agents: 4; [[[[1, 2], [3]]], [[[2]]]]"},
	{1, "agents: 4; [[[[max=1[5]]]], [[[max=2[4]]]]]"},
}

func designedCases() ([]Case, error) {
	cases := make([]Case, len(designed))
	for i, design := range designed {
		reading, err := textbook.Game.Read(design.tree, games.Options{})
		if err != nil {
			return nil, err
		}
		written, _ := textbook.Tree(reading.Position)
		cases[i] = Case{Agents: max(written.Agents, 2), Depth: design.depth, Tree: fromWritten(written)}
		cases[i].Tree.letter()
	}
	return cases, nil
}

func fromWritten(written *textbook.Node) *Node {
	node := newNode(written.Value)
	for _, child := range written.Children {
		node.Children = append(node.Children, fromWritten(child))
	}
	return node
}

// grower makes one random tree.
type grower struct {
	random    *rand.Rand
	low, high int
	// endsEarly is the chance that a game is over above the last layer.
	endsEarly float64
}

// valueRanges has narrow ranges for ties, and ranges on each side of 0.
var valueRanges = [][2]int{{0, 3}, {-2, 2}, {-9, 9}, {1, 20}, {-20, -1}, {-50, 50}}

func randomCase(random *rand.Rand) Case {
	c := Case{Agents: []int{2, 2, 2, 3, 3, 4}[random.IntN(6)]}
	c.Depth = 1 + random.IntN(max(2, 6/c.Agents))
	// The tree may stop at the depth limit, short of it, or well past it.
	plies := max(1, c.Agents*c.Depth+[]int{-1, 0, 0, 1, c.Agents, c.Agents}[random.IntN(6)])
	values := valueRanges[random.IntN(len(valueRanges))]
	g := grower{random: random, low: values[0], high: values[1], endsEarly: []float64{0, 0, 0.1, 0.25}[random.IntN(4)]}
	c.Tree = g.grow(plies, 3+random.IntN(22))
	c.Tree.letter()
	return c
}

// grow makes a tree with at most so many plies and leaves, and at least a move.
func (g grower) grow(plies, leaves int) *Node {
	node := g.leaf()
	width := min(leaves, []int{1, 2, 2, 2, 3, 3}[g.random.IntN(6)])
	for i := range width {
		if plies == 1 || g.random.Float64() < g.endsEarly {
			node.Children = append(node.Children, g.leaf())
		} else {
			node.Children = append(node.Children, g.grow(plies-1, (leaves+i)/width))
		}
	}
	return node
}

func (g grower) leaf() *Node { return newNode(float64(g.low + g.random.IntN(g.high-g.low+1))) }

// cases lists the designed cases, the instructor's, and then random ones.
func (o Options) cases() ([]Case, error) {
	cases, err := designedCases()
	if err != nil {
		return nil, err
	}
	cases = append(cases, o.Extra...)
	random := rand.New(rand.NewPCG(o.Seed, 0))
	for len(cases) < o.Count+len(o.Extra) {
		cases = append(cases, randomCase(random))
	}
	for i := range cases {
		cases[i].Algorithm = o.Algorithm
	}
	return cases, nil
}
