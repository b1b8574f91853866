package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
)

// Headline says in a line, with no full stop, what was found.
func (r Report) Headline() string {
	if r.fault != nil {
		return r.fault.headline()
	}
	total := 0
	for _, s := range r.searches {
		total += s.Cases
	}
	return "All " + explain.Counted(total, "case") + " passed"
}

// Tallies says how each search fared, a line each.
func (r Report) Tallies() (lines []string) {
	for _, s := range r.searches {
		name := s.Algorithm.Title()
		if s.Ties != "" {
			name += ", ties " + string(s.Ties)
		}
		switch {
		case s.Unwritten:
			lines = append(lines, name+": not written yet")
		case s.Failed == 0:
			lines = append(lines, fmt.Sprintf("%s: right on all %s", name, explain.Counted(s.Cases, "case")))
		default:
			lines = append(lines, fmt.Sprintf("%s: failed %s of %s", name, explain.Count(s.Failed), explain.Counted(s.Cases, "case")))
		}
	}
	return lines
}

// Advice says what is wrong and what to do about it, a paragraph each.
func (r Report) Advice() []string {
	if r.fault != nil {
		return r.fault.advice()
	}
	if slices.ContainsFunc(r.searches, func(s tally) bool { return s.unlisted && s.Algorithm.Prunes() }) {
		return []string{`The values and moves are right. Pruning was not checked: for that, add "evaluated" to each answer.`}
	}
	return nil
}

// Excerpt is some lines that the program printed, made safe to show.
type Excerpt struct {
	Title string
	Lines []string
}

// Excerpts gives the program's debugging lines and the end of its standard
// error, if it printed any.
func (r Report) Excerpts() (excerpts []Excerpt) {
	printed, stderr := r.output()
	if len(printed) > 0 {
		count, title := r.printedCount, "Skipped %s of debugging output"
		if r.fault != nil {
			count, title = r.fault.printedCount, "It printed %s on this case"
		}
		if title = fmt.Sprintf(title, explain.Counted(count, "line")); count > len(printed) {
			title += ", among them"
		}
		excerpts = append(excerpts, Excerpt{title, printed})
	}
	if len(stderr) > 0 {
		excerpts = append(excerpts, Excerpt{"The end of its standard error", stderr})
	}
	return excerpts
}

func (f *fault) headline() string {
	switch {
	case f.suspect != nil && f.suspect.Name == mistakes.OtherTieRule:
		return "Your alpha-beta is right, under the other rule for ties"
	case f.suspect != nil && f.trouble != nil:
		return f.trouble.title + ": " + f.suspect.Title
	case f.suspect != nil:
		return "Found it: " + f.suspect.Title
	case f.unsteady:
		return "Your program's answer to the same case changes"
	case f.trouble != nil:
		return f.trouble.title
	case f.faults.value:
		return "Your " + f.Algorithm.Title() + " returns a wrong value"
	case f.faults.best:
		return "Your " + f.Algorithm.Title() + " chooses a wrong move"
	case f.faults.evaluated:
		return "Your " + f.Algorithm.Title() + " reads the wrong nodes"
	}
	return "Your " + f.Algorithm.Title() + " generates the wrong states"
}

func (f *fault) advice() []string {
	if f.restarted {
		return append(f.cause(), "It also seems to keep something from one case to the next, so it was started afresh for each.")
	}
	return f.cause()
}

func (f *fault) cause() []string {
	switch {
	case f.suspect != nil:
		return f.diagnosis()
	case f.unsteady:
		return []string{"It answers a case in one way after others, and in another when started afresh. " +
			"Either something is kept from one case to the next, such as α, β or the list of nodes read, or the program uses chance."}
	case f.trouble != nil:
		return []string{f.trouble.advice}
	case f.faults == faults{generated: true}:
		return []string{"It reads the right values, but the course's autograder also counts calls of generateSuccessor. " +
			"Generate each successor inside the loop, just before you search it."}
	}
	return []string{"No single known mistake fits all of its answers, so there may be two, or a new one. Follow this case by hand, next to the right search."}
}

func (f *fault) diagnosis() []string {
	s, other := f.suspect, f.otherTies().ties
	rule := map[trees.Ties]string{trees.TiesPrune: "v ≥ β and v ≤ α", trees.TiesKeep: "v > β and v < α"}
	if s.Name == mistakes.OtherTieRule {
		next := fmt.Sprintf("If your course does as you do, nothing needs fixing.\nCheck again with --ties %s.", other)
		if f.softOnly && f.ties == trees.TiesKeep {
			next = "CS188's autograder does not prune on equality, so change those two tests."
		}
		return []string{fmt.Sprintf("It cuts off at %s, and this check expected %s. Courses differ on that.", rule[other], rule[f.ties]), next}
	}
	paragraphs := []string{s.Explanation, "To fix it: " + lowerFirst(s.Fix)}
	if run, err := s.search(f.trial); err == nil && s.Name == mistakes.DepthOffByOne {
		paragraphs[0] += " Yours stops short."
		if slices.ContainsFunc(run.Visits, func(v mistakes.Visit) bool { return len(v.Path) > f.Agents*f.Depth }) {
			paragraphs[0] = s.Explanation + " Yours looks too far."
		}
	}
	if s.ties != f.ties && f.evaluated != nil {
		paragraphs = append(paragraphs, fmt.Sprintf("It also cuts off at %s. If your course does too,\nadd --ties %s.", rule[other], other))
	}
	return paragraphs
}

// lowerFirst leaves a word in capitals, such as MAX, as it is.
func lowerFirst(sentence string) string {
	if strings.HasPrefix(sentence, "MAX") {
		return sentence
	}
	return strings.ToLower(sentence[:1]) + sentence[1:]
}
