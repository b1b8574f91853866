package check

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os/exec"
	"runtime"
	"slices"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
)

//go:embed cs188.py
var adapter string

// runCS188 checks the course's agents in the order of its questions. One that
// is not written yet is a fault only if it was asked for, or none is written.
func runCS188(ctx context.Context, o Options) (Report, error) {
	if _, err := plaintext.ReadFile(o.CS188); err != nil {
		return Report{}, err
	}
	python, err := findPython(o.Command)
	if err != nil {
		return Report{}, err
	}
	o.Command = slices.Concat(python, []string{"-B", "-c", adapter, o.CS188})
	algorithms := Algorithms()
	if o.Algorithm != "" {
		algorithms = []trees.Algorithm{o.Algorithm}
	}
	var report Report
	var unwritten *fault
	for _, o.Algorithm = range algorithms {
		before := report
		if err := report.add(ctx, o, conventions{ties: cmp.Or(o.Ties, trees.TiesKeep), softOnly: true}); err != nil {
			return Report{}, err
		}
		if last := &report.searches[len(report.searches)-1]; last.Unwritten {
			unwritten, report.fault = cmp.Or(unwritten, report.fault), before.fault
			last.Cases, last.Failed = 0, 0
		} else if report.fault != nil && report.fault.trouble != nil {
			break
		}
	}
	if !slices.ContainsFunc(report.searches, func(s tally) bool { return !s.Unwritten }) {
		report.fault = unwritten
	}
	return report, nil
}

func findPython(command []string) ([]string, error) {
	if len(command) > 0 {
		return command, nil
	}
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		// There, python3 is often a shortcut to the app store.
		names = []string{"py", "python"}
	}
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return []string{name}, nil
		}
	}
	return nil, errors.New("--cs188 needs Python 3, which is not on the PATH; name it, as in: plywalk check --cs188 multiAgents.py -- /path/to/python")
}
