package gomoku

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games/plaintext"
)

// sgfStart finds the bracket that opens a record, at the start of a line or after
// "name =".
var sgfStart = regexp.MustCompile(`(?m)^[ \t]*(?:[\w .]+=\s*)?["']*(\()\s*;`)

// property is one value of an SGF property, such as B[hh], and its offset in the text.
type property struct {
	name, value string
	offset      int
}

func (p property) String() string { return plaintext.Quote(p.name + "[" + p.value + "]") }

// sgfText is a record, and what lies round it.
type sgfText string

func (t sgfText) place(offset int) (line, column int) {
	before := string(t[:offset])
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
}

func (t sgfText) fault(offset int, format string, args ...any) error {
	line, column := t.place(offset)
	return plaintext.Errorf(line, column, format, args...)
}

// sgfGame is the main line of a record: the first variation at every branch.
type sgfGame struct {
	properties    []property
	hasVariations bool
	// end is the offset just past the record.
	end int
}

// game reads the record that opens at start.
func (t sgfText) game(start int) (game sgfGame, err error) {
	var current property
	depth, valued := 0, true
	for i := start; i < len(t); i++ {
		switch c := t[i]; {
		case unicode.IsSpace(rune(c)) && c < utf8.RuneSelf:
		case c == '[' && current.name != "":
			end := t.valueEnd(i)
			if end < 0 {
				return game, t.fault(i, "this [ is never closed")
			}
			if !game.hasVariations {
				current.value = strings.TrimSpace(string(t[i+1 : end]))
				game.properties = append(game.properties, current)
			}
			i, valued = end, true
		case !valued:
			return game, t.fault(current.offset, "the SGF property %s has no value in square brackets", plaintext.Quote(current.name))
		case isASCIILetter(c):
			current, valued = property{offset: i}, false
			for i+1 < len(t) && isASCIILetter(t[i+1]) {
				i++
			}
			current.name = propertyName(string(t[current.offset : i+1]))
		case c == ';':
			current = property{}
		case c == '(':
			current, depth = property{}, depth+1
		case c == ')' && depth == 1:
			game.end = i + 1
			return game, nil
		case c == ')':
			current, depth, game.hasVariations = property{}, depth-1, true
		default:
			stray, _ := utf8.DecodeRuneInString(string(t[i:]))
			return game, t.fault(i, "%s has no place here in an SGF record, whose moves look like ;B[hh]", plaintext.Quote(string(stray)))
		}
	}
	return game, t.fault(start, "this ( is never closed: is the record cut short?")
}

// valueEnd finds the bracket that closes the one at open, or gives -1.
func (t sgfText) valueEnd(open int) int {
	for i := open + 1; i < len(t); i++ {
		switch t[i] {
		case '\\':
			i++
		case ']':
			return i
		}
	}
	return -1
}

func isASCIILetter(c byte) bool { return c|' ' >= 'a' && c|' ' <= 'z' }

// propertyName takes "sz", and the "SiZe" of old records, for SZ.
func propertyName(word string) string {
	capitals := strings.Join(strings.FieldsFunc(word, unicode.IsLower), "")
	if capitals == "" || len(word) <= 2 {
		return strings.ToUpper(word)
	}
	return capitals
}
