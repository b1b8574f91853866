package check

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/explain"
)

const (
	textWidth = 78
	// mostDrawn is the size of the largest tree that is printed.
	mostDrawn = 60
)

// Text writes the report for people.
func (r Report) Text(w io.Writer) error {
	var out strings.Builder
	paragraph := func(text string) { out.WriteString("\n" + wrap(text)) }
	out.WriteString(r.Headline() + ".\n")
	if r.fault == nil || !r.fault.blameless || len(r.searches) > 1 {
		for _, line := range r.Tallies() {
			out.WriteString("  " + line + "\n")
		}
	}
	for _, advice := range r.Advice() {
		paragraph(advice)
	}
	exhibit, shown := r.Exhibit()
	if shown {
		paragraph(exhibit.Title + " (" + exhibit.Rules + "):")
		out.WriteString("\n" + table(r.fault.outline()) + "\n" + table(exhibit.table()))
		paragraph(exhibit.Parting)
	}
	for _, excerpt := range r.Excerpts() {
		paragraph(excerpt.Title + ":")
		for _, line := range excerpt.Lines {
			out.WriteString("  │ " + line + "\n")
		}
	}
	if shown && len(r.fault.Tree.all()) <= mostDrawn {
		out.WriteString("\nTo step through the right search:\n  " + plaintext.Safe(exhibit.Trace.Setup().CommandLine("step")) + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// wrap breaks lines only at spaces, so that a flag or an answer can be copied.
func wrap(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			width := utf8.RuneCountInString(word)
			if column > 0 && column+1+width > textWidth {
				out.WriteByte('\n')
				column = 0
			} else if column > 0 {
				out.WriteByte(' ')
				column++
			}
			out.WriteString(word)
			column += width
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// table lines up rows whose cells are parted by tabs.
func table(rows []string) string {
	var aligned, trimmed strings.Builder
	cells := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(cells, "  "+row)
	}
	_ = cells.Flush() // A Builder does not fail.
	for line := range strings.Lines(aligned.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

func (e Exhibit) table() []string {
	rows := []string{"\texpected\tyours\t"}
	for _, row := range e.Rows {
		line := row.Name + "\t" + row.Expected + "\t" + row.Got + "\t"
		if row.Wrong {
			line += "← wrong"
		}
		rows = append(rows, line)
	}
	return rows
}

// outline draws the case with a node a row.
func (f *fault) outline() []string {
	if size := len(f.Tree.all()); size > mostDrawn {
		return []string{"a tree of " + explain.Counted(size, "node") + ", which --format json prints"}
	}
	rows, want := []string{"node\tturn\tvalue\t"}, f.expected().evaluated
	var draw func(n *Node, ply int, branch, below string)
	draw = func(n *Node, ply int, branch, below string) {
		turn, value, note := f.mover(ply), explain.Number(n.Value), ""
		switch limit := f.Agents * f.Depth; {
		case len(n.Children) == 0:
			turn = "game over"
		case ply == limit:
			turn = "depth limit"
		}
		switch wanted, read := slices.Contains(want, n.ID), slices.Contains(f.evaluated, n.ID); {
		case wanted && read:
			note = "read"
		case wanted && f.evaluated == nil:
			note = "should be read"
		case wanted:
			note = "← should be read, but was not"
		case read:
			note = "← was read, but should not be"
		case len(n.Children) > 0 && ply < f.Agents*f.Depth:
			// Neither search has any use for it.
			value = ""
		}
		rows = append(rows, fmt.Sprintf("%s%s\t%s\t%s\t%s", branch, clip(n.ID), turn, value, note))
		for i, child := range n.Children {
			if i < len(n.Children)-1 {
				draw(child, ply+1, below+"├─ ", below+"│  ")
			} else {
				draw(child, ply+1, below+"└─ ", below+"   ")
			}
		}
	}
	draw(f.Tree, 0, "", "")
	return rows
}
