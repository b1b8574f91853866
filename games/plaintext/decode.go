// Package plaintext takes text as people really save, paste and pipe it. Every
// reader in plywalk goes through it, so that encodings, line ends, fences,
// titles and comments are dealt with in one place.
package plaintext

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode turns a file's bytes into [Clean] text. It takes UTF-8, UTF-16 and
// UTF-32, and reads anything else as Windows-1252.
func Decode(data []byte) (string, error) {
	// Left in, the mark would become three letters if the rest is not UTF-8.
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if source := encodingOf(data); source != nil {
		var err error
		if data, err = source.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is a binary file, not text")
	}
	return Clean(string(data)), nil
}

func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows in which half of its pairs holds the zeros.
	var zeros [2]int
	if len(data)%2 == 0 && bytes.IndexByte(data, 0) >= 0 {
		for i, b := range data {
			if b == 0 {
				zeros[i%2]++
			}
		}
	}
	mostly := func(half int) bool { return zeros[half] > 4*zeros[1-half] && zeros[half]*20 >= len(data) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

var softMinus = regexp.MustCompile(`(^|[^\pL\d])\x{ad}([\d.∞]|(?i:inf))`)

// Clean makes every line end "\n" and every kind of space but the tab a plain
// one, and drops byte-order marks and other characters of no width. A soft
// hyphen that starts a number is kept as a minus, which is what PDFs mean by it.
func Clean(text string) string {
	if strings.Contains(text, "\u00ad") {
		text = softMinus.ReplaceAllString(text, "$1-$2")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r', r == '\f', r == '\u0085', r == '\u2028', r == '\u2029':
			return '\n'
		case r == '\u00a0', r >= '\u2000' && r <= '\u200a', r == '\u202f', r == '\u205f', r == '\u3000':
			return ' '
		case r == '\ufeff', r == '\u200b', r == '\u200e', r == '\u200f', r == '\u2060', r == '\u00ad', r == '\x1a':
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Narrow replaces the look-alikes that PDFs, word processors and East Asian
// keyboards give (full-width forms, dashes, curly quotes) with ASCII, one
// character for one, so that columns stay right.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '−', r == '﹣', r >= '‐' && r <= '―':
			return '-'
		case r == '‘', r == '’':
			return '\''
		case r == '“', r == '”':
			return '"'
		case r == '、':
			return ','
		}
		return r
	}, text)
}
