package check

import (
	"encoding/json"
	"slices"

	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
)

// Report is what a check found.
type Report struct {
	searches []tally
	// fault is the first one found, or nil.
	fault *fault
	// printed is a sample of the debugging lines, of so many in all.
	printed      []string
	printedCount int
	stderr       []string
}

// tally is how one algorithm fared.
type tally struct {
	Algorithm trees.Algorithm `json:"algo"`
	Ties      trees.Ties      `json:"ties,omitempty"`
	Cases     int             `json:"cases"`
	Failed    int             `json:"failed"`
	Unwritten bool            `json:"not_written,omitempty"`
	// unlisted is set if some answer left out "evaluated".
	unlisted bool
}

// fault is the failure that is shown.
type fault struct {
	*trial
	// suspect is nil unless exactly one mistake fits.
	suspect *suspect
	// shrunk is set if no edit makes the case simpler.
	shrunk bool
	// blameless is set if the fault has nothing to do with this tree.
	blameless bool
	// unsteady is set if a fresh process gets the case right.
	unsteady bool
	// restarted is set if it took a fresh process for each case to find it.
	restarted bool
	stderr    []string
}

// count adds one algorithm's trials to the report.
func (r *Report) count(trials []*trial) {
	first := trials[0]
	sum := tally{Algorithm: first.Algorithm, Cases: len(trials), Unwritten: first.problem() == notWritten}
	if first.Algorithm.Prunes() {
		sum.Ties = first.ties
	}
	for _, t := range trials {
		sum.unlisted = sum.unlisted || t.trouble == nil && t.evaluated == nil
		if r.printedCount += t.printedCount; r.printed == nil {
			r.printed = t.printed
		}
	}
	sum.Failed = len(failures(trials))
	r.searches = append(r.searches, sum)
}

// Passed reports whether every answer was right.
func (r Report) Passed() bool { return r.fault == nil }

// output gives the debugging lines and the end of standard error, for the case
// that is shown if there is one.
func (r Report) output() (printed, stderr []string) {
	switch f := r.fault; {
	case f == nil:
		return r.printed, r.stderr
	case f.trouble != nil:
		return f.printed, f.trouble.stderr
	default:
		return f.printed, f.stderr
	}
}

// MarshalJSON writes the object that grading scripts read.
func (r Report) MarshalJSON() ([]byte, error) {
	type failure struct {
		Problem   problem        `json:"problem"`
		Diagnosis *mistakes.Name `json:"diagnosis"`
		Message   string         `json:"message"`
		Case      Case           `json:"case"`
		File      string         `json:"file,omitempty"`
		Expected  answer         `json:"expected"`
		Got       *answer        `json:"got"`
	}
	var object struct {
		Passed bool `json:"passed"`
		Cases  int  `json:"cases"`
		Failed int  `json:"failed"`
		*failure
		Searches []tally  `json:"searches"`
		Printed  []string `json:"printed,omitempty"`
		Stderr   []string `json:"stderr,omitempty"`
	}
	object.Passed, object.Searches = r.Passed(), slices.Clone(r.searches)
	object.Printed, object.Stderr = r.output()
	for _, s := range r.searches {
		object.Cases, object.Failed = object.Cases+s.Cases, object.Failed+s.Failed
	}
	if f := r.fault; f != nil {
		object.failure = &failure{Problem: f.problem(), Message: f.headline() + ". " + f.advice()[0], Case: f.Case, File: f.file, Expected: f.expected()}
		if f.unsteady {
			object.Problem = unsteady
		}
		if f.trouble == nil {
			object.Got = &f.answer
		}
		if f.suspect != nil {
			object.Diagnosis = &f.suspect.Name
		}
	}
	return json.Marshal(object)
}
