package canvas

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
)

// Colours is how many colours a terminal shows.
type Colours uint8

// With NoColours, bold and reverse still show.
const (
	ManyColours Colours = iota
	SixteenColours
	NoColours
)

// Theme turns styles into escape sequences. It is not safe for concurrent use.
type Theme struct {
	colours      Colours
	light, ascii bool
	renderer     *lipgloss.Renderer
	openers      map[Style]string
}

// NewTheme makes the theme for a terminal.
func NewTheme(colours Colours, light, ascii bool) *Theme {
	t := &Theme{colours: colours, light: light, ascii: ascii, renderer: lipgloss.NewRenderer(io.Discard), openers: map[Style]string{}}
	t.renderer.SetColorProfile(termenv.ANSI256)
	return t
}

// Colours is how many colours the theme uses.
func (t *Theme) Colours() Colours { return t.colours }

// Light reports whether the background is light.
func (t *Theme) Light() bool { return t.light }

// ASCII reports whether only ASCII is drawn.
func (t *Theme) ASCII() bool { return t.ascii }

func (t *Theme) colour(s shade) lipgloss.TerminalColor {
	name := [...][2]string{{s.dark, s.light}, {s.dark16, s.light16}, {}}[t.colours]
	chosen := name[0]
	if t.light {
		chosen = name[1]
	}
	if chosen == "" {
		return lipgloss.NoColor{}
	}
	return lipgloss.Color(chosen)
}

// opener is the sequence that starts a style. Lip Gloss is asked once for each,
// because styling every run of every frame would take most of the frame's time.
func (t *Theme) opener(style Style) string {
	opener, known := t.openers[style]
	if !known {
		p, role, plain := style.paint(), style&roleBits, t.colours == NoColours
		if style&Edge != 0 {
			p = paint{ink: p.paper}
		}
		look := t.renderer.NewStyle().Foreground(t.colour(p.ink)).Background(t.colour(p.paper)).
			Bold(style&Bold != 0 || role == Current).
			Reverse(style&Reverse != 0 || plain && role == Current).
			Underline(style&Underline != 0).
			Faint(plain && (role == Dim || role == Border))
		opener, _, _ = strings.Cut(look.Render("x"), "x")
		t.openers[style] = opener
	}
	return opener
}

// Render gives the whole grid as a terminal takes it.
func (c Canvas) Render() string {
	g := c.grid
	var out strings.Builder
	out.Grow(2 * len(g.cells))
	for y := range g.height {
		if y > 0 {
			out.WriteByte('\n')
		}
		var last cell
		opener := ""
		for _, at := range g.cells[y*g.width : (y+1)*g.width] {
			if at.style != last.style {
				if opener != "" {
					out.WriteString(ansi.ResetStyle)
				}
				last, opener = at, g.theme.opener(at.style)
				out.WriteString(opener)
			}
			out.WriteString(at.text)
		}
		if opener != "" {
			out.WriteString(ansi.ResetStyle)
		}
	}
	return out.String()
}
