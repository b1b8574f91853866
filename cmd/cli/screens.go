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

// app is the terminal app as the settings and the flags have it. With no terminal, the
// error ends with instead, which says what works without one.
func (p *program) app(command *cobra.Command, instead string) (tutor.App, error) {
	if !p.onTerminal() {
		return tutor.App{}, fmt.Errorf("%w; %s", cmp.Or(tutor.CheckTerminal(), errors.New("this needs a terminal")), instead)
	}
	app, err := tutor.New(p.catalog)
	if command.Flags().Changed("ascii") {
		app.ASCII = p.looks.ascii
	}
	if theme := command.Flag("theme"); theme.Changed {
		app.Theme = tutor.Theme(theme.Value.String())
	}
	return app, err
}
