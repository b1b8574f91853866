package plaintext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var failedCell = regexp.MustCompile(`^#(?i:DIV/0!|N/A|REF!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|ERROR!)(?:$|[\s,;|])`)

// Cells readies rows that may come from a spreadsheet. It refuses a cell such as
// #DIV/0!, which would pass for a comment. In a square of cells that tabs part,
// some of them blank, it puts commas for the tabs, as blank space is dropped.
func Cells(text string) (string, error) {
	if !strings.ContainsAny(text, "#\t") {
		return text, nil
	}
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if at := len(withoutComment(line)); at < len(line) && failedCell.MatchString(line[at:]) {
			return "", Errorf(number, utf8.RuneCountInString(line[:at])+1, "%s is a spreadsheet's error, not a value",
				strings.TrimRight(failedCell.FindString(line[at:]), " \t,;|"))
		}
	}
	return withTabsAsCommas(text), nil
}

func withTabsAsCommas(text string) string {
	const mostLines = 1000
	if strings.Count(text, "\n") > mostLines {
		return text
	}
	lines := strings.Split(text, "\n")
	for start, end := 0, 1; start < len(lines); start, end = end, end+1 {
		tabs := strings.Count(lines[start], "\t")
		for end < len(lines) && strings.Count(lines[end], "\t") == tabs {
			end++
		}
		if block := lines[start:end]; tabs > 1 && len(block) == tabs+1 && hasBlankCells(block) {
			for i, line := range block {
				block[i] = strings.ReplaceAll(line, "\t", ",")
			}
		}
	}
	return strings.Join(lines, "\n")
}

// hasBlankCells tells cells from tabs that indent or align: some column is blank
// in one row and filled in another.
func hasBlankCells(rows []string) (mixed bool) {
	first := strings.Split(rows[0], "\t")
	for _, row := range rows {
		for x, cell := range strings.Split(row, "\t") {
			if cell = strings.TrimSpace(cell); strings.ContainsAny(cell, " ,;|[](){}") {
				return false
			}
			mixed = mixed || (cell == "") != (strings.TrimSpace(first[x]) == "")
		}
	}
	return mixed
}

var missingValue = regexp.MustCompile(`(?i)^"?(?:nan|na|n/a|<na>|-?inf)"?$`)

// isSpoiltRow reports whether a line that is not content has the shape of the row
// below it, as "NaN,0,2" has of "0,1,0". It must be refused, and not skipped.
func isSpoiltRow(line, below string, isContent func(string) bool) bool {
	if len(line) > 20*longestName || len(below) > 20*longestName {
		return false
	}
	line, below = strings.TrimSpace(line), strings.TrimSpace(below)
	for _, divider := range ",;\t| " {
		split := func(r rune) bool { return r == divider }
		cells := strings.FieldsFunc(line, split)
		if len(cells) < 3 || len(cells) != len(strings.FieldsFunc(below, split)) {
			continue
		}
		return slices.ContainsFunc(cells, func(cell string) bool {
			cell = strings.TrimSpace(cell)
			return missingValue.MatchString(cell) || divider != ' ' && cell != "" && !strings.ContainsFunc(cell, isWordy) && isContent(cell)
		})
	}
	// A wall in the wrong mark: "XXXXX" above "%P.G%".
	mark, size := utf8.DecodeRuneInString(line)
	return (unicode.IsLetter(mark) || mark == '█') && len(line) > 2*size && strings.Trim(line, string(mark)) == "" &&
		len(line)/size == utf8.RuneCountInString(below)
}

func isWordy(r rune) bool { return r == ' ' || unicode.IsLetter(r) }

// TextCell puts an apostrophe before whatever a spreadsheet would take for a
// formula: also after a semicolon, at which some of them split a line.
func TextCell(text string) string {
	parts := strings.Split(Safe(text), ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(Narrow(part), func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
