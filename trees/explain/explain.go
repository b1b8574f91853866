// Package explain puts a search into words: one explanation for every step, true
// of that step, with its numbers and in the game's own terms.
package explain

import (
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
		return n.evaluate()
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
