package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// plainNode is a node of a tree that events simply change, one after another.
type plainNode struct {
	parent   *plainNode
	move     games.Move
	children []*plainNode
	best     *plainNode
	state    State
	value    trees.Value
	hasValue bool
	window   trees.Window
	skipped  int
	visits   int
	total    float64
}

// replay steps forward through a search, and writes down each step.
type replay struct {
	deepens                bool
	root, at               *plainNode
	sampled                []*plainNode
	nodes, leaves, cutoffs int
	steps                  []string
}

func replayed(t *testing.T, s setup.Setup, nodeLimit int) []string {
	t.Helper()
	r := replay{deepens: s.Options().Deepens()}
	if _, err := s.Search(t.Context(), trees.Watch{Observe: r.observe, NodeLimit: nodeLimit}); err != nil {
		t.Fatal(err)
	}
	return r.steps
}

func (r *replay) add(parent *plainNode, move games.Move) {
	r.at = &plainNode{parent: parent, move: move}
	if r.nodes++; parent == nil {
		r.root, r.at.move = r.at, 0
	} else {
		parent.children = append(parent.children, r.at)
	}
}

func (r *replay) observe(e *trees.Event) {
	if e.Kind >= trees.Given {
		r.observeSampling(e)
		return
	}
	switch e.Kind {
	case trees.Began:
		r.at, r.sampled = nil, nil
	case trees.Entered:
		r.add(r.at, e.Move)
		r.at.state, r.at.window = Open, e.Window
		r.step(Enter)
	case trees.Evaluated:
		r.add(r.at, e.Move)
		r.at.state, r.at.window, r.at.value, r.at.hasValue = Done, e.Window, e.Value, true
		r.leaves++
		r.step(Evaluate)
	case trees.Probed:
		if e.Flag {
			r.at.value, r.at.hasValue = e.Value, true
		}
		r.step(Probe)
	case trees.Sorted:
		r.step(Sort)
	case trees.BackedUp:
		child := r.at
		child.state, child.value, r.at = Done, e.Value, child.parent
		if r.at.value, r.at.hasValue = e.Running, true; e.Flag {
			r.at.best = child
		}
		r.step(BackUp)
	case trees.Tightened:
		r.at.window = e.Window
		r.step(Tighten)
	case trees.CutOff:
		r.at.skipped = e.Count
		r.cutoffs++
		r.step(Cutoff)
	case trees.Returned:
		if r.at.state, r.at.value = Done, e.Value; r.deepens {
			r.step(EndPass)
		}
	}
}

func (r *replay) observeSampling(e *trees.Event) {
	if len(r.steps) == 0 && e.Kind != trees.Given {
		r.at = r.root
		r.step(Begin)
	}
	if r.at == r.root && (e.Kind == trees.Expanded || e.Kind == trees.Simulated) {
		r.step(Select) // an iteration that stays at the root still shows the phase
	}
	switch e.Kind {
	case trees.Given:
		var parent *plainNode
		if e.Node >= 0 {
			parent = r.sampled[e.Node]
		}
		r.add(parent, e.Move)
		r.at.visits, r.at.total, r.sampled = e.Count, e.Total, append(r.sampled, r.at)
	case trees.Selected:
		r.at = r.sampled[e.Node]
		r.step(Select)
	case trees.Expanded:
		r.add(r.sampled[e.Node], e.Move)
		r.sampled = append(r.sampled, r.at)
		r.step(Expand)
	case trees.Simulated:
		r.leaves++
		r.step(Simulate)
		r.steps[len(r.steps)-1] += fmt.Sprint(e.Moves, e.Total)
	case trees.Credited:
		r.sampled[e.Node].visits, r.sampled[e.Node].total = e.Count, e.Total
	case trees.Iterated:
		r.step(Credit)
		r.steps[len(r.steps)-1] += fmt.Sprint(e.Scale)
		r.at = r.root
	}
}

func (r *replay) step(kind Kind) {
	var path []games.Move
	for node := r.at; node.parent != nil; node = node.parent {
		path = slices.Insert(path, 0, node.move)
	}
	var out strings.Builder
	fmt.Fprintln(&out, kind, path, r.nodes, r.leaves, r.cutoffs)
	r.write(&out, r.root)
	r.steps = append(r.steps, out.String())
}

func (r *replay) write(out *strings.Builder, n *plainNode) {
	children := n.children
	if r.sampled != nil {
		fmt.Fprint(out, "(", n.move, n.visits, n.total)
		children = slices.SortedFunc(slices.Values(children), func(a, b *plainNode) int { return int(a.move) - int(b.move) })
	} else {
		fmt.Fprint(out, "(", n.move, n.state, n.hasValue, n.value, n.window, n.skipped)
	}
	for _, child := range children {
		if r.write(out, child); child == n.best {
			out.WriteString("*")
		}
	}
	out.WriteString(")")
}

// written gives a frame in the replay's words.
func written(f *Frame) string {
	var out strings.Builder
	fmt.Fprintln(&out, f.Kind, f.At.Path(), f.Nodes, f.Leaves, f.Cutoffs)
	writeNode(&out, f.Root)
	switch f.Kind {
	case Simulate:
		fmt.Fprint(&out, f.Rollout, f.Reward)
	case Credit:
		fmt.Fprint(&out, f.Scale)
	}
	return out.String()
}

func writeNode(out *strings.Builder, n *Node) {
	children := slices.DeleteFunc(slices.Clone(n.Children()), func(child *Node) bool { return !child.Reached() })
	var best *Node
	if n.frame.Sampled {
		fmt.Fprint(out, "(", n.Move, n.Visits, n.Total)
		slices.SortFunc(children, func(a, b *Node) int { return int(a.Move) - int(b.Move) })
	} else {
		fmt.Fprint(out, "(", n.Move, n.State, n.HasValue, n.Value, n.Window(), n.Skipped())
		best = n.BestChild()
		// Events mark the likeliest outcome of an average, and frames mark none.
		for _, child := range children {
			if left, ok := child.Left(); n.Role() == trees.Average && ok && left <= n.frame.Step && (best == nil || child.Odds > best.Odds) {
				best = child
			}
		}
	}
	for _, child := range children {
		if writeNode(out, child); child == best {
			out.WriteString("*")
		}
	}
	out.WriteString(")")
}
