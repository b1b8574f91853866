package cli

import (
	"strings"
	"testing"
)

func TestComparePrintsWhenPiped(t *testing.T) {
	const tree = "[[3,12,8],[2,4,6],[14,5,2]]"
	for want, flags := range map[string][]string{
		"− 1 = 5 leaves":        nil,
		`"leaves":9`:            {"--format", "json"},
		"done,3,B,0,9,5,2":      {"--format", "csv"},
		"best first, ties keep": {"--right", "--order best --ties keep"},
		"With no ordering: 7":   {"--view", "shuffles"},
	} {
		if out, _ := expectExit(t, 0, append([]string{"compare", "tree", tree}, flags...)...); !strings.Contains(out, want) {
			t.Errorf("%q does not print %q:\n%s", flags, want, out)
		}
	}
}

func TestCompareRefusesWhatItWouldIgnore(t *testing.T) {
	for flags, want := range map[string]string{
		"--view race":               "needs a terminal",
		"--view growth --left eval": "--left cannot apply",
		"--right quick":             `"quick"`,
		"--limit 0":                 "--limit takes",
	} {
		if _, errs := expectExit(t, exitUsage, strings.Fields("compare tictactoe "+flags)...); !strings.Contains(errs, want) {
			t.Errorf("%s: %s", flags, errs)
		}
	}
}
