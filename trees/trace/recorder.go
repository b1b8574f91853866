package trace

import (
	"context"
	"math"
	"unsafe"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

const (
	never = math.MaxInt32
	none  = -1
	// keptKeys is how many of a node's sorted moves are kept with their keys. A
	// node of Amazons has thousands, and nearly all are then pruned.
	keptKeys        = 32
	nodesPerPublish = 1024
)

// visit is all that is kept of a depth-first node. Visits are stored in the
// order in which they were entered, so a subtree is a run of them. A visit's
// window is not kept: it follows from the values that tightened it.
type visit struct {
	// value is what the node returned, and running its parent's value after that.
	value, running float64
	parent         int32
	move           games.Move
	// entered and left are steps: left is the one that backs the value up.
	entered, left       int32
	size                int32
	bound, runningBound trees.Bound
	reason              trees.Reason
	flags               visitFlags
}

type visitFlags uint8

const (
	isLeaf visitFlags = 1 << iota
	wasProbed
	wasSorted
	becameBest
	// thenTightened and thenCutOff say what the parent did after backing it up.
	thenTightened
	thenCutOff
)

func (v *visit) has(flags visitFlags) bool { return v.flags&flags != 0 }

type openVisit struct {
	*visit
	number int32
}

type probe struct {
	node, twin, depth int32
	move              games.Move
	value             trees.Value
	used              bool
}

type sorting struct {
	node, first, count int32
	keyed, promoted    bool
}

// recorder turns events into a Trace.
type recorder struct {
	Trace
	path        []openVisit
	lastLeft    *visit
	leaves      int32
	nextPublish int
	deepens     bool
	sampling    samplingRecorder
	publish     func(*Trace)
	full        bool
	stop        context.CancelFunc
}

func record(ctx context.Context, s setup.Setup, nodeLimit int, publish func(*Trace)) *Trace {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	r := &recorder{Trace: Trace{setup: s}, deepens: s.Options().Deepens(), publish: publish, stop: stop}
	result, err := s.Search(ctx, trees.Watch{Observe: r.observe, NodeLimit: nodeLimit})
	if r.full && result.Stop == trees.Cancelled {
		result.Stop = trees.LimitReached
	}
	trace := r.snapshot()
	trace.finish(result, err)
	return trace
}

func (r *recorder) observe(e *trees.Event) {
	switch e.Kind {
	case trees.Entered:
		r.enter(e)
		if r.visits.count > r.nextPublish {
			r.nextPublish = r.visits.count + min(r.visits.count, nodesPerPublish)
			r.share()
		}
	case trees.Evaluated:
		v := r.enter(e)
		v.value, v.bound, v.reason, v.flags = e.Value.Number, trees.Exact, e.Reason, isLeaf
		r.leaves++
	case trees.BackedUp:
		v := r.leave(e)
		v.running, v.runningBound = e.Running.Number, e.Running.Bound
		if e.Flag {
			v.flags |= becameBest
		}
		r.steps++
	case trees.Tightened:
		r.lastLeft.flags |= thenTightened
		r.steps++
	case trees.CutOff:
		r.lastLeft.flags |= thenCutOff
		*r.cutoffs.add() = r.steps
		r.steps++
	case trees.Probed:
		top := r.path[len(r.path)-1]
		top.flags |= wasProbed
		*r.probes.add() = probe{top.number, int32(e.Node), int32(e.Count), e.Move, e.Value, e.Flag}
		r.steps++
	case trees.Sorted:
		r.sorted(e)
	case trees.Began:
		*r.passes.add() = pass{root: int32(r.visits.count), depth: int32(e.Count)}
	case trees.Returned:
		// Without deepening, the step that leaves the root is the last of all.
		if r.leave(e); r.deepens {
			r.steps++
		}
	default:
		r.sample(e)
	}
}

func (r *recorder) enter(e *trees.Event) *visit {
	if r.visits.count&(chunkSize-1) == 0 {
		*r.leavesBefore.add() = r.leaves
	}
	v := r.visits.add()
	v.move, v.entered, v.left, v.parent = e.Move, r.steps, never, none
	if len(r.path) > 0 {
		v.parent = r.path[len(r.path)-1].number
	}
	r.path = append(r.path, openVisit{v, int32(r.visits.count - 1)})
	r.steps++
	return v
}

func (r *recorder) leave(e *trees.Event) *visit {
	top := r.path[len(r.path)-1]
	r.path = r.path[:len(r.path)-1]
	top.value, top.bound, top.left, top.size = e.Value.Number, e.Value.Bound, r.steps, int32(r.visits.count)-top.number
	r.lastLeft = top.visit
	return top.visit
}

func (r *recorder) sorted(e *trees.Event) {
	top := r.path[len(r.path)-1]
	top.flags |= wasSorted
	kept := len(e.Moves)
	if top.parent != none {
		kept = min(kept, keptKeys)
	}
	*r.sortings.add() = sorting{top.number, int32(r.sortedMoves.count), int32(kept), e.Keys != nil, e.Flag}
	for i, move := range e.Moves[:kept] {
		*r.sortedMoves.add() = move
		if key := r.sortKeys.add(); e.Keys != nil {
			*key = e.Keys[i]
		}
	}
	r.steps++
}

func (r *recorder) share() {
	r.publish(r.snapshot())
	if r.bytes() > MaxBytes {
		r.full = true
		r.stop()
	}
}

// snapshot copies the visits that are still open: no other will change.
func (r *recorder) snapshot() *Trace {
	trace := r.Trace
	trace.open = make([]numberedVisit, len(r.path))
	for i, open := range r.path {
		trace.open[i] = numberedVisit{*open.visit, open.number}
	}
	return &trace
}

func (c *chunks[T]) bytes() int {
	var item T
	return c.count * int(unsafe.Sizeof(item))
}

func (r *recorder) bytes() int {
	total := r.visits.bytes() + r.cutoffs.bytes() + r.probes.bytes() + r.sortings.bytes() + r.sortedMoves.bytes() +
		r.sortKeys.bytes() + r.iterations.bytes() + r.rollouts.bytes() + r.changes.bytes()
	if r.tree != nil {
		total += r.tree.nodes.bytes() + r.tree.credits.bytes()
	}
	return total
}
