package tutor

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/picker"
	"github.com/plywalk/plywalk/tutor/internal/play"
	"github.com/plywalk/plywalk/tutor/internal/saved"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// Humans says which sides people play; the engine plays the others.
type Humans string

// With NoHumans, the engine is watched.
const (
	HumanMax  = Humans(saved.Max)
	HumanMin  = Humans(saved.Min)
	TwoHumans = Humans(saved.Both)
	NoHumans  = Humans(saved.Nobody)
)

// Play opens a new game against the engine that flags made.
func (a App) Play(ctx context.Context, engine match.Engine, flags match.Flags, humans Humans) (err error) {
	if traits := engine.Setup.Traits(); traits.Solo && (humans == HumanMin || humans == TwoHumans) {
		return fmt.Errorf("%s is a game for one: nobody plays %s", engine.Setup.Game().Title, traits.MinName)
	}
	game := saved.Game{Engine: engine, Humans: saved.Humans(humans)}
	game.Strength, _ = match.ParseStrength(flags.Strength) // with none, it is the usual engine
	if flags.Book != "" {
		if game.BookFile, err = filepath.Abs(flags.Book); err != nil {
			return err
		}
	}
	options := play.Options{}
	if notes := engine.Setup.Notes(); len(notes) > 0 {
		options.Notice = "Note: " + notes[0] + "."
	}
	return a.play(ctx, game, options)
}

// Resume opens a saved game.
func (a App) Resume(ctx context.Context, path string) error {
	game, err := saved.Read(path, a.Catalog)
	if err != nil {
		return err
	}
	return a.play(ctx, game, play.Options{Resumed: path, Notice: "Your game goes on where you left it; N starts a new one."})
}

// InProgress gives the file of the last unfinished game of a kind, or "".
func InProgress(game *games.Game) string {
	slots := saved.OwnShelf().Slots()
	if i := slices.IndexFunc(slots, func(slot saved.Slot) bool { return slot.Game == game.Name }); i >= 0 {
		return slots[i].Path
	}
	return ""
}

func (a App) play(ctx context.Context, game saved.Game, options play.Options) error {
	options.Shelf = saved.OwnShelf()
	return a.tryOpen(ctx, func(env *app.Env) (screen.Screen, error) { return play.New(env, game, options) })
}

func playEntries(env *app.Env) []home.Entry {
	start := func(game *games.Game) string { return cmp.Or(game.Playing.Start, "start") }
	purpose := picker.Purpose{
		Title: "Play", First: start,
		Games: slices.DeleteFunc(slices.Clone(env.Catalog), func(game *games.Game) bool { return game == textbook.Game }),
		Open: func(s setup.Setup) tea.Cmd {
			request, strength := setup.Request{Position: s.Name()}, env.Strengths[s.Game().Name]
			if s.Name() == start(s.Game()) {
				request.Position = "" // which has the seed deal it
			} else if _, builtIn := s.Game().Example(s.Name()); !builtIn {
				request = setup.Request{Text: s.Position().Text(), Flags: saved.FlagsOf(s, s.Game().Options)}
			}
			engine, err := match.NewEngine(s.Game(), request, strength)
			if err != nil {
				return screen.Complain(err)
			}
			game, err := play.New(env, saved.Game{Engine: engine, Strength: strength, Humans: saved.Max}, play.Options{Shelf: saved.OwnShelf(), AskPlayers: true})
			if err != nil {
				return screen.Complain(err)
			}
			return screen.Open(game)
		},
	}
	entries := []home.Entry{{Title: "Play", Detail: "take on the engine, or watch it think", Open: func() tea.Cmd { return screen.Open(picker.New(env, purpose)) }}}
	if slots := saved.OwnShelf().Slots(); len(slots) > 0 {
		entries = append(entries, home.Entry{
			Title: "Resume", Detail: explain.Counted(len(slots), "game") + " in progress",
			Open: func() tea.Cmd { return screen.Open(play.NewShelf(env, saved.OwnShelf())) },
		})
	}
	return entries
}
