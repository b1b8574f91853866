package picture

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/plywalk/plywalk/games/plaintext"
)

// longestLabel is how many characters of a name are drawn.
const longestLabel = 40

// oneLine makes any text a line that every format can hold.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == 0xFFFE || r == 0xFFFF: // not allowed in XML
			return unicode.ReplacementChar
		}
		return r
	}, plaintext.Safe(text))
}

func shortened(label string) string {
	if runes := []rune(label); len(runes) > longestLabel {
		return string(runes[:longestLabel-1]) + "…"
	}
	return label
}

// typeset gives a number a true minus sign.
func typeset(number string) string { return strings.ReplaceAll(number, "-", "−") }

// columns is a text's width in a terminal.
func columns(text string) int { return uniseg.StringWidth(oneLine(text)) }

// ems overestimates a little how wide a text is in a sans-serif font.
func ems(text string) (width float64) {
	for _, r := range oneLine(text) {
		switch {
		case strings.ContainsRune(" .,:;'!|iljtf/()[]", r):
			width += 0.36
		case strings.ContainsRune("αβ−≤≥", r):
			width += 0.72
		case r > '~':
			width += 0.3 + 0.55*float64(uniseg.StringWidth(string(r)))
		case strings.ContainsRune("mwMW%@", r):
			width++
		case unicode.IsLower(r), unicode.IsDigit(r):
			width += 0.6
		default:
			width += 0.78
		}
	}
	return width
}

// wrap fills lines with whole words.
func wrap(words []string, between string, width int) (lines []string) {
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && columns(lines[last]+between+word) <= width {
			lines[last] += between + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// present drops the empty texts.
func present(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// label is a node's words, for a format that sets them inside its shape.
func (n *Node) label() []string {
	if n.boxed() {
		return present(append([]string{n.Value, n.Name}, n.Notes...)...)
	}
	return present(strings.TrimSpace(n.Name+" "+n.Value), strings.Join(n.Notes, "  "), n.Under)
}
