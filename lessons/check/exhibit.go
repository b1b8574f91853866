package check

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/trace"
)

// Exhibit is a failing case, ready to be drawn. Its text is safe to show.
type Exhibit struct {
	// Title says which case this is, and Rules how it is searched.
	Title, Rules string
	// Trace is the right search of it.
	Trace *trace.Trace
	// Rows sets the two answers side by side.
	Rows []Row
	// Outline is the tree, and Listed whether the program said what it read.
	Outline []Line
	Listed  bool
	// Step is where the program first parts from Trace, and Parting says how.
	Step    int
	Parting string
}

// Line is a node of the case, as a row of an outline.
type Line struct {
	Path []games.Move
	// Branch is the lines that lead to the node. Value is its static one, or ""
	// where neither search has any use for that.
	Branch, ID, Turn, Value string
	// Expected is set if the right search reads it, and Got if the program did.
	Expected, Got bool
}

// Row is one part of the expected answer and of the program's.
type Row struct {
	Name, Expected, Got string
	Wrong               bool
}

// Exhibit gives the failing case, unless there is none or no tree is to blame.
func (r Report) Exhibit() (Exhibit, bool) {
	f := r.fault
	if f == nil || f.blameless {
		return Exhibit{}, false
	}
	flags := games.Options{"algo": string(f.Algorithm), "depth": strconv.Itoa(f.Depth)}
	if f.Algorithm.Prunes() {
		flags["ties"] = string(f.ties)
	}
	if f.options.Fail == trees.FailHard {
		flags["fail"] = string(trees.FailHard)
	}
	s, err := setup.New(textbook.Game, setup.Request{Text: f.text(), Flags: flags})
	if err != nil {
		return Exhibit{}, false
	}
	e := Exhibit{Title: "The case that it failed", Trace: trace.Record(context.Background(), s), Rows: f.rows()}
	switch {
	case f.shrunk:
		e.Title = "The smallest case found"
	case f.file != "":
		e.Title = "The case in " + clip(f.file)
	}
	e.Rules = fmt.Sprintf("%s, depth %s", explain.Counted(f.Agents, "agent"), explain.Counted(f.Depth, "round"))
	e.Outline, e.Listed = f.outline(), f.evaluated != nil
	e.Step, e.Parting = f.parting(e.Trace)
	return e, true
}

func (f *fault) outline() (lines []Line) {
	want, limit := f.expected().evaluated, f.Agents*f.Depth
	var add func(n *Node, path []games.Move, branch, below string)
	add = func(n *Node, path []games.Move, branch, below string) {
		line := Line{path, branch, clip(n.ID), f.mover(len(path)), explain.Number(n.Value), slices.Contains(want, n.ID), slices.Contains(f.evaluated, n.ID)}
		switch {
		case len(n.Children) == 0:
			line.Turn = "game over"
		case len(path) == limit:
			line.Turn = "depth limit"
		case len(path) < limit && !line.Got:
			line.Value = ""
		}
		lines = append(lines, line)
		for i, child := range n.Children {
			if next := append(slices.Clip(path), games.Move(i)); i < len(n.Children)-1 {
				add(child, next, below+"├─ ", below+"│  ")
			} else {
				add(child, next, below+"└─ ", below+"   ")
			}
		}
	}
	add(f.Tree, nil, "", "")
	return lines
}

func (f *fault) rows() []Row {
	want := f.expected()
	wantValue, gotValue := f.numbers(want.value, f.value)
	rows := []Row{
		{"value", wantValue, gotValue, f.faults.value},
		{"best move", f.moveName(want), f.moveName(f.answer), f.faults.best},
		{"nodes read", list(want.evaluated), list(f.evaluated), f.faults.evaluated},
	}
	switch {
	case f.trouble != nil:
		for i := range rows {
			rows[i].Got, rows[i].Wrong = "no answer", true
		}
	case !f.hasValue:
		rows[0].Got = "not given"
	}
	if f.faults.generated && !f.faults.evaluated {
		rows = append(rows, Row{"generated", list(want.generated), list(f.generated), true})
	}
	return rows
}

// numbers writes two values with enough places to tell them apart.
func (f *fault) numbers(want, got float64) (string, string) {
	if math.IsNaN(got) {
		return explain.Number(want), "NaN"
	}
	decimals := explain.DecimalsFor(want, got)
	return decimals.Number(want), decimals.Number(got)
}

func (f *fault) moveName(a answer) string {
	switch {
	case !a.hasBest:
		return "none"
	case a.best < 0 || a.best >= len(f.Tree.Children):
		return fmt.Sprintf("%d (no such move)", a.best)
	}
	return fmt.Sprintf("%d (to %s)", a.best, clip(f.Tree.Children[a.best].ID))
}

func list(ids []string) string {
	const mostListed = 12
	switch {
	case ids == nil:
		return "not given"
	case len(ids) == 0:
		return "none"
	case len(ids) > mostListed:
		return fmt.Sprintf("%s and %d more", list(ids[:mostListed]), len(ids)-mostListed)
	}
	return clip(strings.Join(ids, " "))
}
