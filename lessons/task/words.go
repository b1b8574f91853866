package task

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// Name words a node as a learner sees it, in mid-sentence: "C", "the 4 under C",
// "West > Stop" or "the root".
func Name(node *trace.Node) string {
	written, ok := node.Position().(games.Written)
	switch {
	case !ok && node.Parent == nil:
		return "the root"
	case !ok:
		var moves []string
		for _, above := range node.Ancestry()[1:] {
			moves = append(moves, above.MoveName())
		}
		return strings.Join(moves, " > ")
	case written.Labelled() || node.Parent == nil || len(node.Children()) > 0:
		return node.Name()
	}
	tree, _ := textbook.Tree(node.Parent.Position())
	leaf, alike, place := tree.Children[node.Index], 0, 0
	for i, other := range tree.Children {
		if len(other.Children) == 0 && other.Value == leaf.Value {
			if alike++; i == node.Index {
				place = alike
			}
		}
	}
	switch ordinals := []string{"first", "second", "third", "fourth", "fifth"}; {
	case !leaf.HasValue || place > len(ordinals):
		return node.Name()
	case alike > 1:
		return fmt.Sprintf("the %s %s under %s", ordinals[place-1], explain.Number(leaf.Value), node.Parent.Name())
	}
	return fmt.Sprintf("the %s under %s", explain.Number(leaf.Value), node.Parent.Name())
}

// opening is Name at the start of a sentence. A label or a move keeps its case.
func opening(node *trace.Node) string {
	if rest, ok := strings.CutPrefix(Name(node), "the "); ok {
		return "The " + rest
	}
	return Name(node)
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func maximises(node *trace.Node) bool { return node.Role() == trees.Maximise }

// listed joins words as "a, b and c".
func listed(words []string) string {
	const most = 8
	switch last := len(words) - 1; {
	case last < 1:
		return strings.Join(words, "")
	case last >= most:
		return fmt.Sprintf("%s and %d more", strings.Join(words[:most-1], ", "), len(words)-most+1)
	default:
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
}

// rule says what a node does with its children's values.
func rule(node *trace.Node) string {
	switch {
	case node.Role() == trees.Average:
		return fmt.Sprintf("%s is an average: multiply each child's value by its probability, and add them up.", opening(node))
	case node.Turn() == games.Chance:
		return fmt.Sprintf("This search treats chance at %s as an enemy, who takes the lowest value.", Name(node))
	}
	return fmt.Sprintf("%s moves at %s, and takes the %s value.", explain.Capital(node.Mover()), Name(node), either(maximises(node), "highest", "lowest"))
}

// worth writes "3", "at most 3" or "at least 3".
func worth(value trees.Value) string {
	return map[trees.Bound]string{trees.AtLeast: "at least ", trees.AtMost: "at most "}[value.Bound] + explain.Number(value.Number)
}

// returned lists the children that a finished node heard from.
func returned(node *trace.Node) (children []*trace.Node) {
	for _, child := range node.Children() {
		if child.Reached() && child.HasValue {
			children = append(children, child)
		}
	}
	return children
}

// cutTest writes the test for a cutoff at a node: "v ≤ α".
func cutTest(node *trace.Node, options trees.Options) string {
	if options.Ties == trees.TiesKeep {
		return either(maximises(node), "v > β", "v < α")
	}
	return either(maximises(node), "v ≥ β", "v ≤ α")
}

// limit writes the bound that a node's value is tested against: "α = 3".
func limit(node *trace.Node) string {
	if maximises(node) {
		return "β = " + explain.Number(node.EntryWindow().Beta)
	}
	return "α = " + explain.Number(node.EntryWindow().Alpha)
}

func tieRule(options trees.Options) string {
	return either(options.Ties == trees.TiesKeep,
		"Here ties are kept: a value must pass the bound to prune.",
		"Here ties prune: a value that only equals the bound is enough.")
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
