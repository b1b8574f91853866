package grid

import "strconv"

// Name names a cell, as in "h8". Column 0 is a, and row 0 is the bottom one.
func Name(column, row int) string { return string(rune('a'+column)) + strconv.Itoa(row+1) }

// CutName reads the cell name that text starts with, in either case, as [Name]
// counts, and gives what follows it. The cell may lie off the board: "a0" is in
// row -1.
func CutName(text string) (column, row int, rest string, ok bool) {
	const longest = len("a9999")
	if text == "" || text[0]|' ' < 'a' || text[0]|' ' > 'z' {
		return 0, 0, text, false
	}
	end := 1
	for end < len(text) && text[end] >= '0' && text[end] <= '9' {
		end++
	}
	number, err := strconv.Atoi(text[1:end])
	if err != nil || end > longest {
		return 0, 0, text, false
	}
	return int(text[0] | ' ' - 'a'), number - 1, text[end:], true
}
