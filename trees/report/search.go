package report

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
)

// Search is a search's answer, with the fields of `search --format json`.
type Search struct {
	Value      Number     `json:"value"`
	Best       *string    `json:"best"`
	BestIndex  *int       `json:"best_index"`
	Line       []string   `json:"line"`
	Nodes      int        `json:"nodes"`
	Leaves     int        `json:"leaves"`
	Cutoffs    int        `json:"cutoffs"`
	Depth      int        `json:"depth"`
	Seconds    float64    `json:"seconds"`
	Moves      []rootMove `json:"moves"`
	Iterations int        `json:"iterations,omitempty"`
	TableHits  int        `json:"table_hits,omitempty"`
	Proposed   string     `json:"proposed,omitempty"`
	Verdict    string     `json:"verdict,omitempty"`
	Partial    bool       `json:"partial,omitempty"`
	*coverage

	setup  setup.Setup
	result trees.Result
}

type rootMove struct {
	Move   string `json:"move"`
	Value  Number `json:"value"`
	Bound  string `json:"bound"`
	Visits *int   `json:"visits,omitempty"`
}

// RunSearch searches, and describes the result. progress may be nil.
func RunSearch(ctx context.Context, s setup.Setup, progress func(trees.Result)) (Search, error) {
	root, watch := s.Position(), trees.Watch{Progress: progress}
	var follower *treeFollower
	if s.Written() {
		follower = newTreeFollower(s.Position())
		watch.Observe = follower.observe
	}
	result, err := s.Search(ctx, watch)
	if err != nil {
		return Search{}, err
	}
	r := Search{
		Value: Number(result.Value.Number), Line: explain.MoveNames(root, result.Line),
		Nodes: result.Nodes, Leaves: result.Leaves, Cutoffs: result.Cutoffs, Depth: result.Depth,
		Seconds: result.Elapsed.Seconds(), Moves: []rootMove{}, Iterations: result.Iterations, TableHits: result.TableHits,
		Partial: result.Stop != trees.Finished, setup: s, result: result,
	}
	if result.HasBest {
		r.Best, r.BestIndex = pointer(root.MoveName(result.Best)), pointer(slices.Index(games.LegalMoves(root), result.Best))
	}
	for _, move := range result.Moves {
		row := rootMove{Move: root.MoveName(move.Move), Value: Number(move.Value.Number), Bound: move.Value.Bound.String()}
		if s.Options().Algorithm.Samples() {
			// A mean is no bound on either side, which the contract calls exact.
			row.Visits, row.Bound = pointer(move.Visits), trees.Exact.String()
		}
		r.Moves = append(r.Moves, row)
	}
	if result.Check != nil {
		r.Proposed, r.Verdict = root.MoveName(result.Check.Proposed), string(result.Check.Verdict)
	}
	if follower != nil {
		if r.coverage = follower.coverage(); r.Depth == 0 {
			r.Depth = follower.deepest
		}
	}
	return r, nil
}

// Text writes the answer for a person.
func (r Search) Text(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	row := func(name, format string, args ...any) {
		fmt.Fprintf(table, "%s\t%s\n", name, plaintext.Safe(fmt.Sprintf(format, args...)))
	}
	samples := r.setup.Options().Algorithm.Samples()
	row("search", "%s", strings.Join(r.setup.Summary(), ", "))
	if r.Partial {
		row("partial", "the search was stopped; this is what it had")
	}
	row("value", "%s", r.valueText())
	if r.Best != nil {
		row("best move", "%s", *r.Best)
		row("best line", "%s", strings.Join(r.Line, " "))
	}
	if r.setup.Options().Deepens() {
		row("depth", "%d, the last pass that finished", r.Depth)
	}
	if r.Verdict != "" {
		row("hybrid", "MCTS proposed %s; alpha-beta %s", r.Proposed, map[trees.Verdict]string{
			trees.Unrefuted: "proved nothing against it", trees.Refuted: "proved that it loses",
			trees.ProvedWin: "proved a win", trees.ProvedLoss: "proved that every move loses",
		}[r.result.Check.Verdict])
	}
	work := []string{explain.Counted(r.Nodes, "node"), explain.Counted(r.Leaves, "leaf"), explain.Counted(r.Cutoffs, "cutoff")}
	if samples {
		work = []string{explain.Counted(r.Iterations, "iteration"), work[0]}
	}
	if r.TableHits > 0 {
		work = append(work, explain.Counted(r.TableHits, "table hit"))
	}
	row("work", "%s, in %v", strings.Join(work, ", "), r.result.Elapsed.Round(time.Microsecond))
	if r.coverage != nil && !samples {
		row("visited", "%s", abridged(r.Visited))
		if len(r.prunedNames) > 0 {
			row("pruned", "%s", abridged(r.prunedNames))
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return r.movesText(w, samples)
}

func (r Search) valueText() string {
	switch v := r.result.Value; {
	case v.Bound == trees.Exact:
		return explain.Number(v.Number)
	case r.setup.Options().Algorithm.Samples():
		text := explain.Number(v.Number) + ", a mean reward for " + r.setup.Traits().MaxName
		if !r.setup.Traits().Scored {
			text += " from -1 to 1; UCB1 sees it as " + explain.Decimals(2).Number(r.result.Scale.For(trees.Maximise, v.Number))
		}
		return text
	case v.Bound == trees.Unproved:
		return "not known"
	default:
		return explain.Value(v)
	}
}

func abridged(names []string) string {
	const most = 200
	if len(names) > most {
		return fmt.Sprintf("%s and %s more (--format json has all)", strings.Join(names[:most], " "), explain.Count(len(names)-most))
	}
	return strings.Join(names, " ")
}

func (r Search) movesText(w io.Writer, samples bool) error {
	const most = 20
	if len(r.Moves) == 0 {
		return nil
	}
	root, moves := r.setup.Position(), slices.Clone(r.result.Moves)
	if role := trees.Roles(r.setup.Options().Algorithm, root)[root.Turn()]; samples || len(moves) > most {
		slices.SortStableFunc(moves, func(a, b trees.RootMove) int { return a.Compare(b, role) })
	}
	shown := moves[:min(len(moves), most)]
	numbers := make([]float64, len(shown))
	for i, move := range shown {
		numbers[i] = move.Value.Number
	}
	decimals := explain.DecimalsFor(numbers...)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if samples {
		fmt.Fprintln(table, "\nmove\tmean\tvisits")
	} else {
		fmt.Fprintln(table, "\nmove\tvalue")
	}
	for _, move := range shown {
		fmt.Fprintf(table, "%s\t%s", plaintext.Safe(root.MoveName(move.Move)), decimals.Value(move.Value))
		if samples {
			fmt.Fprintf(table, "\t%s", explain.Count(move.Visits))
		}
		fmt.Fprintln(table)
	}
	if len(moves) > most {
		fmt.Fprintf(table, "and %s more (--format json has all)\n", explain.Count(len(moves)-most))
	}
	return table.Flush()
}
