package compare_test

import (
	"testing"
)

func TestDefaultSides(t *testing.T) {
	for _, c := range []struct {
		arguments []string
		want      [2]string
	}{
		{[]string{"gomoku"}, [2]string{"no ordering", "heuristic"}},
		{[]string{"tree"}, [2]string{"no ordering", "best first"}},
		{[]string{"gomoku", "--order", "eval", "--table"}, [2]string{"no ordering", "eval + table"}},
		{[]string{"gomoku", "--algo", "minimax"}, [2]string{"minimax", "no ordering"}},
		{[]string{"gomoku", "--algo", "mcts"}, [2]string{"no ordering", "MCTS"}},
		{[]string{"gomoku", "--time", "20ms"}, [2]string{"no ordering", "no ordering, 20ms"}},
		{[]string{"2048"}, [2]string{"expectiminimax", "expectiminimax + table"}},
	} {
		plan := planOf(t, c.arguments...)
		if got := [2]string{plan.Label(plan.Sides[0]), plan.Label(plan.Sides[1])}; got != c.want {
			t.Errorf("%v: %q, want %q", c.arguments, got, c.want)
		}
	}
}

func TestVary(t *testing.T) {
	plan := planOf(t, "gomoku")
	for text, want := range map[string]string{
		"heuristic deepen table":         "heuristic + deepen + table",
		"Heuristic + deepening":          "heuristic + deepen",
		"--order best --ties keep":       "best first, ties keep",
		"minimax,table":                  "minimax + table",
		"alpha-beta --fail hard":         "no ordering, fail hard",
		"mcts --iterations 50":           "MCTS, iterations 50",
		"--eval outcome --order=eval":    "eval, eval outcome",
		"heuristic --depth 3 --seed 1  ": "heuristic, depth 3",
	} {
		if got := plan.Label(vary(t, plan, text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"":                     "name a search",
		"heuristc":             "heuristic",
		"best worst":           "a second time",
		"--size 9":             "only the flags of a search",
		"minimax --ties keep":  "--ties cannot apply",
		"--weight outcome=NaN": "outcome",
		"--weight nothing=1":   "nothing",
		"--depth x":            "depth",
	} {
		if _, err := plan.Vary(text); err == nil {
			t.Errorf("%q is accepted", text)
		} else {
			wantText(t, err.Error(), want)
		}
	}
}
