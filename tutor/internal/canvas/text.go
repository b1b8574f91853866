package canvas

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Span is a run of text in one style.
type Span struct {
	Style Style
	Text  string
}

// Text is a line or a paragraph in several styles.
type Text []Span

// Styled starts a Text.
func Styled(style Style, text string) Text { return Text{{style, text}} }

// Add gives the text with one more span.
func (t Text) Add(style Style, text string) Text { return append(slices.Clip(t), Span{style, text}) }

// String gives the text without its styles.
func (t Text) String() string {
	var all strings.Builder
	for _, span := range t {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Write draws text on one row, and gives the column after it.
func (c Canvas) Write(x, y int, text Text) int {
	for _, span := range text {
		x = c.Put(x, y, span.Style, span.Text)
	}
	return x
}

// Wrap breaks text into lines of the canvas's width, at spaces and newlines.
func (c Canvas) Wrap(text Text) []Text {
	w := wrapper{canvas: c, width: max(c.Width(), 2)}
	for _, span := range text {
		for rest := span.Text; rest != ""; {
			end := strings.IndexAny(rest, " \n")
			if end < 0 {
				end = len(rest)
			}
			if end > 0 {
				w.word, rest = append(w.word, Span{span.Style, c.spell(rest[:end])}), rest[end:]
				continue
			}
			if w.placeWord(); rest[0] == '\n' {
				w.endLine()
			} else {
				w.gap = append(w.gap, Span{span.Style, " "})
			}
			rest = rest[1:]
		}
	}
	if w.placeWord(); len(w.line) > 0 {
		w.endLine()
	}
	return w.lines
}

type wrapper struct {
	canvas          Canvas
	width, used     int
	lines           []Text
	line, gap, word Text
}

func (w *wrapper) endLine() { w.lines, w.line, w.gap, w.used = append(w.lines, w.line), nil, nil, 0 }

func (w *wrapper) placeWord() {
	if len(w.word) == 0 {
		return
	}
	if w.used > 0 && w.used+len(w.gap)+w.canvas.Measure(w.word.String()) > w.width {
		w.endLine()
	}
	for _, span := range slices.Concat(w.gap, w.word) {
		// Only a word longer than the line is broken.
		for w.used+w.canvas.Measure(span.Text) > w.width {
			head := ansi.Truncate(span.Text, w.width-w.used, "")
			if head == "" && w.used == 0 {
				head, _ = firstGrapheme(span.Text)
			}
			w.line, span.Text = append(w.line, Span{span.Style, head}), span.Text[len(head):]
			w.endLine()
		}
		w.line, w.used = append(w.line, span), w.used+w.canvas.Measure(span.Text)
	}
	w.gap, w.word = nil, nil
}

// Paragraph draws wrapped text from row y, and gives the row after it. Text that
// runs off the bottom ends in a sign.
func (c Canvas) Paragraph(y int, text Text) int {
	lines := c.Wrap(text)
	for i, line := range lines {
		if end := c.Write(0, y+i, line); y+i == c.Height()-1 && i < len(lines)-1 {
			c.Put(min(end+1, c.Width()-1), y+i, Dim, c.cutSign())
			break
		}
	}
	return y + len(lines)
}

// Pad makes text exactly width cells wide, with spaces or by cutting it.
func (c Canvas) Pad(text string, width int) string {
	text = c.Cut(text, width)
	return text + strings.Repeat(" ", max(width-c.Measure(text), 0))
}
