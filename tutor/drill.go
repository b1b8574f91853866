package tutor

import (
	"context"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons/drill"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/practice"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// Drill opens a series of problems or, if it has no kind, the list of kinds. Unless
// fromStart is set, it leaves out as many problems as the learner has already tried.
func (a App) Drill(ctx context.Context, series drill.Series, fromStart bool) error {
	return a.open(ctx, func(env *app.Env) screen.Screen {
		options := practice.Options{Series: series, FromStart: fromStart}
		if series.Kind.Name == "" {
			return practice.NewMenu(env, options)
		}
		return practice.New(env, options)
	})
}

// Problem opens a single problem.
func (a App) Problem(ctx context.Context, problem *drill.Problem) error {
	return a.open(ctx, func(env *app.Env) screen.Screen { return practice.NewOwn(env, problem) })
}

func drillEntries(env *app.Env) []home.Entry {
	detail := "endless exam problems, marked as you go"
	if weak := env.Progress().Progress().ToPractise(); len(weak) > 0 {
		detail = "needs practice: " + strings.Join(weak, ", ")
	}
	return []home.Entry{{Title: "Drill", Detail: detail, Open: func() tea.Cmd {
		return screen.Open(practice.NewMenu(env, practice.Options{Series: drill.Series{Level: 1, Seed: 1, Rules: env.Preferred}}))
	}}}
}
