package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/trees/report"
	"github.com/plywalk/plywalk/trees/setup"
)

func (p *program) showCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "show GAME [POSITION]",
		Short: "Print a position as it was read, its moves and its evaluation",
		Example: `  plywalk show tree '3 12 8 2 4 6 14 5 2' --branching 3
  plywalk show pacman --eval classic
  plywalk show tictactoe start --moves 'b2 a1' --format json`,
	}
	flags := p.addSetupFlags(command, setup.OfPosition|setup.OfEvaluation)
	output := addFormat(command)
	p.addASCIIFlag(command)
	command.RunE = func(_ *cobra.Command, arguments []string) error {
		s, err := p.readSetup(flags, arguments, withoutSearch)
		switch {
		case err != nil:
			return err
		case *output == formatJSON:
			return report.JSON(p.out, report.Describe(s))
		}
		return report.Describe(s).Text(p.textOut())
	}
	return command
}

// withoutSearch keeps a position's own choice of search from deciding which
// flags apply, in a command that does not search.
func withoutSearch(request *setup.Request) {
	request.Preferred = map[string]string{"algo": "minimax"}
}
