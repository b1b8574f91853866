// Package checker shows what a check of a student's program found, and tells
// one who has no program yet how to begin.
package checker

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons/check"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
)

// Job is a program to check.
type Job struct {
	Options check.Options
	// First, if set, is a report that has been made already.
	First *check.Report
	// Saves, if set, signals each save of the file that Watched names.
	Watched string
	Saves   <-chan struct{}
}

// finding is the end of one check.
type finding struct {
	report  check.Report
	err     error
	exhibit check.Exhibit
	hasTree bool
}

func newFinding(report check.Report, err error) *finding {
	f := &finding{report: report, err: err}
	if err == nil {
		f.exhibit, f.hasTree = report.Exhibit()
	}
	return f
}

// Screen shows the latest report.
type Screen struct {
	env *app.Env
	job Job
	// found is nil until a check ends, and checks counts those that have.
	found  *finding
	checks int
	// running is the check that is awaited, or nil.
	running *run
	runs    sync.WaitGroup
	closed  chan struct{}
	page    page
}

// run is one check. Its finding is set by the time that done is closed.
type run struct {
	cancel context.CancelFunc
	done   chan struct{}
	found  *finding
}

type saved struct{ screen *Screen }

var keys = struct{ open, again, scroll key.Binding }{
	open:   screen.Key("enter", "step to the first difference"),
	again:  screen.Key("R", "check again"),
	scroll: screen.Key("↑↓", "scroll", "up", "down", "pgup", "pgdown"),
}

// New makes the screen.
func New(env *app.Env, job Job) *Screen {
	s := &Screen{env: env, job: job, closed: make(chan struct{})}
	if job.First != nil {
		s.found, s.checks = newFinding(*job.First, nil), 1
	}
	return s
}

// Init checks the program, unless that has been done, and watches its file.
func (s *Screen) Init() tea.Cmd {
	if s.found != nil {
		return s.awaitSave()
	}
	return tea.Batch(s.start(), s.awaitSave())
}

// Close returns once the program and its children have been ended.
func (s *Screen) Close() {
	close(s.closed)
	if s.running != nil {
		s.running.cancel()
	}
	s.runs.Wait()
}

// Last is the latest report, or why there is none.
func (s *Screen) Last() (check.Report, error) {
	if s.found == nil {
		return check.Report{}, errors.New("the check was stopped before it ended")
	}
	return s.found.report, s.found.err
}

func (s *Screen) awaitSave() tea.Cmd {
	if s.job.Saves == nil {
		return nil
	}
	return func() tea.Msg {
		select {
		case _, open := <-s.job.Saves:
			if open {
				return saved{s}
			}
		case <-s.closed:
		}
		return nil
	}
}

// start replaces any check that is running. Two never run at once, since a
// command may compile into one file.
func (s *Screen) start() tea.Cmd {
	ctx, cancel := context.WithCancel(s.env.Context)
	before, next := s.running, &run{cancel: cancel, done: make(chan struct{})}
	s.running = next
	s.runs.Go(func() {
		defer close(next.done)
		defer cancel()
		if before != nil {
			before.cancel()
			<-before.done
		}
		next.found = newFinding(check.Run(ctx, s.job.Options))
	})
	return func() tea.Msg {
		<-next.done
		return next
	}
}

// Update takes keys, the mouse, saves and findings.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case saved:
		if msg.screen == s {
			return tea.Batch(s.start(), s.awaitSave())
		}
	case *run:
		if msg == s.running {
			s.found, s.running, s.checks, s.page.top = msg.found, nil, s.checks+1, 0
		}
	case tea.MouseMsg:
		if x, y, clicked := screen.Click(msg); clicked && s.page.treeArea.Contains(x, y) {
			return s.openStepper()
		}
		s.page.top += screen.Wheel(msg)
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, keys.open):
			return s.openStepper()
		case key.Matches(msg, keys.again):
			return s.start()
		case key.Matches(msg, keys.scroll):
			s.page.top += map[string]int{"up": -1, "down": 1, "pgup": -10, "pgdown": 10}[msg.String()]
		}
	}
	return nil
}

func (s *Screen) hasTree() bool { return s.found != nil && s.found.hasTree }

func (s *Screen) openStepper() tea.Cmd {
	if !s.hasTree() {
		return nil
	}
	e := s.found.exhibit
	return screen.Open(stepper.New(s.env, e.Trace.Setup(), stepper.Options{
		Title: "Check", Step: e.Step, Caption: e.Parting, Mark: marksOf(e), Legend: legendOf(e),
	}))
}

// Heading names the program, and says whether a check is running.
func (s *Screen) Heading() screen.Heading {
	o := s.job.Options
	heading := screen.Heading{Title: "Check", Parts: []string{cmp.Or(o.CS188, strings.Join(o.Command, " "))}}
	switch {
	case s.running != nil:
		heading.Right = "checking…"
	case s.job.Saves != nil:
		heading.Right = "check " + explain.Count(s.checks) + ", waiting for a save"
		heading.Parts = append(heading.Parts, "watching "+s.job.Watched)
	case s.checks > 1:
		heading.Right = "check " + explain.Count(s.checks)
	}
	return heading
}

// Keys are those that apply to the report shown.
func (s *Screen) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.When(s.hasTree(), keys.open), screen.When(s.page.scrolls, keys.scroll), keys.again}}
}
