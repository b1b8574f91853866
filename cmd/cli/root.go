package cli

import "github.com/spf13/cobra"

func (p *program) rootCommand() *cobra.Command {
	return &cobra.Command{Use: "plywalk", Short: "Step through game-tree searches"}
}
