package tutor

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Theme is the background that colours are chosen for.
type Theme string

// Auto, or the zero Theme, asks the terminal, and is dark if it does not say.
const (
	Auto  Theme = "auto"
	Dark  Theme = "dark"
	Light Theme = "light"
)

// CheckTerminal says why screens cannot be drawn on standard output, if not.
func CheckTerminal() error {
	switch {
	case !term.IsTerminal(os.Stdout.Fd()):
		return errors.New("this needs a terminal, and standard output is not one")
	case os.Getenv("TERM") == "dumb":
		return errors.New("this needs a terminal that can move its cursor, and TERM is dumb")
	}
	return nil
}

func (a App) theme() *canvas.Theme {
	light := a.Theme == Light
	if a.Theme != Light && a.Theme != Dark {
		light = !lipgloss.HasDarkBackground() || saysLight(os.Getenv("COLORFGBG"))
	}
	// WithTTY, because the library takes CI in the environment for no terminal.
	profile := termenv.NewOutput(os.Stdout, termenv.WithTTY(true)).ColorProfile()
	return canvas.NewTheme(colours(profile, os.Getenv), light, a.ASCII || !isUTF8(os.Getenv))
}

func colours(profile termenv.Profile, getenv func(string) string) canvas.Colours {
	switch {
	case getenv("NO_COLOR") != "", strings.HasPrefix(getenv("TERM"), "vt"):
		return canvas.NoColours
	case profile == termenv.TrueColor, profile == termenv.ANSI256:
		return canvas.ManyColours
	}
	return canvas.SixteenColours
}

// saysLight reads COLORFGBG, whose last number is the background's colour.
func saysLight(colorFGBG string) bool {
	return strings.HasSuffix(colorFGBG, ";15") || strings.HasSuffix(colorFGBG, ";7")
}

// isUTF8 trusts a terminal that names no locale, as on Windows and in containers.
func isUTF8(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "utf8"))
	return strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
}
