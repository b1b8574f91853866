package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
)

func (p *program) bookCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "book", Short: "Build or look into an opening book", Args: cobra.NoArgs,
		Example: "  plywalk book show gomoku --moves h8\n  plywalk book build --help",
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(p.bookBuildCommand(), p.bookShowCommand())
	return command
}

func (p *program) bookBuildCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "build GAME [POSITION]",
		Short:   "Make an opening book from games of an engine against itself",
		Example: "  plywalk book build amazons six --depth 2 --games 200 --output six.book",
	}
	set, jobs := command.Flags(), 0
	count := set.Int("games", 100, "play `N` games")
	plies := set.Int("plies", 2, "keep the first `N` moves of each game")
	width := set.Int("width", 3, "try the `N` best moves in each position")
	path := set.StringP("output", "o", "", "write to this new `file`, and not to standard output")
	addJobsFlag(command, &jobs)
	flags := p.addSetupFlags(command, setup.AllFlags)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		if err := checkRanges(command, span{"games", 1, match.MaxGames}, span{"plies", 1, 100}, span{"width", 1, 1000}, span{"jobs", 1, mostJobs}); err != nil {
			return err
		}
		if _, err := os.Lstat(*path); err == nil {
			return fmt.Errorf("%s already exists: remove it, or name another file", *path)
		}
		engine, err := p.readEngine(flags, match.Flags{}, arguments)
		if err != nil {
			return err
		}
		games := match.New(engine, engine, *count)
		games.Jobs = jobs
		progress, stop := p.showGames(*count, false)
		built, counted, err := games.BuildBook(command.Context(), *plies, *width, progress)
		if stop(); err != nil {
			return err
		} else if counted == 0 {
			return errors.New("no game finished, so there is no book")
		}
		summary := fmt.Sprintf("%s from %s", explain.Counted(built.Len(), "move"), explain.Counted(counted, "different game"))
		text := built.Text(fmt.Sprintf("%s of self-play: %s.\nBuilt with --games %d --plies %d --width %d --seed %d.",
			summary, strings.Join(engine.Summary(), ", "), *count, *plies, *width, games.Seed))
		if *path != "" {
			if err = plaintext.WriteFile(*path, []byte(text)); err == nil {
				p.note(fmt.Sprintf("wrote %s: %s", *path, summary))
				return nil
			}
			p.note("the book follows on standard output, since its file cannot be written")
		}
		_, printErr := io.WriteString(p.out, text)
		return errors.Join(err, printErr)
	}
	return command
}

func (p *program) bookShowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "show GAME [POSITION]",
		Short:   "List a book's moves in a position",
		Example: `  plywalk book show gomoku --moves "h8 i9"`,
	}
	path := command.Flags().String("book", "", "an opening book's `file`, in place of the game's own")
	flags := p.addSetupFlags(command, setup.OfPosition)
	command.RunE = func(_ *cobra.Command, arguments []string) error {
		engine, err := p.readEngine(flags, match.Flags{Book: *path}, arguments)
		if err != nil {
			return err
		} else if engine.Book == nil {
			return fmt.Errorf("%s has no book of its own", engine.Setup.Game().Title)
		}
		_, err = io.WriteString(p.out, engine.Book.Listing(engine.Setup.Position()))
		return err
	}
	return command
}
