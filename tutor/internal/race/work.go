package race

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/plywalk/plywalk/trees/compare"
	"github.com/plywalk/plywalk/trees/trace"
)

const (
	// mostRecorded bounds a side's recording, since two are held at once.
	mostRecorded = 2_000_000
	// patience is how long a key may wait for a small search, which saves a flicker.
	patience     = 10 * time.Millisecond
	pollInterval = 40 * time.Millisecond
)

// work is everything that is being searched for one plan. The table and the
// charts start when they are first wanted.
type work struct {
	plan   compare.Plan
	ctx    context.Context
	cancel context.CancelFunc

	race     atomic.Pointer[compare.Race]
	recorded chan struct{}
	table    *compare.Work[compare.Table]
	growth   *compare.Work[compare.Growth]
	spread   *compare.Work[compare.Spread]
}

func startWork(ctx context.Context, plan compare.Plan) *work {
	w := &work{plan: plan, recorded: make(chan struct{})}
	w.ctx, w.cancel = context.WithCancel(ctx)
	recordings := [2]*trace.Recording{trace.Start(w.ctx, plan.Sides[0]), trace.Start(w.ctx, plan.Sides[1])}
	if w.publish(recordings, patience) {
		close(w.recorded)
		return w
	}
	go func() {
		defer close(w.recorded)
		for complete := false; !complete && w.ctx.Err() == nil; {
			complete = w.publish(recordings, pollInterval)
		}
	}()
	return w
}

// publish waits a little, and then offers the race as far as it is recorded.
func (w *work) publish(recordings [2]*trace.Recording, wait time.Duration) (complete bool) {
	var traces [2]*trace.Trace
	for side, recording := range recordings {
		if traces[side] = recording.Wait(wait / 2); traces[side].Nodes() > min(w.plan.Limit, mostRecorded) {
			recording.Cancel()
		}
	}
	w.race.Store(compare.NewRace(traces[0], traces[1]))
	return traces[0].Complete() && traces[1].Complete()
}

// startFor begins what a view shows. Under the race, the table waits until it
// cannot slow the recordings down.
func (w *work) startFor(view View) {
	if w.table == nil && (view == Table || view == Shuffles || view == Race && isClosed(w.recorded)) {
		w.table = w.plan.StartTable(w.ctx)
	}
	if w.growth == nil && view == Growth {
		w.growth = w.plan.StartGrowth(w.ctx)
	}
	if w.spread == nil && view == Shuffles {
		w.spread = w.plan.StartSpread(w.ctx)
	}
}

func (w *work) busy() bool {
	return !isClosed(w.recorded) || running(w.table) || running(w.growth) || running(w.spread)
}

func running[T compare.Table | compare.Growth | compare.Spread](w *compare.Work[T]) bool {
	return w != nil && !isClosed(w.Done())
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
