// Package markdown turns a lesson's Markdown into text for a canvas.
//
// Glamour lays the blocks out. Its colours are only signals, which are turned into
// the theme's roles, and lines are wrapped here: Glamour would part a number from
// its minus sign, and cannot know that α is five cells wide under --ascii.
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	glamour "github.com/charmbracelet/glamour/ansi"
	"github.com/muesli/termenv"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Text is rendered Markdown: a line for each paragraph, item or row.
type Text []canvas.Text

var (
	styling = regexp.MustCompile("\x1b\\[([0-9;]*)m")
	hanging = regexp.MustCompile(`^ *(?:[•│] |\d+\. )?`)
)

func styles() glamour.StyleConfig {
	on, indent, bar, gap := true, uint(2), "│ ", " "
	code := glamour.StyleBlock{StylePrimitive: glamour.StylePrimitive{Underline: &on}}
	block := code
	block.Indent = &indent
	return glamour.StyleConfig{
		Heading:     glamour.StyleBlock{StylePrimitive: glamour.StylePrimitive{Bold: &on, BlockSuffix: "\n"}},
		BlockQuote:  glamour.StyleBlock{Indent: &[]uint{1}[0], IndentToken: &bar},
		List:        glamour.StyleList{LevelIndent: indent},
		Item:        glamour.StylePrimitive{BlockPrefix: "• "},
		Enumeration: glamour.StylePrimitive{BlockPrefix: ". "},
		Strong:      glamour.StylePrimitive{Bold: &on},
		Emph:        glamour.StylePrimitive{Italic: &on},
		Code:        code,
		CodeBlock:   glamour.StyleCodeBlock{StyleBlock: block},
		Table:       glamour.StyleTable{ColumnSeparator: &gap, CenterSeparator: &gap, RowSeparator: &[]string{"─"}[0]},
	}
}

// Render never fails: what Glamour cannot draw is given as it was written.
func Render(source string) Text {
	if source == "" {
		return nil
	}
	// A numbered entity could spell a control character.
	written := []byte(strings.ReplaceAll(source, "&#", "&amp;#"))
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(written))
	joinLines(tree, written)
	drawer := glamour.NewRenderer(glamour.Options{Styles: styles(), ColorProfile: termenv.ANSI, InlineTableLinks: true})
	var out bytes.Buffer
	if err := renderer.NewRenderer(renderer.WithNodeRenderers(util.Prioritized(drawer, 0))).Render(&out, written, tree); err != nil {
		return Text{canvas.Styled(canvas.Plain, source)}
	}
	var lines Text
	for line := range strings.SplitSeq(out.String(), "\n") {
		if spans := spansOf(line); spans != nil || len(lines) > 0 && lines[len(lines)-1] != nil {
			lines = append(lines, spans)
		}
	}
	if last := len(lines) - 1; last >= 0 && lines[last] == nil {
		return lines[:last]
	}
	return lines
}

// joinLines makes a space of each line break inside a paragraph.
func joinLines(tree ast.Node, source []byte) {
	_ = ast.Walk(tree, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if t, ok := node.(*ast.Text); ok && t.SoftLineBreak() && t.Segment.Stop < len(source) {
			source[t.Segment.Stop] = ' '
			t.Segment.Stop++
			t.SetSoftLineBreak(false)
		}
		return ast.WalkContinue, nil
	})
}

// spansOf is nil for a blank line.
func spansOf(line string) (spans canvas.Text) {
	style, codes := canvas.Plain, styling.FindAllStringSubmatch(line, -1)
	for i, part := range styling.Split(line, -1) {
		if part != "" {
			spans = append(spans, canvas.Span{Style: style, Text: part})
		}
		if i < len(codes) {
			style = roleOf(strings.Split(codes[i][1], ";"))
		}
	}
	if strings.TrimSpace(spans.String()) == "" {
		return nil
	}
	return spans
}

func roleOf(codes []string) canvas.Style {
	switch {
	case slices.Contains(codes, termenv.UnderlineSeq):
		return canvas.Accent
	case slices.Contains(codes, termenv.BoldSeq):
		return canvas.Notable | canvas.Bold
	case slices.Contains(codes, termenv.ItalicSeq):
		return canvas.Plain | canvas.Underline
	}
	return canvas.Plain
}

// Wrap breaks the text to a canvas's width.
func (t Text) Wrap(c canvas.Canvas) (lines []canvas.Text) {
	for _, line := range t {
		lead := hanging.FindString(line.String())
		lines = append(lines, Hang(c, canvas.Styled(canvas.Quiet, lead), without(line, len(lead)))...)
	}
	return lines
}

// without drops a text's first bytes.
func without(text canvas.Text, skip int) (rest canvas.Text) {
	for _, span := range text {
		cut := min(skip, len(span.Text))
		rest, skip = append(rest, canvas.Span{Style: span.Style, Text: span.Text[cut:]}), skip-cut
	}
	return rest
}

// Hang wraps a text that stands after a lead, such as a bullet, into one line or more.
func Hang(c canvas.Canvas, lead, text canvas.Text) []canvas.Text {
	width := c.Measure(lead.String())
	lines := c.Sub(0, 0, c.Width()-width, 1).Wrap(text)
	if len(lines) == 0 {
		return []canvas.Text{lead}
	}
	for i := range lines {
		lines[i] = slices.Concat(lead, lines[i])
		lead = canvas.Styled(canvas.Plain, strings.Repeat(" ", width))
	}
	return lines
}
