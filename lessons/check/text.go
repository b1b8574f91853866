package check

import (
	"fmt"
	"io"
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
		out.WriteString("\n" + table(exhibit.tree()) + "\n" + table(exhibit.table()))
		paragraph(exhibit.Parting)
	}
	for _, excerpt := range r.Excerpts() {
		paragraph(excerpt.Title + ":")
		for _, line := range excerpt.Lines {
			out.WriteString("  │ " + line + "\n")
		}
	}
	if shown && len(exhibit.Outline) <= mostDrawn {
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

func (e Exhibit) tree() []string {
	if len(e.Outline) > mostDrawn {
		return []string{"a tree of " + explain.Counted(len(e.Outline), "node") + ", which --format json prints"}
	}
	rows := []string{"node\tturn\tvalue\t"}
	for _, line := range e.Outline {
		note := ""
		switch {
		case line.Expected && line.Got:
			note = "read"
		case line.Expected && !e.Listed:
			note = "should be read"
		case line.Expected:
			note = "← should be read, but was not"
		case line.Got:
			note = "← was read, but should not be"
		}
		rows = append(rows, fmt.Sprintf("%s%s\t%s\t%s\t%s", line.Branch, line.ID, line.Turn, line.Value, note))
	}
	return rows
}
