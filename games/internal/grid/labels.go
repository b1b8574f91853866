package grid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	leftNumber  = regexp.MustCompile(`^[\s|]*(\d+)[:)]?`)
	rightNumber = regexp.MustCompile(`[\s|](\d+)[\s|]*$`)
)

// columnLabels reads a line such as "a b c", "ABC" or "0 1 2"; nil if it is none.
func columnLabels(line string) (labels []string, numeric bool) {
	labels = strings.FieldsFunc(strings.ToLower(line), isGap)
	if len(labels) == 1 {
		labels = strings.Split(labels[0], "")
	}
	if len(labels) < 2 {
		return nil, false
	}
	letters := strings.Join(labels, "")
	if len(letters) == len(labels) &&
		(strings.HasPrefix("abcdefghijklmnopqrstuvwxyz", letters) || strings.HasPrefix("abcdefghjklmnopqrstuvwxyz", letters)) {
		return labels, false
	}
	if first, step := progression(labels); step == 1 && first <= 1 {
		return labels, true
	}
	return nil, false
}

// progression gives step 1 or -1 if the numbers count up or down, and else 0.
func progression(numbers []string) (first, step int) {
	for i, text := range numbers {
		n, err := strconv.Atoi(text)
		switch i {
		case 0:
			first = n
		case 1:
			step = n - first
		}
		if err != nil || n < 0 || n != first+i*step || step*step > 1 {
			return 0, 0
		}
	}
	return first, step
}

// mayBeMarks reports whether labels could as well be cells of a numeric board.
func (r *reader) mayBeMarks(labels []string, rows []span) bool {
	if slices.ContainsFunc(labels, func(label string) bool {
		return slices.ContainsFunc(strings.Split(label, ""), func(digit string) bool { return !r.isMark(digit) })
	}) {
		return false
	}
	return !slices.ContainsFunc(rows, func(row span) bool {
		return slices.ContainsFunc(row.text, func(c rune) bool { return c > '9' && c != '_' && r.isMark(string(c)) })
	})
}

// isTable reports whether rows have one cell more than there are labels, and count
// up in it, as pandas prints them.
func isTable(labels []string, rows []span) bool {
	numbers, _ := numbersBeside(rows, leftNumber)
	_, step := progression(numbers)
	return step == 1 && !slices.ContainsFunc(rows, func(row span) bool { return len(row.fields(isGap)) != len(labels)+1 })
}

// cutColumnLabels drops the labels above and below the rows, and counts them.
func (r *reader) cutColumnLabels(rows []span) (rest []span, header span, columns int) {
	for _, top := range []bool{true, false} {
		if len(rows) < 2 {
			break
		}
		line, others := rows[0], rows[1:]
		if !top {
			line, others = rows[len(rows)-1], rows[:len(rows)-1]
		}
		labels, numeric := columnLabels(string(line.text))
		if labels == nil || numeric && r.mayBeMarks(labels, others) && !isTable(labels, others) {
			continue
		}
		if columns == 0 && len(labels) > 8 && labels[8] == "j" {
			r.note("the board's column letters skip i, but ours do not: its column j is our i")
		}
		rows, header, columns = others, line, len(labels)
	}
	return rows, header, columns
}

// cutRowNumbers drops the numbers on either side of the rows.
func (r *reader) cutRowNumbers(rows []span, lettered bool) error {
	noted := false
	for _, side := range []*regexp.Regexp{leftNumber, rightNumber} {
		numbers, bare := numbersBeside(rows, side)
		if len(numbers) < 2 || !lettered && r.mayBeMarks(numbers, bare) {
			continue
		}
		first, step := progression(numbers)
		lowest := min(first, first+step*(len(rows)-1))
		if step == 0 || lowest > 1 {
			if side == rightNumber && r.isMark(numbers[0]) || r.mayBeMarks(numbers, nil) {
				continue
			}
			return rows[0].fault("the %d rows are numbered %s: is one missing, or out of place?", len(rows), strings.Join(numbers[:min(len(numbers), r.Most)], ", "))
		}
		if side == rightNumber && r.mayBeMarks(numbers, bare) {
			continue
		}
		switch {
		case noted:
		case step == 1:
			r.note("the board's row numbers run from the top; it is kept as drawn, and our row 1 is at the bottom")
		case lowest == 0:
			r.note("the board's row numbers start at 0; our row 1 is at the bottom")
		}
		noted = true
		copy(rows, bare)
	}
	return nil
}

// numbersBeside cuts a number off every row, or gives none if a row has none.
func numbersBeside(rows []span, side *regexp.Regexp) (numbers []string, bare []span) {
	dotted := side == leftNumber
	for _, row := range rows {
		text := string(row.text)
		at := side.FindStringSubmatchIndex(text)
		if at == nil {
			return nil, nil
		}
		numbers = append(numbers, text[at[2]:at[3]])
		if side == leftNumber {
			row = row.slice(utf8.RuneCountInString(text[:at[1]]), len(row.text))
		} else {
			row = row.slice(0, utf8.RuneCountInString(text[:at[2]]))
		}
		if row.trimmed() == "" {
			return nil, nil
		}
		dotted = dotted && len(row.text) > 1 && row.text[0] == '.' && unicode.IsSpace(row.text[1])
		bare = append(bare, row)
	}
	if dotted {
		for y, row := range bare {
			bare[y] = row.slice(1, len(row.text))
		}
	}
	return numbers, bare
}
