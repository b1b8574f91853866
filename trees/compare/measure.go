package compare

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// Status is how far a search has got.
type Status string

// Only a Done search has an answer. The others' counts are of the work so far.
const (
	Running   Status = "running"
	Done      Status = "done"
	TooBig    Status = "too big"
	Cancelled Status = "cancelled"
	Failed    Status = "failed"
)

const (
	// sortWorkPerNode sets the limit on sorting from the limit on nodes.
	sortWorkPerNode = 4
	// turnLength is the least that a search runs before it lets another.
	turnLength = 20 * time.Millisecond
	// A search quicker than noisyBelow is timed as the best of several runs.
	noisyBelow = 2 * time.Millisecond
	timedRuns  = 5
)

// Measurement is what one search found, and what that took.
type Measurement struct {
	trees.Result
	Status Status
	// Err is why the search Failed.
	Err error
}

// cores lets searches take turns, one to a core. So a big search holds up no
// other, and none is charged for the time that another had.
type cores chan struct{}

func newCores() cores { return make(cores, runtime.GOMAXPROCS(0)) }

// measure runs a search within a limit. progress may be nil.
func (c cores) measure(ctx context.Context, s setup.Setup, limit int, progress func(trees.Result)) (m Measurement) {
	c <- struct{}{}
	defer func() {
		<-c
		// A fault in somebody's game must not leave the terminal broken.
		if fault := recover(); fault != nil {
			m = Measurement{Status: Failed, Err: fmt.Errorf("the game %s failed: %v", s.Game().Name, fault)}
		}
	}()
	if ctx.Err() != nil {
		return Measurement{Status: Cancelled}
	}
	var waited time.Duration
	turnBegan := time.Now()
	watch := trees.Watch{NodeLimit: limit, SortLimit: limit * sortWorkPerNode, TimeSorting: true, Progress: func(soFar trees.Result) {
		if progress != nil {
			progress(soFar)
		}
		// A search against the clock keeps its core.
		if paused := time.Now(); s.Options().Time == 0 && paused.Sub(turnBegan) >= turnLength {
			<-c
			c <- struct{}{}
			turnBegan = time.Now()
			waited += turnBegan.Sub(paused)
		}
	}}
	m.Result, m.Err = s.Search(ctx, watch)
	m.Elapsed -= waited
	m.Sorting = min(m.Sorting, m.Elapsed)
	m.Status = map[trees.Stop]Status{trees.Finished: Done, trees.LimitReached: TooBig, trees.Cancelled: Cancelled}[m.Stop]
	if m.Err != nil {
		m.Status = Failed
	}
	return m
}

// time is measure for a search whose time will be shown.
func (c cores) time(ctx context.Context, s setup.Setup, limit int, progress func(trees.Result)) Measurement {
	m := c.measure(ctx, s, limit, progress)
	for run := 1; run < timedRuns && m.Status == Done && m.Elapsed < noisyBelow && s.Options().Time == 0; run++ {
		if again := c.measure(ctx, s, limit, nil); again.Status == Done && again.Elapsed < m.Elapsed {
			m = again
		}
	}
	return m
}

// Work is a result that is being worked out in the background, until that is
// done or its context ends.
type Work[T Table | Growth | Spread] struct {
	mutex  sync.Mutex
	latest T
	done   chan struct{}
}

func begin[T Table | Growth | Spread](first T, work func(*Work[T])) *Work[T] {
	w := &Work[T]{latest: first, done: make(chan struct{})}
	go func() {
		defer close(w.done)
		work(w)
	}()
	return w
}

// update changes the result. Readers may hold its slices, so change must
// replace a slice, or append to it, and not write into it.
func (w *Work[T]) update(change func(*T)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	change(&w.latest)
}

// Latest gives the result so far.
func (w *Work[T]) Latest() T {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.latest
}

// Done is closed once the result will no longer change.
func (w *Work[T]) Done() <-chan struct{} { return w.done }

// Wait gives the final result.
func (w *Work[T]) Wait() T {
	<-w.done
	return w.Latest()
}

// together calls do with 0 to count-1, all at once, and waits.
func together(count int, do func(int)) {
	var all sync.WaitGroup
	for i := range count {
		all.Add(1)
		go func() {
			defer all.Done()
			do(i)
		}()
	}
	all.Wait()
}
