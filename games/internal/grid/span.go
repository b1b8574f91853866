package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/plywalk/plywalk/games/plaintext"
)

// span is a piece of a line that remembers where it was.
type span struct {
	text         []rune
	line, column int
}

func (s span) slice(from, to int) span { return span{s.text[from:to], s.line, s.column + from} }

func (s span) trimmed() string { return strings.TrimSpace(string(s.text)) }

func (s span) has(chars string) bool { return strings.ContainsAny(string(s.text), chars) }

func (s span) fault(format string, args ...any) error {
	return plaintext.Errorf(s.line, s.column, format, args...)
}

// split cuts at each divider, and keeps the blank pieces.
func (s span) split(isDivider func(rune) bool) (pieces []span) {
	start := 0
	for i, c := range s.text {
		if isDivider(c) {
			pieces, start = append(pieces, s.slice(start, i)), i+1
		}
	}
	return append(pieces, s.slice(start, len(s.text)))
}

// fields is split without the blank pieces.
func (s span) fields(isDivider func(rune) bool) []span {
	return slices.DeleteFunc(s.split(isDivider), func(piece span) bool { return piece.trimmed() == "" })
}

func oneOf(chars string) func(rune) bool {
	return func(c rune) bool { return strings.ContainsRune(chars, c) }
}

// isGap reports whether c can only stand between marks.
func isGap(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`|,;"'`, c) }

// marksIn reads marks that are run together or stand apart.
func (r *reader) marksIn(s span) (cells []Cell) {
	for _, word := range s.fields(isGap) {
		if text := string(word.text); r.isMark(text) {
			cells = append(cells, r.cell(text, word.line, word.column))
			continue
		}
		for i, c := range word.text {
			// A variation selector only says how the mark before it is drawn.
			if !unicode.Is(unicode.Variation_Selector, c) {
				cells = append(cells, r.cell(string(c), word.line, word.column+i))
			}
		}
	}
	return cells
}

func hasMarkedEmpty(rows [][]Cell) bool {
	return slices.ContainsFunc(rows, func(row []Cell) bool {
		return slices.ContainsFunc(row, func(cell Cell) bool { return cell.Mark == Empty && cell.Text != "" })
	})
}
