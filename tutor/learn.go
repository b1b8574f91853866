package tutor

import (
	"context"
	"fmt"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/learn"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// Learn opens a list of lessons or, if chosen is not nil, that one of them.
func (a App) Learn(ctx context.Context, all []*lessons.Lesson, chosen *lessons.Lesson) error {
	return a.open(ctx, func(env *app.Env) screen.Screen {
		if chosen != nil {
			return learn.NewLesson(env, all, chosen)
		}
		return learn.NewList(env, all)
	})
}

// continueEntries offers the lesson to go on with, once there is one.
func continueEntries(env *app.Env) []home.Entry {
	done := env.Progress().Progress()
	if done.Last == "" {
		return nil
	}
	all, _ := lessons.Course(env.Catalog)
	next := lessons.Next(all, done)
	if filepath.IsAbs(done.Last) && !done.Lessons[done.Last].Done {
		if own, chosen, err := lessons.Open(env.Catalog, done.Last); err == nil && chosen != nil {
			all, next = own, chosen
		}
	}
	if next == nil {
		return nil
	}
	detail := next.Title
	if next.Number > 0 {
		detail = fmt.Sprintf("lesson %d: %s", next.Number, next.Title)
	}
	return []home.Entry{{Title: "Continue", Detail: detail, Open: func() tea.Cmd {
		return screen.Batch(screen.Open(learn.NewList(env, all)), screen.Open(learn.NewLesson(env, all, next)))
	}}}
}

func learnEntries(env *app.Env) []home.Entry {
	course, err := lessons.Course(env.Catalog)
	entry := home.Entry{Title: "Learn", Detail: fmt.Sprintf("%d short lessons, from minimax to MCTS", len(course))}
	if done := lessons.CountDone(course, env.Progress().Progress()); done > 0 {
		entry.Detail = fmt.Sprintf("%d of %d lessons done", done, len(course))
	}
	if env.Progress().Notice() != "" {
		entry.Detail = "open this for a notice about your progress"
	}
	entry.Open = func() tea.Cmd {
		if err != nil {
			return screen.Complain(err)
		}
		return screen.Open(learn.NewList(env, course))
	}
	return []home.Entry{entry}
}
