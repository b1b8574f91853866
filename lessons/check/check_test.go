package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/plywalk/plywalk/lessons/internal/mistakes"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// patience is a time limit that a busy machine does not reach.
const patience = time.Minute

func need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

// interpreter goes round a version manager's shim, which is slow to start.
var interpreter = sync.OnceValue(func() string {
	path, _ := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	return cmp.Or(strings.TrimSpace(string(path)), "python3")
})

// student runs testdata/student.py with these arguments.
func student(t testing.TB, algorithm trees.Algorithm, arguments string) Options {
	need(t, "python3")
	command := append([]string{interpreter(), "-S", "testdata/student.py"}, strings.Fields(arguments)...)
	return Options{Command: command, Algorithm: algorithm, Count: leastCount, Seed: 1, Timeout: patience}
}

func mustRun(t testing.TB, o Options) Report {
	t.Helper()
	report, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func textOf(r Report) string {
	var text strings.Builder
	_ = r.Text(&text)
	return text.String()
}

// says ignores where lines were wrapped.
func says(t *testing.T, r Report, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(textOf(r)), " "), phrase) {
			t.Errorf("the report does not say %q:\n%s", phrase, textOf(r))
		}
	}
}

func diagnosisOf(r Report) mistakes.Name {
	if r.fault == nil || r.fault.suspect == nil {
		return ""
	}
	return r.fault.suspect.Name
}

func TestEachMistakeIsCaughtNamedAndShrunk(t *testing.T) {
	t.Parallel()
	// nodes is the size of the smallest tree that can show the mistake.
	for _, c := range []struct {
		algorithm trees.Algorithm
		program   string
		name      mistakes.Name
		nodes     int
	}{
		{trees.Minimax, "depth-per-ply", mistakes.DepthPerPly, 3},
		{trees.AlphaBeta, "depth-per-ply keep", mistakes.DepthPerPly, 3},
		{trees.Expectimax, "depth-per-ply-below-root quiet", mistakes.DepthPerPly, 4},
		{trees.AlphaBeta, "depth-off-by-one", mistakes.DepthOffByOne, 4},
		{trees.Minimax, "depth-short quiet", mistakes.DepthOffByOne, 2},
		{trees.AlphaBeta, "second-ghost-maximises", mistakes.SecondGhostMaximises, 5},
		{trees.AlphaBeta, "root-alpha-not-raised", mistakes.RootAlphaNotRaised, 5},
		{trees.AlphaBeta, "bounds-not-passed-down", mistakes.BoundsNotPassedDown, 6},
		{trees.AlphaBeta, "shared-bounds", mistakes.SharedBounds, 4},
		{trees.AlphaBeta, "swapped-cutoff", mistakes.SwappedCutoff, 3},
		{trees.AlphaBeta, "other-tie-rule", mistakes.OtherTieRule, 5},
		{trees.AlphaBeta, "no-pruning", mistakes.NoPruning, 5},
		{trees.AlphaBeta, "bound-as-tie", mistakes.BoundAsTie, 5},
		{trees.AlphaBeta, "bound-as-tie quiet", mistakes.BoundAsTie, 5},
		{trees.AlphaBeta, "zero-initial-value", mistakes.ZeroInitialValue, 2},
		{trees.AlphaBeta, "terminal-not-checked", mistakes.TerminalNotChecked, 2},
		{trees.Minimax, "max-of-nothing", mistakes.TerminalNotChecked, 2},
		// With two nodes it divides by 0, which is another failure.
		{trees.Expectimax, "terminal-not-checked", mistakes.TerminalNotChecked, 3},
		{trees.Expectimax, "integer-division", mistakes.IntegerDivision, 4},
		{trees.Expectimax, "min-for-chance", mistakes.MinForChance, 4},
		{trees.Minimax, "max-min-swapped", mistakes.MaxMinSwapped, 3},
		{trees.AlphaBeta, "adds-one", "", 2},
		{trees.AlphaBeta, "depth-per-ply+zero-initial-value", "", 2},
	} {
		t.Run(string(c.algorithm)+" "+c.program, func(t *testing.T) {
			r := mustRun(t, student(t, c.algorithm, c.program))
			if r.Passed() || diagnosisOf(r) != c.name || len(r.fault.Tree.all()) != c.nodes {
				t.Fatalf("want %q in %d nodes, got:\n%s", c.name, c.nodes, textOf(r))
			}
			if e, shown := r.Exhibit(); !shown || e.Step < 0 || e.Step >= e.Trace.Steps() {
				t.Errorf("the first difference is at step %d", e.Step)
			}
		})
	}
}

func TestRightProgramsPass(t *testing.T) {
	for _, c := range []struct {
		algorithm trees.Algorithm
		program   string
		ties      trees.Ties
	}{
		{trees.Minimax, "right", ""},
		// Without pruning, the last of the best moves is as good as the first.
		{trees.Minimax, "bound-as-tie", ""},
		{trees.Expectimax, "right", ""},
		{trees.AlphaBeta, "right keep", trees.TiesKeep},
		{trees.AlphaBeta, "fail-hard keep", trees.TiesKeep},
		{trees.AlphaBeta, "negamax keep", trees.TiesKeep},
	} {
		o := student(t, c.algorithm, c.program)
		if o.Ties = c.ties; !mustRun(t, o).Passed() {
			t.Errorf("%s %s:\n%s", c.algorithm, c.program, textOf(mustRun(t, o)))
		}
	}
}

func TestRightStylesPassOnAHundredSeeds(t *testing.T) {
	t.Parallel()
	seeds := uint64(100)
	if testing.Short() {
		seeds = 3
	}
	// The designed cases are the same for every seed, so they are asked once.
	var extra []Case
	for seed := range seeds {
		cases, err := Options{Seed: seed, Count: len(designed) + 15}.cases()
		if err != nil {
			t.Fatal(err)
		}
		extra = append(extra, cases[len(designed):]...)
	}
	for _, style := range []string{"right", "fail-hard", "negamax", "right quiet"} {
		o := student(t, trees.AlphaBeta, style)
		o.Extra = extra
		if r := mustRun(t, o); !r.Passed() {
			t.Errorf("%s:\n%s", style, textOf(r))
		} else if style == "right quiet" {
			says(t, r, "Pruning was not checked")
		}
	}
}

func TestCasesCoverWhatTheyPromiseAndRepeat(t *testing.T) {
	o := Options{Algorithm: trees.AlphaBeta, Count: DefaultCount, Seed: 7}
	cases, _ := o.cases()
	again, _ := o.cases()
	seen := map[string]int{}
	for i, c := range cases {
		if string(c.line()) != string(again[i].line()) {
			t.Fatalf("case %d differs between two runs of one seed", i)
		}
		seen[fmt.Sprint(c.Agents, " agents")]++
		seen[fmt.Sprint("depth ", c.Depth)]++
		seen[fmt.Sprint("ends early ", c.endsEarly())]++
		seen[fmt.Sprint("goes past the limit ", c.Tree.height() > c.Agents*c.Depth)]++
		seen[fmt.Sprint("negative ", slices.ContainsFunc(c.Tree.all(), func(n *Node) bool { return n.Value < 0 }))]++
	}
	if len(seen) != 12 {
		t.Errorf("the cases cover only %v", seen)
	}
	for kind, count := range seen {
		if count < 25 {
			t.Errorf("only %d cases have %s", count, kind)
		}
	}
}

func TestTheFirstDifference(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		program, at, text string
		kind              trace.Kind
	}{
		{"no-pruning", "C", "The right search cuts off at C. Your program went on and read E.", trace.Cutoff},
		{"depth-per-ply", "B", "Your program read B. The right search goes on below it", trace.Enter},
		{"depth-off-by-one", "C", "The right search reads C, where the depth is spent.", trace.Evaluate},
		{"second-ghost-maximises", "B", "In the right search, C returns 0. With this mistake it returns 1.", trace.BackUp},
		{"bound-as-tie", "A", "Your program chose C, which is worth 0, but B is worth 1.", trace.BackUp},
		{"adds-one", "A", "gives A the value 8. Your program gave it 9.", trace.Finish},
	} {
		e, _ := mustRun(t, student(t, trees.AlphaBeta, c.program)).Exhibit()
		if frame := e.Trace.Frame(e.Step); frame.Kind != c.kind || frame.At.Name() != c.at || !strings.Contains(e.Parting, c.text) {
			t.Errorf("%s: %s at %s: %s", c.program, frame.Kind, frame.At.Name(), e.Parting)
		}
		if want := "{[1 1]    └─  E game over 0 false true}"; c.program == "no-pruning" && fmt.Sprint(e.Outline[4]) != want {
			t.Errorf("its last node is %v, want %v", e.Outline[4], want)
		}
	}
}

func TestWhatIsKeptBetweenCases(t *testing.T) {
	t.Parallel()
	says(t, mustRun(t, student(t, trees.AlphaBeta, "twice")), "two answers to one case")
	if testing.Short() {
		t.Skip("the rest starts a process for each case")
	}
	says(t, mustRun(t, student(t, trees.AlphaBeta, "never-forgets")), "answer to the same case changes")
	if r := mustRun(t, student(t, trees.AlphaBeta, "shared-bounds+never-resets")); diagnosisOf(r) != mistakes.SharedBounds && !r.fault.unsteady {
		t.Errorf("got:\n%s", textOf(r))
	}
}

func TestJSON(t *testing.T) {
	t.Parallel()
	for program, want := range map[string]string{
		"right": `{"passed":true,"cases":100,"failed":0,"searches":[{"algo":"minimax","cases":100,"failed":0}]}`,
		"terminal-not-checked": `"case":{"algo":"minimax","agents":2,"depth":1,"tree":{"id":"A","value":0,"children":[{"id":"B","value":0,"children":[]}]}},` +
			`"expected":{"value":0,"best":0,"evaluated":["B"]},"got":{"value":"inf","best":0,"evaluated":[]}`,
		"adds-one":       `"problem":"wrong-answer","diagnosis":null`,
		"max-of-nothing": `"problem":"crash","diagnosis":"terminal-not-checked"`,
	} {
		if data, err := json.Marshal(mustRun(t, student(t, trees.Minimax, program))); err != nil || !strings.Contains(string(data), want) {
			t.Errorf("%s: %v, %s", program, err, data)
		}
	}
}

func TestNumbersAsLanguagesPrintThem(t *testing.T) {
	inf := math.Inf(1)
	for text, want := range map[string]float64{
		"3": 3, "3.0E0": 3, "Infinity": inf, "-Infinity": -inf, "+Inf": inf, "-inf": -inf, `"inf"`: inf, `"-Infinity"`: -inf, "1e999": inf,
		"NaN": math.NaN(), "-nan": math.NaN(),
	} {
		found, _ := fieldsOf(`{"value": ` + text + `, "best": 0.0}` + "\r")
		if got, err := found.answer(true); err != nil || fmt.Sprint(got.value) != fmt.Sprint(want) {
			t.Errorf("%s: %v, %v", text, got.value, err)
		}
	}
}

func BenchmarkCheckPython(b *testing.B) {
	for _, program := range []string{"right", "bounds-not-passed-down"} {
		b.Run(program, func(b *testing.B) {
			o := student(b, trees.AlphaBeta, program)
			o.Count = DefaultCount
			for b.Loop() {
				mustRun(b, o)
			}
		})
	}
}
