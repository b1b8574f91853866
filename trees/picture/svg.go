package picture

import (
	"fmt"
	"html"
	"strings"
)

type svgPen struct{ strings.Builder }

var svgInks = map[ink]string{
	inkPlain:  `stroke="#000" fill="#fff"`,
	inkBest:   `stroke="#000" stroke-width="3" stroke-linecap="round"`,
	inkFaint:  `stroke="#999" fill="#fff"`,
	inkPruned: `stroke="#777" stroke-dasharray="3 2.5" fill="#fff"`,
	inkCut:    `stroke="#000" stroke-width="1.4"`,
	inkRing:   `stroke="#000" stroke-width="0.7" fill="#ffe699"`,
	inkPatch:  `fill="#fff"`,
}

func (p *Picture) svg() string {
	var pen svgPen
	p.draw(&pen)
	return pen.String() + "</svg>\n"
}

func (s *svgPen) begin(size point) {
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]fpt" height="%.0[2]fpt" viewBox="0 0 %.0[1]f %.0[2]f" font-family="Helvetica, Arial, sans-serif">`+"\n", size.x, size.y)
	s.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
}

func (s *svgPen) line(ink ink, from, to point) {
	fmt.Fprintf(s, `<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" %s/>`+"\n", from.x, from.y, to.x, to.y, svgInks[ink])
}

func (s *svgPen) polygon(ink ink, corners ...point) {
	points := make([]string, len(corners))
	for i, corner := range corners {
		points[i] = fmt.Sprintf("%.1f,%.1f", corner.x, corner.y)
	}
	fmt.Fprintf(s, `<polygon points="%s" %s/>`+"\n", strings.Join(points, " "), svgInks[ink])
}

func (s *svgPen) circle(ink ink, centre point, radius float64) {
	fmt.Fprintf(s, `<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`+"\n", centre.x, centre.y, radius, svgInks[ink])
}

func (s *svgPen) write(w words) {
	style := [...]string{centred: ` text-anchor="middle"`, fromLeft: "", fromRight: ` text-anchor="end"`}[w.anchor]
	if w.bold {
		style += ` font-weight="bold"`
	}
	if w.faint {
		style += ` fill="#666"`
	}
	fmt.Fprintf(s, `<text x="%.1f" y="%.1f" font-size="%g"%s>%s</text>`+"\n", w.at.x, w.at.y, w.size, style, html.EscapeString(oneLine(w.text)))
}
