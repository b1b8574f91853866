// Package tutor is the terminal app. Each method of [App] opens one screen, with
// the home screen beneath it, and returns when the user quits.
package tutor

import (
	"context"
	"errors"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/lessons/progress"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
)

// App says how the app looks and what it offers.
type App struct {
	Catalog games.Catalog
	Theme   Theme
	// ASCII draws with ASCII only, as does a locale that is not UTF-8.
	ASCII bool
	// Preferred holds the user's standing flags, as in [setup.Request].
	Preferred games.Options
	// Speed is autoplay's steps or moves a second; 0 leaves it to each screen.
	Speed float64
	// Strengths holds, by a game's name, the engine that the user likes to play.
	Strengths map[string]match.Strength
}

// Home opens the home screen.
func (a App) Home(ctx context.Context) error { return a.tryOpen(ctx, nil) }

// Step opens the stepper. With hideUnread, a leaf's value shows only once the
// search has read it.
func (a App) Step(ctx context.Context, s setup.Setup, hideUnread bool) error {
	return a.open(ctx, func(env *app.Env) screen.Screen {
		return stepper.New(env, s, stepper.Options{HideUnread: hideUnread})
	})
}

func (a App) env(ctx context.Context) *app.Env {
	store := sync.OnceValue(func() *progress.Store { return progress.Open(progress.Folder()) })
	return &app.Env{Progress: store, Context: ctx, Catalog: a.Catalog, Preferred: a.Preferred, Speed: a.Speed, Strengths: a.Strengths, Tools: tools()}
}

func newHome(env *app.Env) screen.Screen {
	return home.New(env, func() []home.Entry { return menu(env) })
}

func (a App) open(ctx context.Context, first func(*app.Env) screen.Screen) error {
	return a.tryOpen(ctx, func(env *app.Env) (screen.Screen, error) { return first(env), nil })
}

// tryOpen runs the home screen, and on it the one that first makes, if that is set.
func (a App) tryOpen(ctx context.Context, first func(*app.Env) (screen.Screen, error)) error {
	if err := CheckTerminal(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	env := a.env(ctx)
	stack := []screen.Screen{newHome(env)}
	if first != nil {
		top, err := first(env)
		if err != nil {
			return err
		}
		stack = append(stack, top)
	}
	root := screen.NewRoot(a.theme(), stack...)
	// Screens save their work as they close, after a signal or a lost terminal too.
	defer root.Close()
	_, err := tea.NewProgram(root, tea.WithContext(ctx), tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithoutSignalHandler()).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}
