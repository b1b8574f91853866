package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/trees/setup"
)

const insteadOfStep = "plywalk search takes the same arguments and prints the result, or with --format trace every step"

func (p *program) stepCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "step GAME [POSITION]",
		Short: "Step through a search",
		Example: `  plywalk step tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plywalk step tree deep-cutoff --ties keep --hide-unread
  plywalk step pacman gamble --algo expectimax
  plywalk step gomoku --algo mcts
  cat homework.txt | plywalk step tree -`,
	}
	flags := p.addStepFlags(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		return p.step(command, flags, arguments, "")
	}
	return command
}

func (p *program) addStepFlags(command *cobra.Command) *setup.Flags {
	flags := p.addSetupFlags(command, setup.AllFlags)
	command.Flags().Bool("hide-unread", false, "show a leaf's value only once the search has read it")
	p.addScreenFlags(command)
	return flags
}

// step opens the stepper. text, if set, is the position, already read.
func (p *program) step(command *cobra.Command, flags *setup.Flags, arguments []string, text string) error {
	app, noTerminal := p.app(command, insteadOfStep)
	game, request, err := flags.Request(arguments, p.in)
	if err != nil {
		return err
	}
	request.Text, request.Preferred = text, app.Preferred
	s, err := setup.New(game, request)
	if err != nil {
		return err
	}
	if noTerminal != nil {
		return noTerminal
	}
	hideUnread, _ := command.Flags().GetBool("hide-unread")
	return app.Step(command.Context(), s, hideUnread)
}
