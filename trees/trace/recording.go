// Package trace records a search, so that stepping through it is only reading.
// A [Recording] runs ahead in the background, a [Trace] is what it has so far,
// and a [Frame] is the state of the search at one step. Any step costs the same
// to reach as any other. Boards are not stored: a frame replays the moves.
package trace

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// A recording stops, with a partial result, at either of these limits.
const (
	MaxNodes = 10_000_000
	MaxBytes = 640 << 20
)

// Recording is a search that is being recorded in the background.
type Recording struct {
	latest atomic.Pointer[Trace]
	cancel context.CancelFunc
	done   chan struct{}
}

// Start begins to record a search.
func Start(ctx context.Context, s setup.Setup) *Recording {
	ctx, cancel := context.WithCancel(ctx)
	r := &Recording{cancel: cancel, done: make(chan struct{})}
	r.latest.Store(&Trace{setup: s})
	go func() {
		defer close(r.done)
		defer func() {
			// A fault in somebody's game must not leave the terminal broken.
			if fault := recover(); fault != nil {
				failed := *r.latest.Load()
				failed.finish(trees.Result{Stop: trees.Cancelled}, fmt.Errorf("the game %s failed: %v", s.Game().Name, fault))
				r.latest.Store(&failed)
			}
		}()
		r.latest.Store(record(ctx, s, MaxNodes, r.latest.Store))
	}()
	return r
}

// Record records a search to its end, or to the limits.
func Record(ctx context.Context, s setup.Setup) *Trace {
	return record(ctx, s, MaxNodes, func(*Trace) {})
}

// Latest gives what has been recorded so far, which at first may be no step.
func (r *Recording) Latest() *Trace { return r.latest.Load() }

// Wait gives the complete trace or, after patience, what there is of it.
func (r *Recording) Wait(patience time.Duration) *Trace {
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case <-r.done:
	case <-timer.C:
	}
	return r.Latest()
}

// Cancel stops the search, which then completes its trace with what it has.
func (r *Recording) Cancel() { r.cancel() }
