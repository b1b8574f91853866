package task

import (
	"cmp"
	"errors"
	"slices"

	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees/trace"
)

// Option is one statement to choose, and what to say to whoever chooses it.
type Option struct {
	Text, Why string
	Right     bool
	Mistake   mistakes.Name
}

// Choice asks for one of several statements, with the search, if there is one,
// standing at a step. Any that is Right passes. The caller gives the hints.
func Choice(t *trace.Trace, step int, ask string, options ...Option) (*Task, error) {
	right := slices.IndexFunc(options, func(o Option) bool { return o.Right })
	switch {
	case len(options) < 2:
		return nil, errors.New("a choice needs at least two options")
	case right < 0:
		return nil, errors.New("none of the options is right")
	}
	task := &Task{Kind: Choose, Ask: ask, Trace: t, Step: step, Reveal: step, start: Answer{Option: -1}, solve: fixed(Answer{Option: right})}
	for _, option := range options {
		task.Options = append(task.Options, option.Text)
	}
	task.judge = func(answer Answer) (Verdict, error) {
		if answer.Option < 0 || answer.Option >= len(options) {
			return Verdict{}, errors.New("choose an option first")
		}
		o := options[answer.Option]
		return Verdict{Right: o.Right, Text: cmp.Or(o.Why, either(o.Right, "", "That is not it.")), Mistake: o.Mistake, At: task.Focus}, nil
	}
	return task, nil
}
