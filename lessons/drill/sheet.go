package drill

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/picture"
	"github.com/plywalk/plywalk/trees/trace"
)

// Part is one half of a worksheet: its problems, or its key.
type Part struct {
	title string
	items []item
}

type item struct {
	// words are paragraphs.
	words   []string
	picture *picture.Picture
}

// Sheet lays problems out under a title.
func Sheet(title string, all []*Problem) (problems, key Part) {
	problems.title, key.title = title, "Key to "+title
	for i, p := range all {
		number := strconv.Itoa(i+1) + ". "
		problems.items = append(problems.items, item{[]string{number + p.Question, p.Given}, p.blank()})
		key.items = append(key.items, item{[]string{number + p.Answer}, p.key()})
	}
	return problems, key
}

func drawnAt(p *picture.Picture, path task.Path) *picture.Node {
	node := p.Root
	for _, move := range path {
		node = node.Children[move]
	}
	return node
}

func (p *Problem) blank() *picture.Picture {
	drawn := picture.Blank(p.Tasks[0].Trace)
	for _, tag := range p.Tasks[0].Tags {
		if tag.Value != "" {
			drawnAt(drawn, tag.At).Value = tag.Value
		}
	}
	drawn.Legend = true
	return drawn
}

func (p *Problem) key() *picture.Picture {
	frame, asked := lastFrame(p.solved), p.Tasks[0]
	drawn := picture.Of(frame, picture.Options{Bare: true})
	for node := range drawn.Root.All() {
		node.Notes = nil // these are the bounds on leaving, which nothing asks for
	}
	if frame.Prunes() && (asked.Kind == task.Fill || asked.Kind == task.GiveWindow) {
		for _, node := range nodesWhere(frame.Root, func(n *trace.Node) bool { return n.Reached() && !isLeaf(n) }) {
			window := node.EntryWindow()
			drawnAt(drawn, node.Path()).Notes = []string{"α " + explain.Number(window.Alpha), "β " + explain.Number(window.Beta)}
		}
		drawn.Caption = []string{"α and β are as each node is entered."}
	}
	return drawn
}

const lineWidth = 78

// Render writes parts as one file of text, SVG or TikZ. Each starts a new page.
func Render(format picture.Format, ascii bool, parts ...Part) string {
	switch format {
	case picture.SVG:
		return svg(parts)
	case picture.TikZ:
		return tikz(parts)
	}
	var pages []string
	for _, part := range parts {
		page := part.title + "\n"
		for _, it := range part.items {
			it.picture.ASCII = ascii
			page += "\n" + strings.Join(wrap(it.words, ascii), "\n") + "\n\n" + it.picture.Render(picture.Text)
		}
		pages = append(pages, page)
	}
	return strings.Join(pages, "\f\n")
}

// wrap breaks only at spaces: a number keeps its minus sign.
func wrap(paragraphs []string, ascii bool) (lines []string) {
	for _, paragraph := range paragraphs {
		if ascii {
			paragraph = plaintext.ASCII(paragraph)
		}
		for i, word := range strings.Fields(plaintext.Safe(paragraph)) {
			if last := len(lines) - 1; i > 0 && uniseg.StringWidth(lines[last]+" "+word) <= lineWidth {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
	}
	return lines
}

func tikz(parts []Part) string {
	var pages []string
	for _, part := range parts {
		page := `\section*{` + picture.TeX(part.title) + "}\n"
		for _, it := range part.items {
			var words []string
			for _, paragraph := range it.words {
				words = append(words, picture.TeX(paragraph))
			}
			page += fmt.Sprintf("\\problem{%s}{%%\n%s}\n", strings.Join(words, `\par `), strings.TrimSpace(it.picture.TikZPicture()))
		}
		pages = append(pages, page)
	}
	return `\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{tikz}
\newsavebox{\tree}
% A problem stays on one page, and its tree shrinks if it is wider than that.
\newcommand{\problem}[2]{\par\noindent\begin{minipage}{\linewidth}#1\par\medskip\centering
  \sbox{\tree}{\scalebox{0.7}{#2}}\ifdim\wd\tree>\linewidth\resizebox{\linewidth}{!}{\usebox{\tree}}\else\usebox{\tree}\fi
  \end{minipage}\par\bigskip}
\begin{document}
` + strings.Join(pages, "\\newpage\n") + "\\end{document}\n"
}

var svgSize = regexp.MustCompile(`width="(\d+)pt" height="(\d+)pt"`)

// svg stacks the pictures, each a nested element, on one long page.
func svg(parts []Part) string {
	const margin, lineHeight, textWidth = 30, 16, 540
	var body strings.Builder
	y, width := margin, textWidth
	write := func(size int, paragraphs ...string) {
		for _, line := range wrap(paragraphs, false) {
			y += lineHeight
			fmt.Fprintf(&body, `<text x="%d" y="%d" font-size="%d">%s</text>`+"\n", margin, y, size, html.EscapeString(line))
		}
	}
	for _, part := range parts {
		write(15, part.title)
		for _, it := range part.items {
			y += lineHeight
			write(12, it.words...)
			drawn := it.picture.Render(picture.SVG)
			size := svgSize.FindStringSubmatch(drawn)
			w, _ := strconv.Atoi(size[1])
			h, _ := strconv.Atoi(size[2])
			body.WriteString(strings.Replace(drawn, size[0], fmt.Sprintf(`x="%d" y="%d" width="%d" height="%d"`, margin, y+lineHeight/2, w, h), 1))
			y, width = y+lineHeight/2+h, max(width, w)
		}
		y += margin
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]dpt" height="%[2]dpt" viewBox="0 0 %[1]d %[2]d" font-family="Helvetica, Arial, sans-serif">
<rect width="100%%" height="100%%" fill="#fff"/>
%[3]s</svg>
`, width+2*margin, y, body.String())
}
