package tutor

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons/check"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/checker"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// CheckJob is a program to check, and when to check it again.
type CheckJob = checker.Job

// Check shows what is wrong with a student's program. It gives the last report,
// or why there is none.
func (a App) Check(ctx context.Context, job CheckJob) (check.Report, error) {
	var shown *checker.Screen
	err := a.open(ctx, func(env *app.Env) screen.Screen {
		shown = checker.New(env, job)
		return shown
	})
	if err != nil {
		return check.Report{}, err
	}
	return shown.Last()
}

func checkEntries() []home.Entry {
	return []home.Entry{{
		Title: "Check", Detail: "find the mistake in a search that you wrote",
		Open: func() tea.Cmd { return screen.Open(&checker.Guide{}) },
	}}
}
