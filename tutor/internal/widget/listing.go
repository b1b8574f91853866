package widget

import (
	"slices"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// codeLine is a line of pseudo-code, and the kinds of step that run it.
type codeLine struct {
	text string
	runs []trace.Kind
}

func line(text string, runs ...trace.Kind) codeLine { return codeLine{text, runs} }

// listing gives the function that is running at a frame, with only the lines that
// its options call for.
func listing(f *trace.Frame) []codeLine {
	if f.Sampled {
		return []codeLine{
			line("mcts(root)", trace.Begin),
			line("  repeat"),
			line("    n ← select by UCB1", trace.Select),
			line("    n ← add a child of n", trace.Expand),
			line("    r ← play out from n", trace.Simulate),
			line("    add r from n to root", trace.Credit),
			line("  return most visited", trace.Finish),
		}
	}
	o, role := f.Trace.Setup().Options(), f.At.Role()
	window := ""
	if f.Prunes() {
		window = ", α, β"
	}
	_, leaf := f.At.Leaf()
	if entry, _ := f.At.TableEntry(); leaf || entry.Used || f.Kind == trace.Probe {
		return dispatch(f, window)
	}
	name := [...]string{trees.Maximise: "max", trees.Minimise: "min", trees.Average: "exp"}[role]
	lines := []codeLine{
		line(name+"-value(s"+window+")", trace.Begin, trace.Enter),
		line("  v ← " + [...]string{trees.Maximise: "-∞", trees.Minimise: "+∞", trees.Average: "0"}[role]),
	}
	if role == trees.Average {
		return append(lines,
			line("  for each outcome m"),
			line("    w ← value(m)"),
			line("    v ← v + p(m) × w", trace.BackUp),
			line("  return v", trace.EndPass, trace.Finish))
	}
	if o.Order != trees.OrderNone || o.Table || o.Deepens() || o.Algorithm == trees.Hybrid {
		lines = append(lines, line("  sort the moves", trace.Sort))
	}
	lines = append(lines,
		line("  for each move m"),
		line("    w ← value(m"+window+")"),
		line("    v ← "+name+"(v, w)", trace.BackUp))
	if f.Prunes() {
		lines = append(lines, pruningLines(role, o)...)
	}
	last := "  return v"
	if f.Prunes() && o.Fail == trees.FailHard {
		last = "  return " + name + map[trees.Role]string{trees.Maximise: "(v, α)", trees.Minimise: "(v, β)"}[role]
	}
	return append(lines, line(last, trace.EndPass, trace.Finish))
}

func pruningLines(role trees.Role, o trees.Options) []codeLine {
	test, other, update := map[trees.Ties]string{trees.TiesKeep: "> "}[o.Ties], "β", "α ← max(α, v)"
	if test == "" {
		test = "≥ "
	}
	if role == trees.Minimise {
		test, other, update = map[string]string{"> ": "< ", "≥ ": "≤ "}[test], "α", "β ← min(β, v)"
	}
	returned := "v"
	if o.Fail == trees.FailHard {
		returned = other
	}
	return []codeLine{line("    if v "+test+other+": return "+returned, trace.Cutoff), line("    "+update, trace.Tighten)}
}

// dispatch is the function that decides what a node is.
func dispatch(f *trace.Frame, window string) []codeLine {
	s := f.Trace.Setup()
	o := s.Options()
	lines := []codeLine{line("value(s" + window + ")"), line("  if s is a leaf")}
	if o.MinProbability > 0 {
		lines = append(lines, line("      or too unlikely"))
	}
	lines = append(lines, line("    return eval(s)", trace.Evaluate, trace.EndPass, trace.Finish))
	if o.Table {
		lines = append(lines, line("  if the table settles s", trace.Probe), line("    return its value"))
	}
	algorithm := o.Algorithm
	if f.Prunes() {
		algorithm = trees.AlphaBeta
	}
	roles := trees.Roles(algorithm, f.Root.Position())
	inPlay := roles[:2]
	if s.Traits().HasChance {
		inPlay = roles[:]
	}
	for role, text := range [...]string{trees.Maximise: "  MAX: max-value", trees.Minimise: "  MIN: min-value", trees.Average: "  chance: exp-value"} {
		if slices.Contains(inPlay, trees.Role(role)) {
			lines = append(lines, line(text+"(s"+window+")"))
		}
	}
	return lines
}
