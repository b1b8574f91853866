package practice

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons"
	"github.com/plywalk/plywalk/lessons/drill"
	"github.com/plywalk/plywalk/lessons/progress"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/quiz"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// Drill is the screen that sets one problem after another.
type Drill struct {
	env *app.Env
	// series is the zero Series for a user's own tree, which is one problem.
	series drill.Series
	number int

	problem *drill.Problem
	err     error
	// part is the task being asked, and worst the worst result of those before it.
	part  int
	worst progress.Result
	quiz  *quiz.Quiz

	tried, right int
	// told is the last notice about progress that was shown.
	told string
}

// New starts a series.
func New(env *app.Env, options Options) *Drill {
	d := &Drill{env: env, series: options.Series, number: 1}
	for name, tally := range env.Progress().Progress().Drills {
		if !options.FromStart && (name == options.Kind.Name || options.Kind.Name == "") {
			d.number += max(tally.Tried, 0)
		}
	}
	d.set(d.series.Problem(d.number))
	return d
}

// NewOwn sets a single problem.
func NewOwn(env *app.Env, problem *drill.Problem) *Drill {
	d := &Drill{env: env}
	d.set(problem, nil)
	return d
}

func (d *Drill) isOwn() bool { return d.series.Level == 0 }

func (d *Drill) set(problem *drill.Problem, err error) {
	if d.problem, d.err, d.quiz, d.worst = problem, err, nil, progress.Unaided; err == nil {
		d.ask(0)
	}
}

func (d *Drill) isLastPart() bool { return d.part == len(d.problem.Tasks)-1 }

func (d *Drill) ask(part int) {
	d.part = part
	asked, title := d.problem.Tasks[part], d.problem.Kind.Title
	if parts := len(d.problem.Tasks); parts > 1 {
		title += fmt.Sprintf(", part %d", part+1) // how many there are would tell the path's length
	}
	hooks := quiz.Hooks{Solved: d.solved, Next: d.next, Onward: "next"}
	if d.isOwn() {
		hooks.Onward = "finish"
	}
	page := &lessons.Page{Title: title, Text: d.problem.Given, Trace: asked.Trace, Step: asked.Step, Until: asked.Reveal, View: lessons.TreeView, Task: asked}
	d.quiz = quiz.New(d.env, page, hooks)
}

func (d *Drill) solved(result progress.Result) tea.Cmd {
	if result != progress.Unaided && d.worst != progress.Shown {
		d.worst = result
	}
	if !d.isLastPart() {
		return nil
	}
	if d.tried++; d.worst == progress.Unaided {
		d.right++
	}
	d.env.Progress().Practise(d.problem.Kind.Name, d.worst)
	return d.tell()
}

func (d *Drill) tell() tea.Cmd {
	if notice := d.env.Progress().Notice(); notice != d.told {
		d.told = notice
		return screen.Say(notice)
	}
	return nil
}

func (d *Drill) next() tea.Cmd {
	switch {
	case !d.isLastPart():
		d.ask(d.part + 1)
	case d.isOwn():
		return screen.Back()
	default:
		d.skip()
	}
	return nil
}

func (d *Drill) skip() {
	d.number++
	d.set(d.series.Problem(d.number))
}

// Init says if progress cannot be saved.
func (d *Drill) Init() tea.Cmd { return d.tell() }

var skipKey = screen.Key("n", "skip")

// Update gives the problem first refusal of every key.
func (d *Drill) Update(msg tea.Msg) tea.Cmd {
	if d.quiz != nil {
		if command, handled := d.quiz.Update(msg); handled || command != nil {
			return command
		}
	}
	press, _ := msg.(tea.KeyMsg)
	if d.isOwn() || !key.Matches(press, skipKey, levelKey) {
		return nil
	}
	leave := func() tea.Cmd {
		if key.Matches(press, levelKey) {
			d.series.Level = d.series.Level%drill.Levels + 1
		}
		d.skip()
		return nil
	}
	if d.Unsaved() != "" {
		return screen.Ask("Go on, and lose "+d.Unsaved()+"?", leave)
	}
	return leave()
}

// Typing is whether the problem is.
func (d *Drill) Typing() bool { return d.quiz != nil && d.quiz.Typing() }

// Unsaved guards a half-filled tree.
func (d *Drill) Unsaved() string {
	if d.quiz == nil {
		return ""
	}
	return d.quiz.Unsaved()
}

// Draw draws the problem.
func (d *Drill) Draw(c canvas.Canvas) {
	if d.err != nil {
		c.Pane("", false).Inset(1, 0).Paragraph(0, canvas.Styled(canvas.Bad, d.err.Error()))
		return
	}
	d.quiz.Draw(c)
}

// Heading says which problem this is, and how she is doing.
func (d *Drill) Heading() screen.Heading {
	heading := screen.Heading{Title: "Drill", Parts: []string{"your own tree"}}
	if !d.isOwn() {
		heading.Parts = []string{fmt.Sprintf("level %d", d.series.Level), fmt.Sprintf("problem %d", d.number), fmt.Sprintf("seed %d", d.series.Seed)}
	}
	if d.tried > 0 {
		heading.Right = fmt.Sprintf("%d of %d unaided", d.right, d.tried)
	}
	return heading
}

// Keys are the problem's, and those that change it for another.
func (d *Drill) Keys() screen.Keys {
	if d.quiz == nil {
		return screen.Keys{Now: []key.Binding{skipKey}}
	}
	return d.quiz.Keys(screen.When(!d.isOwn() && d.quiz.Busy(), skipKey), screen.When(!d.isOwn(), levelKey))
}
