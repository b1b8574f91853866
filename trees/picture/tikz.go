package picture

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// largestTeX is a length, in points, safely below the largest that TeX has.
const largestTeX = 14000

type tikzPen struct {
	strings.Builder
	scale float64
	size  point
}

// TikZPicture writes a tikzpicture environment, which needs only the package tikz.
func (p *Picture) TikZPicture() string {
	var pen tikzPen
	p.draw(&pen)
	return pen.String() + "\\end{tikzpicture}\n"
}

// tikzDocument makes a page of the picture's size, without the class standalone,
// which small installations lack.
func (p *Picture) tikzDocument() string {
	var pen tikzPen
	p.draw(&pen)
	return fmt.Sprintf(`\documentclass{article}
\usepackage[papersize={%.0fpt,%.0fpt}, margin=0pt]{geometry}
\usepackage{tikz}
\pagestyle{empty}
\begin{document}
\noindent
%s\end{tikzpicture}
\end{document}
`, pen.size.x*pen.scale+1, pen.size.y*pen.scale+1, pen.String())
}

func (t *tikzPen) begin(size point) {
	t.size, t.scale = size, min(1, largestTeX/max(size.x, size.y))
	fmt.Fprintf(t, `\begin{tikzpicture}[x=1pt, y=-1pt, line width=%.2fpt,
  plain/.style={draw=black, fill=white},
  best/.style={draw=black, line width=%.2fpt, line cap=round},
  faint/.style={draw=black!40, fill=white},
  pruned/.style={draw=black!55, fill=white, dashed},
  cut/.style={draw=black, line width=%.2fpt},
  ring/.style={draw=black, thin, fill=yellow!40},
  patch/.style={fill=white},
  words/.style={inner sep=0pt, scale=%.3f},
  large/.style={words, font=\sffamily\fontsize{%d}{14}\selectfont},
  small/.style={words, font=\sffamily\fontsize{%d}{12}\selectfont}]
\useasboundingbox (0,0) rectangle %s;
`, 0.8*t.scale, 2.8*t.scale, 1.3*t.scale, t.scale, largeText, smallText, t.at(size))
}

func (t *tikzPen) at(p point) string { return fmt.Sprintf("(%.1f,%.1f)", p.x*t.scale, p.y*t.scale) }

func (t *tikzPen) line(ink ink, from, to point) {
	fmt.Fprintf(t, "\\path[%s] %s -- %s;\n", ink, t.at(from), t.at(to))
}

func (t *tikzPen) polygon(ink ink, corners ...point) {
	fmt.Fprintf(t, "\\path[%s] ", ink)
	for _, corner := range corners {
		t.WriteString(t.at(corner) + " -- ")
	}
	t.WriteString("cycle;\n")
}

func (t *tikzPen) circle(ink ink, centre point, radius float64) {
	fmt.Fprintf(t, "\\path[%s] %s circle[radius=%.1fpt];\n", ink, t.at(centre), radius*t.scale)
}

func (t *tikzPen) write(w words) {
	style, text := "small", TeX(w.text)
	if w.size == largeText {
		style = "large"
	}
	style += ", anchor=" + [...]string{centred: "base", fromLeft: "base west", fromRight: "base east"}[w.anchor]
	if w.faint {
		style += ", text=black!60"
	}
	if w.bold {
		text = `{\bfseries\boldmath ` + text + "}"
	}
	fmt.Fprintf(t, "\\node[%s] at %s {%s};\n", style, t.at(w.at), text)
}

var texSigns = map[rune]string{
	'#': `\#`, '$': `\$`, '%': `\%`, '&': `\&`, '_': `\_`, '{': `\{`, '}': `\}`, '\\': `\textbackslash{}`,
	'~': `\textasciitilde{}`, '^': `\textasciicircum{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'"': `\texttt{\char34}`, '`': `\textasciigrave{}`, '\'': `{'}`, '[': `{[}`, ']': `{]}`, '-': `{-}`,
	'α': `$\alpha$`, 'β': `$\beta$`, 'γ': `$\gamma$`, 'δ': `$\delta$`, 'ε': `$\varepsilon$`, 'λ': `$\lambda$`, 'μ': `$\mu$`,
	'π': `$\pi$`, 'σ': `$\sigma$`, 'Σ': `$\Sigma$`, '∞': `$\infty$`, '≥': `$\geq$`, '≤': `$\leq$`, '≠': `$\neq$`,
	'≈': `$\approx$`, '±': `$\pm$`, '−': `$-$`, '×': `$\times$`, '√': `$\surd$`, '·': `$\cdot$`, '→': `$\rightarrow$`,
	'←': `$\leftarrow$`, '△': `$\bigtriangleup$`, '▽': `$\bigtriangledown$`, '○': `$\bigcirc$`, '▲': `$\bigtriangleup$`,
	'▼': `$\bigtriangledown$`, '●': `$\bigcirc$`, '½': `1/2`, '²': `$^2$`, '…': `\dots{}`, '–': `\textendash{}`,
	'—': `\textemdash{}`, '‘': "{`}", '’': `{'}`, '“': "{``}", '”': `{''}`, 'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`,
	'ø': `\o{}`, 'Ø': `\O{}`, 'ł': `\l{}`, 'Ł': `\L{}`,
}

var texAccents = map[rune]string{
	0x300: "`", 0x301: "'", 0x302: "^", 0x303: "~", 0x304: "=", 0x306: "u", 0x307: ".", 0x308: `"`, 0x30A: "r", 0x30B: "H", 0x30C: "v", 0x327: "c",
}

// TeX escapes a line of text for LaTeX. A character that pdfLaTeX cannot set
// shows there as its code point, and as itself in XeLaTeX and LuaLaTeX.
func TeX(text string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(oneLine(text)) {
		parts := []rune(norm.NFD.String(string(r)))
		switch sign, known := texSigns[r]; {
		case known:
			out.WriteString(sign)
		case r <= unicode.MaxASCII:
			out.WriteRune(r)
		case len(parts) == 2 && parts[0] <= unicode.MaxASCII && texAccents[parts[1]] != "":
			fmt.Fprintf(&out, `\%s{%c}`, texAccents[parts[1]], parts[0])
		default:
			fmt.Fprintf(&out, `\ifdefined\Umathcode{%c}\else\scalebox{0.3}[0.8]{U+%04X }\fi{}`, r, r)
		}
	}
	return out.String()
}
