// Package drill makes practice problems from a seed, and worksheets of them.
//
// A generator only draws trees, and throws away the dull ones. Every answer comes
// from the real search, through package task.
package drill

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/trace"
)

// Kind is a kind of problem.
type Kind struct {
	// Name is what the command line and a learner's progress call it.
	Name, Title string
	// Prunes is set if its problems depend on the rules for ties and for failing.
	Prunes bool
	// generate gives errDull for a draw that is not worth asking.
	generate func(*generator) (*Problem, error)
}

// ExamName is the kind that can also be set on a user's own tree.
const ExamName = "exam"

// Kinds lists the kinds, in the order of the course.
func Kinds() []Kind {
	return []Kind{
		{"values", "Back up minimax values", false, (*generator).values},
		{"pruned", "Mark the pruned leaves", true, (*generator).pruned},
		{"window", "Give α and β at a node", true, (*generator).window},
		{"order", "Reorder to prune the most", true, (*generator).order},
		{"range", "Find the range of x that prunes", true, (*generator).rangeOfX},
		{"expectimax", "Average over chance", false, (*generator).expectimax},
		{"mcts", "Run one iteration of MCTS", false, (*generator).iteration},
		{ExamName, "Fill in a whole alpha-beta tree", true, (*generator).exam},
	}
}

// Find looks a kind up by its name.
func Find(name string) (Kind, error) {
	var names []string
	for _, kind := range Kinds() {
		if names = append(names, kind.Name); strings.EqualFold(name, kind.Name) {
			return kind, nil
		}
	}
	return Kind{}, plaintext.Unknown("drill", name, names)
}

// Levels is the hardest level; the easiest is 1.
const Levels = 3

// Series is an endless row of problems. The same series always has the same ones.
type Series struct {
	// Kind, if it is the zero Kind, takes each kind in turn.
	Kind  Kind
	Level int
	Seed  uint64
	// Rules may hold the flags ties and fail. Any others are ignored.
	Rules games.Options
}

// Problem is one tree and what is asked about it.
type Problem struct {
	Kind Kind
	// Given says what holds throughout, such as the rule for ties.
	Given string
	// Tasks are asked in turn on a screen.
	Tasks []*task.Task
	// Question asks for all of them on paper, and Answer is the key to it.
	Question, Answer string

	// solved is the search that the key shows.
	solved *trace.Trace
}

var errDull = errors.New("no problem worth asking was found")

// Problem makes the problem with a number, from 1.
func (s Series) Problem(number int) (*Problem, error) {
	const mostDraws = 10_000
	if s.Level < 1 || s.Level > Levels {
		return nil, fmt.Errorf("there is no level %d: they go from 1 to %d", s.Level, Levels)
	}
	kind := s.Kind
	if kinds := Kinds(); kind.generate == nil {
		kind = kinds[max(number-1, 0)%len(kinds)]
	}
	stream := fnv.New64a()
	fmt.Fprintln(stream, kind.Name, s.Level, number)
	g := &generator{Rand: rand.New(rand.NewPCG(s.Seed, stream.Sum64())), level: s.Level, rules: games.Options{}}
	for _, flag := range []string{"ties", "fail"} {
		if kind.Prunes && s.Rules[flag] != "" {
			g.rules[flag] = s.Rules[flag]
		}
	}
	for range mostDraws {
		if problem, err := kind.generate(g); err == nil {
			problem.Kind = kind
			return problem, nil
		} else if !errors.Is(err, errDull) {
			return nil, err
		}
	}
	return nil, errDull
}

// Exam sets a user's own written tree as a whole question.
func Exam(ctx context.Context, s setup.Setup) (*Problem, error) {
	if _, written := textbook.Tree(s.Position()); !written {
		return nil, errors.New("only a written tree can be filled in")
	}
	problem, err := whole(trace.Record(ctx, s))
	if err == nil {
		problem.Kind, _ = Find(ExamName)
	}
	return problem, err
}

// given says which search is meant, and under which rules.
func given(t *trace.Trace) string {
	switch o := t.Setup().Options(); {
	case o.Algorithm.Prunes():
		ties, fail := "ties prune (v ≤ α, v ≥ β)", "fail-soft"
		if o.Ties == trees.TiesKeep {
			ties = "ties are kept (v < α, v > β)"
		}
		if o.Fail == trees.FailHard {
			fail = "fail-hard"
		}
		return fmt.Sprintf("Alpha-beta from left to right; %s; %s.", ties, fail)
	case slices.Contains([]trees.Algorithm{trees.Expectimax, trees.Expectiminimax}, o.Algorithm):
		return "A chance node is worth the weighted average of its children."
	}
	return "Minimax: every value is from MAX's side."
}

// single makes a problem of one task. The key is its own verdict on its solution.
func single(asked *task.Task, err error) (*Problem, error) {
	if err != nil {
		return nil, err
	}
	solution, err := asked.Solution()
	if err != nil {
		return nil, err
	}
	verdict, err := asked.Judge(solution)
	problem := &Problem{Given: given(asked.Trace), Tasks: []*task.Task{asked}, Question: asked.Ask, Answer: verdict.Text, solved: asked.Trace}
	if asked.Kind == task.Reorder {
		problem.solved = trace.Record(context.Background(), solution.Setup)
	}
	return problem, err
}

func whole(t *trace.Trace) (*Problem, error) { return single(task.Whole(t)) }
