package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/tutor"
)

// addScreenFlags gives a command that opens a screen its --ascii and --theme.
func (p *program) addScreenFlags(command *cobra.Command) {
	p.addASCIIFlag(command)
	addChoice(command, "theme", "the terminal's background", tutor.Auto, tutor.Dark, tutor.Light)
}

// onTerminal reports whether screens can be drawn.
func (p *program) onTerminal() bool { return isTerminal(p.out) && tutor.CheckTerminal() == nil }

// app is the terminal app as a command's flags set it up. With no terminal, the
// error ends with instead, which says what works without one.
func (p *program) app(command *cobra.Command, instead string) (tutor.App, error) {
	if !p.onTerminal() {
		return tutor.App{}, fmt.Errorf("%w; %s", cmp.Or(tutor.CheckTerminal(), errors.New("this needs a terminal")), instead)
	}
	return tutor.App{Catalog: p.catalog, ASCII: p.looks.ascii, Theme: tutor.Theme(command.Flag("theme").Value.String())}, nil
}
