package textbook

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games/plaintext"
)

// A token's class is its own character for punctuation, and else one of these.
const (
	endToken    = 0
	atomToken   = 'a'
	quotedToken = 'q'
	arrowToken  = '>'
	// brokenToken has the cause of the fault as its text.
	brokenToken = '!'
)

type token struct {
	place
	class byte
	text  string
	// glued is set if no space comes before it.
	glued bool
}

func (t token) opens() bool  { return t.class == '[' || t.class == '(' || t.class == '{' }
func (t token) closes() bool { return t.class == ']' || t.class == ')' || t.class == '}' }
func (t token) isText() bool { return t.class == atomToken || t.class == quotedToken }

// unexpected is the error for a token that stands where wanted should.
func (t token) unexpected(wanted string) error {
	switch t.class {
	case brokenToken:
		return t.errorf("%s", t.text)
	case endToken:
		return t.errorf("the text ends where %s should be", wanted)
	}
	return t.errorf("expected %s, not %s", wanted, plaintext.Quote(t.text))
}

// lexer cuts lines into tokens as they are needed, looking two ahead.
type lexer struct {
	now, next token
	lines     []plaintext.Line
	rest      string
	at        place
}

func newLexer(lines ...plaintext.Line) *lexer {
	l := &lexer{lines: lines}
	l.take()
	l.take()
	return l
}

func (l *lexer) take() token {
	taken := l.now
	l.now, l.next = l.next, l.scan()
	return taken
}

func (l *lexer) skip(bytes int) string {
	text := l.rest[:bytes]
	l.rest = l.rest[bytes:]
	l.at.column += int32(utf8.RuneCountInString(text))
	return text
}

func (l *lexer) scan() token {
	glued := l.skip(len(l.rest)-len(strings.TrimLeftFunc(l.rest, unicode.IsSpace))) == ""
	for l.rest == "" {
		if len(l.lines) == 0 {
			return token{place: l.at}
		}
		l.rest, l.at, l.lines, glued = l.lines[0].Text, place{int32(l.lines[0].Number), 1}, l.lines[1:], false
		l.skip(len(l.rest) - len(strings.TrimLeftFunc(l.rest, unicode.IsSpace)))
	}
	t := token{place: l.at, glued: glued}
	if class, size := punctuation(l.rest); size > 0 {
		t.class, t.text = class, l.skip(size)
	} else if first, size := narrowRune(l.rest); first == '"' || first == '\'' {
		t.class, t.text = l.quoted(size)
	} else {
		t.class, t.text = atomToken, l.atom()
	}
	return t
}

func narrowRune(text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(plaintext.Narrow(text[:size]))
	}
	return r, size
}

// punctuation gives the mark that starts text, and its size or 0.
func punctuation(text string) (class byte, size int) {
	switch r, size := narrowRune(text); r {
	case '[', ']', '(', ')', '{', '}', ',', ':', '*', '=', '@', ';':
		return byte(r), size
	case '【':
		return '[', size
	case '】':
		return ']', size
	case '×', '·', '∗':
		return '*', size
	case '→':
		return arrowToken, size
	case '-':
		if strings.HasPrefix(text[size:], ">") {
			return arrowToken, size + 1
		}
	}
	return 0, 0
}

// conversion matches a number as a program wraps it: float('inf'), np.int64(3).
var conversion = regexp.MustCompile(`(?i)^([+-]?)(?:float|int|(?:np|numpy)\.(?:float|int)\d*)\(\s*['"]?([+-]?)([\w.+-]+)['"]?\s*\)`)

func (l *lexer) atom() string {
	end := 0
	for end < len(l.rest) {
		r, size := narrowRune(l.rest[end:])
		if _, mark := punctuation(l.rest[end:]); mark > 0 || r == '"' || unicode.IsSpace(r) {
			break
		}
		end += size
	}
	if strings.HasPrefix(l.rest[end:], "(") {
		const longestCall = 64
		call := l.rest[:min(len(l.rest), longestCall)]
		call = call[:strings.IndexByte(call, ')')+1]
		if m := conversion.FindStringSubmatch(plaintext.Narrow(call)); m != nil {
			l.skip(len(call))
			if (m[1] == "-") != (m[2] == "-") {
				return "-" + m[3]
			}
			return m[3]
		}
	}
	return plaintext.Narrow(l.skip(end))
}

// quoted reads a string whose opening quote has this size.
func (l *lexer) quoted(size int) (class byte, text string) {
	quote, _ := narrowRune(l.rest)
	curly := size > 1
	var units []uint16
	for i := size; i < len(l.rest); i += size {
		var r rune
		r, size = utf8.DecodeRuneInString(l.rest[i:])
		if narrow, _ := narrowRune(l.rest[i:]); r == quote || curly && narrow == quote {
			l.skip(i + size)
			return quotedToken, tidyName(string(utf16.Decode(units)))
		}
		if r == '\\' {
			r, size = unescape(l.rest[i:])
		}
		if utf16.IsSurrogate(r) {
			units = append(units, uint16(r))
		} else {
			units = utf16.AppendRune(units, r)
		}
	}
	l.skip(len(l.rest))
	return brokenToken, "this quote is never closed"
}

// unescape reads what follows a backslash, as JSON and Python do.
func unescape(text string) (r rune, size int) {
	switch {
	case len(text) < 2:
	case strings.IndexByte(`\"'/`, text[1]) >= 0:
		return rune(text[1]), 2
	case text[1] == 'n', text[1] == 't':
		return ' ', 2
	case text[1] == 'u' && len(text) >= 6:
		for _, c := range text[2:6] {
			digit := strings.IndexRune("0123456789abcdef", unicode.ToLower(c))
			if digit < 0 {
				return '\\', 1
			}
			r = r<<4 | rune(digit)
		}
		return r, 6
	}
	return '\\', 1
}
