package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/report"
	"github.com/plywalk/plywalk/trees/setup"
)

func (p *program) searchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "search GAME [POSITION]",
		Short: "Print a search's result or its steps, without a terminal",
		Example: `  plywalk search tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plywalk search pacman --algo expectimax --depth 3 --format json
  plywalk search tree --ties keep --format trace`,
	}
	flags := p.addSetupFlags(command, setup.AllFlags)
	output := addFormat(command, formatTrace)
	p.addASCIIFlag(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		s, err := p.readSetup(flags, arguments, nil)
		if err != nil {
			return err
		}
		if *output == formatTrace {
			return report.Steps(command.Context(), p.out, s)
		}
		status := p.newStatusLine()
		result, err := report.RunSearch(command.Context(), s, func(soFar trees.Result) {
			status.show(fmt.Sprintf("searching: %s so far; ctrl+c stops", explain.Counted(soFar.Nodes, "node")))
		})
		status.clear()
		switch {
		case err != nil:
			return err
		case *output == formatJSON:
			return report.JSON(p.out, result)
		}
		return result.Text(p.textOut())
	}
	return command
}
