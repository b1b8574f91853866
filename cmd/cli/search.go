package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/picture"
	"github.com/plywalk/plywalk/trees/report"
	"github.com/plywalk/plywalk/trees/setup"
)

func (p *program) searchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "search GAME [POSITION]",
		Short: "Print a search's result, its steps or a picture, without a terminal",
		Example: `  plywalk search tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plywalk search pacman --algo expectimax --depth 3 --format json
  plywalk search tree --ties keep --format trace
  plywalk search tree --format svg --step 14
  plywalk search tree --hide-unread --step all --output slides/cutoff.svg`,
	}
	flags := p.addSetupFlags(command, setup.AllFlags)
	output := addFormat(command, append([]format{formatTrace}, pictureFormats()...)...)
	drawing := addPictureFlags(command)
	p.addASCIIFlag(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		s, err := p.readSetup(flags, arguments, nil)
		if err != nil {
			return err
		}
		switch err := drawing.check(command, output, s); {
		case err != nil:
			return err
		case *output == formatTrace:
			return report.Steps(command.Context(), p.out, s)
		case slices.Contains(pictureFormats(), *output):
			return p.drawSearch(command, s, picture.Format(*output), drawing)
		}
		status := p.newStatusLine()
		result, err := report.RunSearch(command.Context(), s, func(soFar trees.Result) { status.show(searching(soFar.Nodes)) })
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

func searching(nodes int) string {
	return fmt.Sprintf("searching: %s so far; ctrl+c stops", explain.Counted(nodes, "node"))
}
