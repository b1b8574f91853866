// Package job runs one piece of slow work at a time in the background, so that
// keys never wait and a held key leaves no queue.
package job

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// Job is the latest work started. Its zero value is idle. Pass it every message.
type Job[T any] struct {
	// Value is the last that the work reported, or what it returned.
	Value T
	Err   error
	run   *run[T]
}

type run[T any] struct {
	cancel  context.CancelFunc
	reports chan news[T]
}

type news[T any] struct {
	from  *run[T]
	value T
	err   error
	done  bool
}

// Start cancels the work before, forgets its value and begins another. The work
// may report values as it goes, from one goroutine; a slow reader misses some.
func (j *Job[T]) Start(ctx context.Context, work func(ctx context.Context, report func(T)) (T, error)) tea.Cmd {
	j.Clear()
	ctx, cancel := context.WithCancel(ctx)
	r := &run[T]{cancel, make(chan news[T], 1)}
	j.run = r
	post := func(latest news[T]) {
		select {
		case <-r.reports:
		default:
		}
		r.reports <- latest
	}
	// As a command, the work has Bubble Tea restore the terminal if it panics.
	return tea.Batch(r.next, func() tea.Msg {
		defer cancel()
		value, err := work(ctx, func(value T) { post(news[T]{from: r, value: value}) })
		post(news[T]{r, value, err, true})
		return nil
	})
}

func (r *run[T]) next() tea.Msg { return <-r.reports }

// Running reports whether work is under way.
func (j *Job[T]) Running() bool { return j.run != nil }

// Clear cancels the work and forgets its value.
func (j *Job[T]) Clear() {
	if j.run != nil {
		j.run.cancel()
	}
	*j = Job[T]{}
}

// Update takes in the work's news, and reports whether it has just finished.
func (j *Job[T]) Update(msg tea.Msg) (command tea.Cmd, finished bool) {
	latest, ok := msg.(news[T])
	if !ok || latest.from != j.run {
		return nil, false
	}
	if j.Value, j.Err = latest.value, latest.err; latest.done {
		j.run = nil
		return nil, true
	}
	return j.run.next, false
}
