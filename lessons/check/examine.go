package check

import (
	"context"
	"errors"
	"slices"
)

// mostCrashes is how often a program is started again to see whether it crashes
// only where a game ends early.
const mostCrashes = 5

// examiner puts cases to one program.
type examiner struct {
	ctx     context.Context
	program *program
	conventions
	// afresh starts a process for each case.
	afresh bool
}

// add checks one algorithm.
func (r *Report) add(ctx context.Context, o Options, v conventions) error {
	cases, err := o.cases()
	if err != nil {
		return err
	}
	e := examiner{ctx: ctx, program: &program{command: o.Command, limit: o.Timeout, needsValue: o.CS188 == ""}, conventions: v}
	defer e.program.stop()
	trials, complete, err := e.survey(cases)
	if err != nil {
		return err
	}
	r.count(trials)
	if stderr := e.program.stop(); len(stderr) > 0 {
		r.stderr = stderr
	}
	if r.fault != nil || len(failures(trials)) == 0 {
		return nil
	}
	if r.fault, err = e.narrow(trials, complete); err == nil && r.fault.unsteady && r.fault.suspect == nil {
		r.fault, err = e.isolate(cases[:leastCount], r.fault)
	}
	return err
}

func failures(trials []*trial) []*trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return !t.failed() })
}

func (e examiner) try(c Case) (*trial, error) {
	if e.afresh {
		e.program.stop()
	}
	r, err := e.program.ask(e.ctx, c)
	if err != nil {
		return nil, err
	}
	return judge(c, r, e.conventions)
}

// survey asks every case, since a diagnosis must fit them all. It gives up at
// trouble that no known mistake could explain.
func (e examiner) survey(cases []Case) (trials []*trial, complete bool, err error) {
	crashes := 0
	for _, c := range cases {
		if crashes >= mostCrashes && c.endsEarly() {
			continue
		}
		t, err := e.try(c)
		if err != nil {
			return nil, false, err
		}
		if trials = append(trials, t); t.trouble != nil {
			if crashes++; !t.trouble.dependsOnCase() || !c.endsEarly() {
				return trials, false, nil
			}
		}
	}
	return trials, true, nil
}

// narrow picks the failure to show: a small one, which a fresh process repeats.
func (e examiner) narrow(trials []*trial, complete bool) (*fault, error) {
	failed := failures(trials)
	// Trouble with the very first case, such as a syntax error, is not the tree's.
	if last := trials[len(trials)-1]; !complete && (len(trials) == 1 || !last.trouble.dependsOnCase()) {
		return &fault{trial: last, blameless: len(trials) == 1 || last.problem() == earlyExit}, nil
	}
	first := failed[0]
	alike := slices.DeleteFunc(slices.Clone(failed), func(t *trial) bool { return t.problem() != first.problem() })
	small, finished, err := shrink(alike, e.try)
	if err != nil {
		return nil, err
	}
	e.program.stop()
	alone, err := e.try(small.Case)
	if err != nil {
		return nil, err
	}
	found := &fault{trial: alone, shrunk: finished}
	if alone.problem() != small.problem() || alone.faults != small.faults || !sameSet(alone.evaluated, small.evaluated) {
		if e.program.saysMore(e.ctx) {
			first.trouble = misshapen("It printed two answers to one case.")
			return &fault{trial: first, blameless: true}, nil
		}
		found = &fault{trial: first, unsteady: true}
	} else {
		found.stderr = e.program.stop()
	}
	if complete {
		// The failures go first, as they rule most mistakes out at once.
		found.suspect = diagnose(slices.Concat([]*trial{found.trial}, failed, trials))
	}
	return found, e.ctx.Err()
}

// isolate looks again at a program whose answers depend on the cases before
// them, as with a global α that is never reset: it may have a fault besides.
func (e examiner) isolate(cases []Case, known *fault) (*fault, error) {
	ctx, cancel := context.WithTimeout(e.ctx, 2*shrinkTime)
	defer cancel()
	own := examiner{ctx: ctx, program: e.program, conventions: e.conventions, afresh: true}
	trials, complete, err := own.survey(cases)
	found := known
	if err == nil && len(failures(trials)) > 0 {
		found, err = own.narrow(trials, complete)
	}
	switch {
	case e.ctx.Err() != nil:
		return nil, e.ctx.Err()
	case errors.Is(err, context.DeadlineExceeded), err == nil && found.unsteady:
		return known, nil
	case err != nil:
		return nil, err
	}
	found.restarted = true
	return found, nil
}
