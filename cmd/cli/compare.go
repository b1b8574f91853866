package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/compare"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor"
)

const mostCompareLimit = 1_000_000_000_000

// compareFlags are what compare adds to the flags of a setup.
type compareFlags struct {
	sides [2]string
	rows  []string
	all   bool
	limit int
	view  *tutor.CompareView
}

var sideFlags = [2]string{"left", "right"}

func (p *program) compareCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "compare GAME [POSITION]",
		Short: "Race two searches, and see what ordering, deepening and a table save",
		Example: `  plywalk compare tree bad-order
  plywalk compare gomoku --depth 4 --right 'heuristic deepen table'
  plywalk compare tictactoe --left minimax --right '--order best --ties keep'
  plywalk compare amazons --depth 3 --all --format csv`,
	}
	var own compareFlags
	set := command.Flags()
	set.StringVar(&own.sides[0], "left", "", "the race's left `search`: flags in quotes, or words such as 'eval table' (default none)")
	set.StringVar(&own.sides[1], "right", "", "the race's right `search` (default heuristic, or what the search flags say)")
	set.StringArrayVar(&own.rows, "row", nil, "one more `search` for the table; may be repeated")
	set.BoolVar(&own.all, "all", false, "also print the heuristic with deepening, the table and both, as the screen does")
	set.IntVar(&own.limit, "limit", compare.DefaultLimit, "a row that passes `N` nodes is too big")
	own.view = addChoice(command, "view", "what to show first, or to print", tutor.RaceView, tutor.TableView, tutor.GrowthView, tutor.ShufflesView)
	flags := p.addSetupFlags(command, setup.AllFlags)
	output := addFormat(command, formatCSV)
	p.addScreenFlags(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		onScreen := p.onTerminal() && !command.Flags().Changed("format")
		app, err := p.app(command, "")
		if onScreen && err != nil {
			return err
		}
		s, err := p.readSetup(flags, arguments, func(request *setup.Request) {
			if onScreen {
				request.Preferred = app.Preferred
			}
			tutor.PreferPruning(request)
		})
		if err != nil {
			return err
		}
		plan, err := own.plan(command, s)
		if err != nil {
			return err
		}
		if onScreen {
			return app.Compare(command.Context(), plan, *own.view)
		}
		if err := own.checkPrintable(command); err != nil {
			return err
		}
		return p.printComparison(command.Context(), plan, *own.view, *output)
	}
	return command
}

func (f compareFlags) plan(command *cobra.Command, s setup.Setup) (compare.Plan, error) {
	if f.limit < 1 || f.limit > mostCompareLimit {
		return compare.Plan{}, fmt.Errorf("--limit takes a number of nodes from 1 to %s, not %d", explain.Count(mostCompareLimit), f.limit)
	}
	plan, err := compare.NewPlan(s)
	if err != nil {
		return plan, err
	}
	plan.Limit, plan.Aids = f.limit, f.all
	vary := func(flag, text string) (setup.Setup, error) {
		varied, err := plan.Vary(text)
		if err != nil {
			err = fmt.Errorf("--%s %s: %w", flag, plaintext.Quote(plaintext.Clean(text)), err)
		}
		return varied, err
	}
	// What the search flags describe stays a row, whatever the sides are.
	plan.Extra = append(plan.Extra, s)
	for i, flag := range sideFlags {
		if command.Flags().Changed(flag) {
			if plan.Sides[i], err = vary(flag, f.sides[i]); err != nil {
				return plan, err
			}
		}
	}
	for _, text := range f.rows {
		row, err := vary("row", text)
		if err != nil {
			return plan, err
		}
		plan.Extra = append(plan.Extra, row)
	}
	return plan, nil
}

// checkPrintable refuses the flags that the printed view would ignore.
func (f compareFlags) checkPrintable(command *cobra.Command) error {
	switch {
	case command.Flags().Changed("theme"):
		return errors.New("--theme cannot apply: nothing that is printed has colours")
	case *f.view == tutor.RaceView && command.Flags().Changed("view"):
		return errors.New("--view race cannot apply: the race needs a terminal, and no --format")
	case *f.view == tutor.RaceView || *f.view == tutor.TableView:
		return nil
	}
	for _, name := range []string{"left", "right", "row", "all", "algo", "order", "time", "deepen", "table"} {
		if command.Flags().Changed(name) {
			return fmt.Errorf("--%s cannot apply: --view %s prints a fixed set of searches", name, *f.view)
		}
	}
	return nil
}

type comparison interface {
	Text(io.Writer) error
	JSON(io.Writer) error
	CSV(io.Writer) error
}

func (p *program) printComparison(ctx context.Context, plan compare.Plan, view tutor.CompareView, output format) error {
	stop := p.newStatusLine().tick("comparing; ctrl+c stops")
	var result comparison
	switch view {
	case tutor.GrowthView:
		result = plan.StartGrowth(ctx).Wait()
	case tutor.ShufflesView:
		result = plan.StartSpread(ctx).Wait()
	default:
		result = plan.StartTable(ctx).Wait()
	}
	stop()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case output == formatJSON:
		return result.JSON(p.out)
	case output == formatCSV:
		return result.CSV(p.out)
	}
	return result.Text(p.textOut())
}
