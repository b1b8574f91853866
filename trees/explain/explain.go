// Package explain puts a search into words: one explanation for every step, true
// of that step, with its numbers and in the game's own terms.
package explain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// Explanation is what to say of a step. Labels in it are the user's own text.
type Explanation struct{ Title, Text string }

// Step explains a frame's step.
func Step(f *trace.Frame) Explanation {
	n := newNarrator(f)
	switch f.Kind {
	case trace.Enter:
		return n.enter()
	case trace.Evaluate:
		return say("Leaf", n.arrival(f.At), n.leaf(f.At))
	case trace.Probe:
		return n.probe()
	case trace.Sort:
		return n.sort()
	case trace.BackUp:
		return n.backUp()
	case trace.Tighten:
		return n.tighten()
	case trace.Cutoff:
		return n.cutoff()
	case trace.EndPass:
		return n.endPass()
	case trace.Begin:
		return n.begin()
	case trace.Select:
		return n.selection()
	case trace.Expand:
		return n.expansion()
	case trace.Simulate:
		return n.simulation()
	case trace.Credit:
		return n.credit()
	}
	return n.finish()
}

// narrator holds what every sentence about a frame needs.
type narrator struct {
	*trace.Frame
	options trees.Options
	traits  games.Traits
}

func newNarrator(f *trace.Frame) narrator {
	return narrator{f, f.Trace.Setup().Options(), f.Trace.Setup().Traits()}
}

func say(title string, sentences ...string) Explanation {
	var kept []string
	for _, sentence := range sentences {
		if sentence != "" {
			kept = append(kept, sentence)
		}
	}
	return Explanation{title, strings.Join(kept, " ")}
}

// capital starts a sentence with words of ours; never with a move or a label.
func capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

func pick(when bool, then, otherwise string) string {
	if when {
		return then
	}
	return otherwise
}

// list joins up to three items, and counts the rest.
func list(items []string) string {
	const most = 3
	if len(items) > most+1 {
		items = append(items[:most:most], Count(len(items)-most)+" more")
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// anonymous reports whether a node is a leaf that is drawn as a bare number.
func anonymous(node *trace.Node) bool {
	written, ok := node.Position().(games.Written)
	return ok && !written.Labelled() && node.Over() && node.Parent != nil && node.MoveName() == node.Name()
}

func ordinal(n int) string {
	if words := [...]string{"first", "second", "third", "fourth", "fifth", "sixth"}; n < len(words) {
		return words[n]
	}
	return fmt.Sprintf("no. %d", n+1)
}

// name is how a node is told apart from its siblings.
func (n narrator) name(node *trace.Node) string {
	if anonymous(node) && n.options.Order == trees.OrderNone && !n.options.Deepens() && !n.options.Table {
		return fmt.Sprintf("%s's %s %s", node.Parent.Name(), ordinal(node.Index), pick(allLeaves(node.Parent), "leaf", "child"))
	}
	return node.Name()
}

func allLeaves(node *trace.Node) bool {
	for _, child := range node.Children()[:min(len(node.Children()), 16)] {
		if !child.Over() {
			return false
		}
	}
	return true
}

// it is how a node is spoken of when the search stands on it.
func (n narrator) it(node *trace.Node) string {
	switch {
	case n.Written():
		return n.name(node)
	case node.Parent == nil:
		return "the root"
	}
	return "this position"
}

// at places something at the node that the search stands on.
func (n narrator) at(node *trace.Node) string {
	if n.Written() || node.Parent == nil {
		return "at " + n.it(node)
	}
	return "here"
}

// above places something at an ancestor of node.
func (n narrator) above(ancestor, node *trace.Node) string {
	if n.Written() || ancestor.Parent == nil {
		return "at " + n.it(ancestor)
	}
	return Counted(node.Ply-ancestor.Ply, "level") + " up"
}

// by says how the mover gets to a child: "by going West".
func (n narrator) by(child *trace.Node) string {
	if anonymous(child) {
		return "from " + n.name(child)
	}
	if n.Written() {
		return "by " + strings.Replace(child.Doing(), child.MoveName(), child.Name(), 1)
	}
	return "by " + child.Doing()
}

// option is the word for what a node chooses among.
func (n narrator) option(node *trace.Node) string {
	switch {
	case n.Written():
		return "child"
	case node.Turn() == games.Chance:
		return "outcome"
	}
	return "move"
}

// side names the player with a role.
func (n narrator) side(role trees.Role) string {
	return pick(role == trees.Minimise, n.traits.MinName, n.traits.MaxName)
}

// chooser names who picks at a node that is not averaged.
func (n narrator) chooser(node *trace.Node) string {
	if n.Written() && node.Turn() == games.Chance {
		return "bad luck"
	}
	return node.Mover()
}

func (n narrator) depth(units int) string { return Counted(units, n.traits.DepthUnit) }

// worth words a value with its bound: "exactly 3", "at most 2".
func worth(v trees.Value, d Decimals) string {
	return [...]string{trees.AtLeast: "at least ", trees.AtMost: "at most ", trees.Exact: "exactly "}[v.Bound] + d.Number(v.Number)
}

// isLast reports whether no sibling comes after a child.
func isLast(child *trace.Node) bool {
	siblings := child.Parent.Children()
	return siblings[len(siblings)-1] == child
}
