package searchtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// Parse reads a game, a position and flags parted by spaces.
func Parse(t testing.TB, catalog games.Catalog, game, position, flags string) setup.Setup {
	t.Helper()
	s, err := setup.Parse(catalog, append([]string{game, position}, strings.Fields(flags)...))
	if err != nil {
		t.Fatalf("%s %s %s: %v", game, position, flags, err)
	}
	return s
}

// Scaled is how many random cases to try: fewer in a short run.
func Scaled(cases int) int {
	if testing.Short() {
		return max(cases/8, 1)
	}
	return cases
}

// Tree writes a small random tree of uneven depth. Values repeat, so that there
// are ties; inner nodes have one too; some leaves are won or lost; and some
// subtrees are met twice. It has chance nodes or else infinite leaves.
func Tree(random *rand.Rand, chance bool) string {
	w := treeWriter{random: random, chance: chance, spread: 2 + random.IntN(12), written: map[int][]string{}}
	return w.inner(2+random.IntN(3), pickOne(random, "max", "max", "min"))
}

type treeWriter struct {
	random *rand.Rand
	chance bool
	spread int
	labels int
	// written holds labelled subtrees by height, to be used again.
	written map[int][]string
}

func pickOne[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (w *treeWriter) number() int { return w.random.IntN(w.spread) - w.spread/2 }

func (w *treeWriter) node(height int, kind string) string {
	switch roll := w.random.IntN(40); {
	case height > 0 && roll < 5 && w.written[height] != nil:
		return pickOne(w.random, w.written[height]...)
	case height > 0 && roll < 35:
		w.labels++
		label := fmt.Sprintf("N%d:", w.labels)
		text := label + w.inner(height, kind)
		w.written[height] = append(w.written[height], text)
		return text
	case roll == 39 && !w.chance:
		return pickOne(w.random, "inf", "-inf")
	case roll%7 == 0:
		return fmt.Sprintf("%s=%d", pickOne(w.random, "won", "lost"), w.number())
	}
	return fmt.Sprint(w.number())
}

func (w *treeWriter) inner(height int, kind string) string {
	children := make([]string, pickOne(w.random, 1, 2, 2, 3, 3, 4))
	next := map[string]string{"max": "min", "min": "max"}[kind]
	if next == "" || w.random.IntN(8) == 0 {
		next = pickOne(w.random, "max", "min")
	}
	var shares []int
	total := 0
	if w.chance && w.random.IntN(3) == 0 {
		kind = "chance"
		for range children {
			shares = append(shares, 1+w.random.IntN(4))
			total += shares[len(shares)-1]
		}
	}
	for i := range children {
		if children[i] = w.node(height-1, next); shares != nil {
			children[i] = fmt.Sprintf("%d/%d*%s", shares[i], total, children[i])
		}
	}
	return fmt.Sprintf("%s=%d[%s]", kind, w.number(), strings.Join(children, ", "))
}

// Varied gives a setup an algorithm, and the flags that go with it at random.
func Varied(t testing.TB, s setup.Setup, algorithm trees.Algorithm, random *rand.Rand) setup.Setup {
	t.Helper()
	s = With(t, s, "algo", string(algorithm))
	for _, flag := range [][]string{
		{"order", "none", "none", "none", "heuristic", "eval", "best", "worst", "random"},
		{"ties", "prune", "keep"},
		{"fail", "soft", "hard"},
		{"table", "false", "true"},
		{"deepen", "false", "false", "true"},
		{"min-probability", "0", "0", "0.15"},
		{"iterations", "1", "9", "25"},
		{"c", "0", "0.5", "1.414", "1.414"},
		{"rollout", "random", "random", "heuristic", "eval"},
		{"curve", "none", "none", "none", "square"},
		{"seed", "1", "2", "3", "4"},
	} {
		s = With(t, s, flag[0], pickOne(random, flag[1:]...))
	}
	return s
}

// With sets a flag that is known to be valid.
func With(t testing.TB, s setup.Setup, name, value string) setup.Setup {
	t.Helper()
	changed, err := s.With(name, value)
	if err != nil {
		t.Fatalf("%s --%s %s: %v", s.CommandLine("search"), name, value, err)
	}
	return changed
}

// EachTree calls check with seeded random trees, each under every algorithm.
func EachTree(t testing.TB, catalog games.Catalog, count int, check func(setup.Setup)) {
	t.Helper()
	for seed := range uint64(Scaled(count)) {
		random := rand.New(rand.NewPCG(seed, 0))
		tree, depth := Tree(random, seed%2 == 1), pickOne(random, "", "", "--depth 2", "--depth 3")
		for _, algorithm := range trees.Algorithms() {
			text := tree
			if algorithm == trees.Expectimax {
				text = strings.ReplaceAll(tree, "-inf", "inf") // the two have no average
			}
			check(Varied(t, Parse(t, catalog, "tree", text, depth), algorithm, random))
		}
	}
}

// EachGame calls check with every game under every algorithm, this many times
// each: from a built-in position with few moves, and with a small depth.
func EachGame(t testing.TB, catalog games.Catalog, times int, check func(setup.Setup)) {
	t.Helper()
	const mostMoves = 24
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range catalog {
		var small []setup.Setup
		for _, example := range game.Examples {
			if s := Parse(t, catalog, game.Name, example.Name, ""); len(s.Position().Moves(nil)) <= mostMoves {
				small = append(small, s)
			}
		}
		for range Scaled(times) {
			for _, algorithm := range trees.Algorithms() {
				s := pickOne(random, small...)
				if !s.Traits().NoDepthLimit {
					s = With(t, s, "depth", "2")
				}
				for _, option := range game.Options {
					if option.Reading {
						continue
					} else if option.Kind == games.Choice {
						s = With(t, s, option.Name, pickOne(random, option.Choices...))
					} else if option.Kind == games.Switch {
						s = With(t, s, option.Name, pickOne(random, "false", "true"))
					}
				}
				check(Varied(t, s, algorithm, random))
			}
		}
	}
}
