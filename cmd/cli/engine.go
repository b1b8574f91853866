package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
)

// addEngineFlags gives a command --strength, --book and --no-book.
func addEngineFlags(command *cobra.Command) *match.Flags {
	flags := match.AddFlags(command.Flags())
	var names []string
	for _, strength := range match.Strengths() {
		names = append(names, string(strength))
	}
	_ = command.RegisterFlagCompletionFunc("strength", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return flags
}

// readEngine makes the engine that a command line asks for, and prints its notes.
func (p *program) readEngine(flags *setup.Flags, own match.Flags, arguments []string) (match.Engine, error) {
	game, request, err := flags.Request(arguments, p.in)
	if err != nil {
		return match.Engine{}, err
	}
	engine, err := own.Engine(game, request)
	for _, note := range engine.Setup.Notes() {
		p.note("note: " + note)
	}
	return engine, err
}
