package markdown

import (
	"strings"
	"testing"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

func wrapped(source string, width int) string {
	var lines []string
	for _, line := range Render(source).Wrap(canvas.New(width, 1, canvas.NewTheme(canvas.NoColours, false, false))) {
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(lines, "\n")
}

func TestBlocksAreLaidOut(t *testing.T) {
	for source, want := range map[string]string{
		"one\ntwo\n\n**three**\n`four`":  "one two\n\nthree four",
		"it is worth just -501 now":      "it is worth just\n-501 now",
		"- one two three four five\n- b": "• one two three four\n  five\n• b",
		"```\nif a:\n  b\n```":           "  if a:\n    b",
		"v < α and a <= b & c":           "v < α and a <= b & c",
		"&#27;[31mred":                   "&#27;[31mred",
	} {
		if got := wrapped(source, 20); got != want {
			t.Errorf("%q gives\n%s\nnot\n%s", source, got, want)
		}
	}
	if table := wrapped("| a | b |\n|---|---|\n| 1 | 2 |", 20); !strings.Contains(strings.Join(strings.Fields(table), " "), "1 2") {
		t.Errorf("a table gives\n%s", table)
	}
}

func TestEmphasisBecomesARole(t *testing.T) {
	if line := Render("a **b**")[0]; line[len(line)-1] != (canvas.Span{Style: canvas.Notable | canvas.Bold, Text: "b"}) {
		t.Errorf("got %v", line)
	}
}

func FuzzRender(f *testing.F) {
	f.Add("### a\n> b\n1. c *d*\n   - [e](f) ![g](h)\n\n| a |\n|---|\n| <b>c |\n\n---\n")
	f.Fuzz(func(_ *testing.T, source string) { wrapped(source, 20) })
}
