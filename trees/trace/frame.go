package trace

import (
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// Kind is what a step does. It is the "event" of --format trace.
type Kind string

// The steps of the depth-first searches, those of MCTS, and the last of any.
const (
	Enter    Kind = "enter"
	Evaluate Kind = "evaluate"
	Probe    Kind = "table"
	Sort     Kind = "sort"
	BackUp   Kind = "backup"
	Tighten  Kind = "bound"
	Cutoff   Kind = "cutoff"
	EndPass  Kind = "pass"

	Begin    Kind = "start"
	Select   Kind = "select"
	Expand   Kind = "expand"
	Simulate Kind = "simulate"
	Credit   Kind = "update"

	Finish Kind = "done"
)

// Frame is the state of a search just after one step. It builds its nodes as
// they are asked for, and so is not safe for concurrent use.
type Frame struct {
	Trace *Trace
	Step  int
	Kind  Kind
	// At is the node that the search is at.
	Root, At *Node
	// Child is the child of At that has just returned, at a BackUp, Tighten or
	// Cutoff.
	Child *Node
	// Nodes, Leaves and Cutoffs count the work up to here.
	Nodes, Leaves, Cutoffs int

	// Pass is the depth-first pass shown, unless Sampled.
	Pass Pass
	// Sampled is set if the tree shown is that of MCTS.
	Sampled bool
	// Iteration counts from 1; it is 0 before the first.
	Iteration int
	// Scale is how rewards map to 0..1 at this step.
	Scale trees.Scale
	// Rollout and Reward are the iteration's, from its Simulate step on.
	Rollout []games.Move
	Reward  float64

	roles    [3]trees.Role
	position games.Position
	// standing is the node that position is at.
	standing *Node
	written  bool
	// entered counts the visits entered by this step.
	entered int32
	// stats and members are the moments whose statistics, and whose nodes, the
	// MCTS tree shows.
	stats, members moment
}

// Frame gives the state after a step, which is kept within the trace. With no
// step recorded yet, it shows the root about to be entered.
func (t *Trace) Frame(step int) *Frame {
	f := &Frame{Trace: t, Step: t.known(int32(min(step, never))), position: t.setup.Position()}
	f.Root = &Node{frame: f, number: none, State: Waiting, Entered: none}
	f.At, f.standing = f.Root, f.Root
	_, f.written = f.position.(games.Written)
	algorithm := t.setup.Options().Algorithm
	switch at := int32(f.Step); {
	case t.isSampled(at):
		f.roles = trees.Roles(trees.MCTS, f.position)
		f.showIteration(at)
	case t.visits.count > 0:
		if algorithm == trees.Hybrid {
			algorithm = trees.AlphaBeta
		}
		f.roles = trees.Roles(algorithm, f.position)
		f.showPass(at)
	default:
		f.roles, f.Kind = trees.Roles(algorithm, f.position), Begin
	}
	if t.isFinish(int32(f.Step)) {
		f.Kind, f.At, f.Child = Finish, f.Root, nil
	}
	return f
}

// Written reports whether the tree is one that somebody wrote down. Such a tree
// has all its nodes from the start; a game's grows as it is expanded.
func (f *Frame) Written() bool { return f.written }

// Prunes reports whether the tree shown has α and β.
func (f *Frame) Prunes() bool { return !f.Sampled && f.Trace.setup.Options().Algorithm.Prunes() }

// Find follows moves from the root as far as the tree goes at this step.
func (f *Frame) Find(path []games.Move) *Node {
	node := f.Root
	for _, move := range path {
		children := node.Children()
		i := slices.IndexFunc(children, func(child *Node) bool { return child.Move == move })
		if i < 0 {
			break
		}
		node = children[i]
	}
	return node
}

func (f *Frame) showPass(step int32) {
	t := f.Trace
	f.entered = t.enteredBy(step)
	f.Nodes, f.Leaves, f.Cutoffs = int(f.entered), t.leavesAmong(f.entered), countUpTo(&t.cutoffs, step)
	if f.Iteration = t.iterations.count; f.Iteration > 0 {
		f.Nodes += t.Nodes() - t.visits.count
		f.Leaves += f.Iteration
	}
	passes := t.Passes()
	i := t.passes.countWhile(func(p *pass) bool { return p.root < f.entered }) - 1
	if t.isFinish(step) && i > 0 && !passes[i].Finished {
		i-- // the answer is that of the last whole pass
	}
	f.Pass = passes[i]
	root := t.passes.at(i).root
	f.Root.showVisit(root, t.visit(root), trees.Window{Alpha: math.Inf(-1), Beta: math.Inf(1)})
	if t.isFinish(step) {
		return
	}
	var number int32
	f.Kind, number = t.locate(step)
	f.At = f.Find(t.pathTo(number))
	if f.Kind == BackUp || f.Kind == Tighten || f.Kind == Cutoff {
		f.At, f.Child = f.At.Parent, f.At
	}
}

func (t *Trace) pathTo(number int32) []games.Move {
	var path []games.Move
	for v := t.visit(number); v.parent != none; v = t.visit(v.parent) {
		path = append(path, v.move)
	}
	slices.Reverse(path)
	return path
}

// goTo moves the frame's one position to a node.
func (f *Frame) goTo(node *Node) games.Position {
	for f.standing != node && f.standing.Ply >= node.Ply {
		f.position.Undo()
		f.standing = f.standing.Parent
	}
	if f.standing != node {
		node.spendsDepth = f.goTo(node.Parent).Play(node.Move)
		f.standing = node
	}
	return f.position
}
