// Package learn is the course's two screens: the list of lessons, and a lesson.
package learn

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons"
	"github.com/plywalk/plywalk/lessons/progress"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// List is the screen that lists lessons, with how far each has been taken.
type List struct {
	env     *app.Env
	lessons []*lessons.Lesson
	done    progress.Progress
	notice  string
	menu    widget.Menu
}

// NewList puts the cursor on the lesson to go on with.
func NewList(env *app.Env, all []*lessons.Lesson) *List {
	l := &List{env: env, lessons: all}
	l.Resume()
	return l
}

// Init does nothing.
func (l *List) Init() tea.Cmd { return nil }

// Resume reads the progress afresh.
func (l *List) Resume() tea.Cmd {
	store := l.env.Progress()
	l.done, l.notice, l.menu.Items = store.Progress(), store.Notice(), nil
	for _, lesson := range l.lessons {
		l.menu.Items = append(l.menu.Items, widget.Item{Title: fmt.Sprintf("%2d  %s", max(lesson.Number, 1), lesson.Title), Detail: l.standing(lesson)})
	}
	l.menu.Cursor = max(slices.Index(l.lessons, lessons.Next(l.lessons, l.done)), 0)
	return nil
}

func (l *List) standing(lesson *lessons.Lesson) string {
	record, begun := l.done.Lessons[lesson.ID]
	solved, shown := lesson.Solved(record)
	switch {
	case record.Done && shown > 0:
		return fmt.Sprintf("done, %d shown", shown)
	case record.Done:
		return "done"
	case begun:
		return fmt.Sprintf("%d of %d tasks", solved, len(lesson.Tasks()))
	}
	return ""
}

// Update works the menu.
func (l *List) Update(msg tea.Msg) tea.Cmd {
	if l.menu.Update(msg) == widget.Chosen {
		return screen.Open(NewLesson(l.env, l.lessons, l.lessons[l.menu.Cursor]))
	}
	return nil
}

// Draw draws the list, and under it what the lesson at the cursor is about.
func (l *List) Draw(c canvas.Canvas) {
	const widest, aboutRows = 80, 2
	c = c.Inset(max(c.Width()-widest, 0)/2, 0)
	notice := c.Inset(2, 0).Wrap(canvas.Styled(canvas.Bad, l.notice))
	list, below := c.CutTop(min(len(l.lessons)+2, c.Height()-aboutRows-2-len(notice)))
	l.menu.Draw(list.Pane("", false).Inset(1, 0), true)
	about, rest := below.CutTop(aboutRows + 2)
	about.Pane("", false).Inset(1, 0).Paragraph(0, canvas.Styled(canvas.Plain, l.lessons[l.menu.Cursor].About))
	for y, line := range notice {
		rest.Write(2, y, line)
	}
}

// Heading counts the lessons that are done.
func (l *List) Heading() screen.Heading {
	return screen.Heading{Title: "Learn", Right: fmt.Sprintf("%d of %d done", lessons.CountDone(l.lessons, l.done), len(l.lessons))}
}

// Keys are the menu's.
func (l *List) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.Key("↑↓", "choose"), screen.Key("enter", "open")}}
}
