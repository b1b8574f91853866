package grid

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/plywalk/plywalk/games/plaintext"
)

var (
	listStart  = regexp.MustCompile(`^\s*(?:[\w.]*array\s*\(|[\[({])`)
	wholeFloat = regexp.MustCompile(`^(-?\d+)\.0*$`)
)

// isNothing reports whether a word is some language's null.
func isNothing(word string) bool {
	return slices.Contains([]string{"none", "null", "nil"}, strings.ToLower(word))
}

// listRows reads a list of rows, each a list of cells or a string, or one flat
// list that fills a square.
func (r *reader) listRows(lines []plaintext.Line) ([][]Cell, error) {
	lists, err := innermostLists(lines)
	if err != nil || len(lists) == 0 {
		return nil, err
	}
	if len(lists) == 1 && slices.ContainsFunc(lists[0], r.isRowOfMarks) {
		return r.stringRows(lists[0])
	}
	rows := make([][]Cell, len(lists))
	for y, list := range lists {
		if len(list) == 1 && r.isRowOfMarks(list[0]) {
			rows[y] = r.marksIn(list[0])
			continue
		}
		for _, it := range list {
			text := wholeFloat.ReplaceAllString(it.trimmed(), "$1")
			if isNothing(text) {
				text = ""
			}
			rows[y] = append(rows[y], r.cell(text, it.line, it.column))
		}
	}
	if side := int(math.Sqrt(float64(len(rows[0])))); len(rows) == 1 && side > 1 && side*side == len(rows[0]) {
		r.note("read the flat list as %d rows of %d, top first", side, side)
		return slices.Collect(slices.Chunk(rows[0], side)), nil
	}
	return rows, nil
}

func (r *reader) isRowOfMarks(it span) bool {
	text := it.trimmed()
	return len([]rune(text)) > 1 && !r.isMark(text) && !isNothing(text) && !wholeFloat.MatchString(text)
}

// stringRows takes a space for an empty cell, unless these have their own mark.
func (r *reader) stringRows(items []span) ([][]Cell, error) {
	rows := make([][]Cell, len(items))
	for y, it := range items {
		rows[y] = r.marksIn(it)
	}
	spaced := hasMarkedEmpty(rows)
	for y, it := range items {
		if !spaced {
			rows[y] = nil
			for x, c := range it.text {
				rows[y] = append(rows[y], r.cell(strings.TrimSpace(string(c)), it.line, it.column+x))
			}
		}
		if len(rows[y]) == 0 {
			return nil, plaintext.Errorf(it.line, it.column, "row %d from the top has no cells", y+1)
		}
	}
	return rows, nil
}

// innermostLists gives the items of each list that holds no other.
func innermostLists(lines []plaintext.Line) (lists [][]span, err error) {
	const openers, closers = "[({", "])}"
	var open []span
	var items []span
	innermost := false
	for n, line := range lines {
		s := span{[]rune(line.Text), line.Number, 1}
		i := 0
		if n == 0 {
			i = len(listStart.FindString(line.Text)) - 1
		}
		for ; i < len(s.text); i++ {
			switch c := s.text[i]; {
			case unicode.IsSpace(c), c == ',', c == ';':
			case strings.ContainsRune(openers, c):
				if len(items) > 0 {
					return nil, items[0].fault("%s stands outside the rows", plaintext.Quote(items[0].trimmed()))
				}
				open, innermost = append(open, s.slice(i, i+1)), true
			case strings.ContainsRune(closers, c):
				if len(open) == 0 || open[len(open)-1].text[0] != rune(openers[strings.IndexRune(closers, c)]) {
					return nil, s.slice(i, i+1).fault("this %c matches no opening bracket", c)
				}
				if innermost && len(items) == 0 {
					return nil, s.slice(i, i+1).fault("row %d from the top has no cells", len(lists)+1)
				}
				if innermost {
					lists = append(lists, items)
				}
				open, items, innermost = open[:len(open)-1], nil, false
			default:
				it, next, err := cutItem(s, i)
				if err != nil {
					return nil, err
				}
				if !innermost {
					return nil, it.fault("%s stands outside the rows", plaintext.Quote(it.trimmed()))
				}
				items, i = append(items, it), next-1
			}
		}
	}
	if len(open) > 0 {
		last := open[len(open)-1]
		return nil, last.fault("this %c is never closed", last.text[0])
	}
	return lists, nil
}

func cutItem(s span, start int) (it span, next int, err error) {
	if quote := s.text[start]; quote == '"' || quote == '\'' {
		length := slices.Index(s.text[start+1:], quote)
		if length < 0 {
			return span{}, 0, s.slice(start, start+1).fault("this quote is never closed")
		}
		return s.slice(start+1, start+1+length), start + length + 2, nil
	}
	next = start
	for next < len(s.text) && !unicode.IsSpace(s.text[next]) && !strings.ContainsRune(",;[](){}", s.text[next]) {
		next++
	}
	return s.slice(start, next), next, nil
}
