package compare

import (
	"sort"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// Race lines up two recordings of one position. Its clock counts nodes: at tick
// n each side has just entered its n-th, or has finished. It is not safe for
// concurrent use.
type Race struct {
	Sides [2]*trace.Trace
	// ends are the sides' last frames, made when first needed.
	ends [2]*trace.Frame
}

// Length is the last tick that can be shown: once both recordings are complete,
// the one at which both have finished.
func (r *Race) Length() int {
	length := 1
	for _, side := range r.Sides {
		length = max(length, side.Nodes()+1)
	}
	for _, side := range r.Sides {
		if !side.Complete() {
			length = min(length, max(side.Nodes(), 1))
		}
	}
	return length
}

// Step is the step that a side is at, at a tick.
func (r *Race) Step(side, tick int) int {
	t := r.Sides[side]
	if !t.Setup().Options().Algorithm.Samples() {
		return t.StepOfNode(tick - 1)
	}
	return sort.Search(max(t.Steps()-1, 0), func(step int) bool { return t.Frame(step).Nodes >= tick })
}

// Parting is the first tick at which the sides are not at the same node. There
// is none if they never part, or have not yet.
func (r *Race) Parting() (tick int, found bool) {
	a, b := r.Sides[0], r.Sides[1]
	if a.Setup().Options().Algorithm.Samples() || b.Setup().Options().Algorithm.Samples() {
		return r.partingByFrames()
	}
	shared := a.SharedStart(b)
	goesOn := func(t *trace.Trace) bool { return t.Nodes() > shared }
	return shared + 1, goesOn(a) && (goesOn(b) || finished(b)) || goesOn(b) && finished(a)
}

// partingByFrames is for MCTS, which parts from any other search within a few
// nodes, and from its own kind as soon as a rollout differs.
func (r *Race) partingByFrames() (tick int, found bool) {
	const mostTicks = 500
	for tick = 1; tick <= min(r.Length(), mostTicks); tick++ {
		a, b := r.Sides[0].Frame(r.Step(0, tick)).At, r.Sides[1].Frame(r.Step(1, tick)).At
		for a.Parent != nil && b.Parent != nil && a.Move == b.Move {
			a, b = a.Parent, b.Parent
		}
		if a.Parent != nil || b.Parent != nil {
			return tick, true
		}
	}
	return 0, false
}

func finished(t *trace.Trace) bool {
	result, err := t.Result()
	return t.Complete() && err == nil && result.Stop == trees.Finished
}

// Skips reports whether a side is known never to enter the node that these moves
// lead to. With deepening, it speaks of the last pass.
func (r *Race) Skips(side int, path []games.Move) bool {
	t := r.Sides[side]
	if r.ends[side] == nil || r.ends[side].Trace != t {
		r.ends[side] = t.Frame(t.Steps() - 1)
	}
	node := r.ends[side].Find(path)
	if node.Ply == len(path) && node.Reached() {
		return false
	}
	return finished(t) || !t.Setup().Options().Deepens() && !r.ends[side].Sampled && node.State != trace.Waiting && node.State != trace.Open
}
