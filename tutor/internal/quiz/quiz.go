// Package quiz is the body of a screen that asks about a search: its picture, some
// text, a task with the controls to answer it, and what is said in reply. Lessons
// and drills both show their pages with it.
package quiz

import (
	"errors"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons"
	"github.com/plywalk/plywalk/lessons/progress"
	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/markdown"
	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Hooks are how the screen that holds a quiz hears from it.
type Hooks struct {
	// Solved is called once, when the task is done.
	Solved func(progress.Result) tea.Cmd
	// Next is called when the learner goes on, and Onward says where that leads.
	Next   func() tea.Cmd
	Onward string
}

// Quiz shows one page.
type Quiz struct {
	env        *app.Env
	page       *lessons.Page
	hooks      Hooks
	text, then markdown.Text

	// control is nil on a page with no task.
	control control
	attempt *task.Attempt
	tried   bool
	reply   reply

	// trace is the page's, until a task's answer changes the search.
	trace       *trace.Trace
	step, until int
	autoplay    player.Autoplay
	// stepping is set once the learner moves the search herself, and has each step explained.
	stepping bool

	tree   widget.Tree
	board  widget.Board
	scroll scroller
}

// New opens a page at its step.
func New(env *app.Env, page *lessons.Page, hooks Hooks) *Quiz {
	q := &Quiz{
		env: env, page: page, hooks: hooks, text: markdown.Render(page.Text), then: markdown.Render(page.Then),
		trace: page.Trace, step: page.Step, until: page.Until, autoplay: player.NewAutoplay(env.Speed),
	}
	if page.Task != nil {
		q.control, q.attempt = newControl(page.Task), page.Task.Attempt()
		q.followAnswer()
	}
	return q
}

// Asking reports whether a task is still to be answered.
func (q *Quiz) Asking() bool {
	if q.control == nil {
		return false
	}
	_, done := q.attempt.Result()
	return !done
}

// Typing reports whether letters now belong to an answer, as after the i of inf.
func (q *Quiz) Typing() bool {
	typist, ok := q.control.(screen.Typist)
	return ok && q.Asking() && typist.Typing()
}

// Escape gives up a number that is being typed at a slider.
func (q *Quiz) Escape() bool {
	escaper, ok := q.control.(screen.Escaper)
	return ok && escaper.Escape()
}

// Unsaved names the work in an open task, if it is more than a moment's.
func (q *Quiz) Unsaved() string {
	if filler, fills := q.control.(*filler); fills && q.Asking() && filler.filled() > 3 {
		return "what you have filled in"
	}
	return ""
}

// Busy reports whether the page has more to ask or to show.
func (q *Quiz) Busy() bool { return q.Asking() || q.watching() }

// Rest stops the search from playing, for a page that is about to leave the screen.
func (q *Quiz) Rest() {
	if q.autoplay.Playing() && !q.stepping {
		q.step = q.until
	}
	q.autoplay.Pause()
}

// watching reports whether a page without a task still has steps to show.
func (q *Quiz) watching() bool { return q.control == nil && q.step < q.until }

var keys = struct{ check, hint, show, play, scroll key.Binding }{
	check:  screen.Key("enter", "check"),
	hint:   screen.Key("h", "hint"),
	show:   screen.Key("s", "show me"),
	play:   screen.Key("p", "free play"),
	scroll: screen.Key("pgup pgdn", "scroll the text", "pgup", "pgdown"),
}

// Update takes every message, and reports whether it used a key.
func (q *Quiz) Update(msg tea.Msg) (command tea.Cmd, handled bool) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, keys.scroll):
			q.scroll.by(map[string]int{"pgup": -3, "pgdown": 3}[msg.String()])
			return nil, true
		case q.Asking():
			return q.answerKey(msg)
		}
		return q.watchKey(msg)
	case tea.MouseMsg:
		q.point(msg)
		return nil, true
	}
	steps, command := q.autoplay.Tick(msg)
	if q.step = min(q.step+steps, q.until); q.step == q.until {
		q.autoplay.Pause()
	}
	return command, false
}

func (q *Quiz) point(msg tea.MouseMsg) {
	if by := screen.Wheel(msg); by != 0 {
		q.scroll.by(by)
	} else if q.Asking() {
		where := pointer{msg: msg}
		if x, y, clicked := screen.Click(msg); clicked {
			where.node, where.onNode = q.tree.NodeAt(x, y)
			where.cell, where.onCell = q.board.CellAt(x, y)
		}
		q.control.point(where)
		q.followAnswer()
	}
}

func (q *Quiz) answerKey(msg tea.KeyMsg) (tea.Cmd, bool) {
	switch {
	case q.control.press(msg):
		q.scroll.toEnd()
		q.followAnswer()
		if tuner, tunes := q.control.(*tuner); tunes {
			return tuner.said, true
		}
	case key.Matches(msg, keys.check):
		q.tried = true
		return q.judged(q.attempt.Check(q.control.answer())), true
	case key.Matches(msg, keys.hint):
		if hint, number := q.attempt.Hint(); number > 0 {
			q.say(reply{kind: hinted, text: fmt.Sprintf("Hint %d of %d: %s", number, len(q.page.Task.Hints), hint)})
		} else {
			q.say(reply{kind: hinted, text: "There is no hint here; s shows the answer."})
		}
		q.tried = true
	case key.Matches(msg, keys.show) && !q.tried:
		return screen.Ask("Show the answer before you have tried?", q.show), true
	case key.Matches(msg, keys.show):
		return q.show(), true
	default:
		return nil, false
	}
	return nil, true
}

func (q *Quiz) show() tea.Cmd {
	answer, verdict, err := q.attempt.Show()
	if err != nil {
		return screen.Complain(errors.Join(errors.New("there is no answer to show"), err))
	}
	q.control.set(answer)
	q.followAnswer()
	return q.judged(verdict, nil)
}

// followAnswer shows the search that the answer so far leads to, if it has one.
func (q *Quiz) followAnswer() {
	s := q.control.answer().Setup
	if s.Game() == nil {
		return
	}
	if q.trace != q.page.Trace && s.CommandLine("") == q.trace.Setup().CommandLine("") {
		return
	}
	q.trace = trace.Record(q.env.Context, s)
	q.step, q.until = q.trace.Steps()-1, q.trace.Steps()-1
	q.reply = reply{kind: standing, text: q.control.(trial).standing(q.trace)}
}

func (q *Quiz) judged(verdict task.Verdict, err error) tea.Cmd {
	if refuser, ok := q.control.(refuser); ok && !verdict.Right {
		refuser.refused(verdict, err)
	}
	result, _ := q.attempt.Result()
	switch {
	case err != nil:
		q.say(reply{kind: unread, text: sentence(err.Error())})
		return nil
	case !verdict.Right:
		q.say(reply{kind: wrong, text: verdict.Text, at: verdict.At})
		return nil
	case result == progress.Shown:
		q.reply = reply{kind: shown, text: verdict.Text}
	default:
		q.reply = reply{kind: right, text: verdict.Text}
	}
	q.scroll = scroller{}
	return screen.Batch(q.reveal(), q.hooks.Solved(result))
}

func (q *Quiz) say(r reply) {
	q.reply = r
	q.scroll.toEnd()
}

// reveal plays what was asked about, in two seconds or less.
func (q *Quiz) reveal() tea.Cmd {
	const slowest, mostSteps = 4, 200
	steps := q.until - q.step
	if steps <= 1 || steps > mostSteps {
		q.step = q.until
		return nil
	}
	q.step++
	q.autoplay = player.NewAutoplay(max(slowest, float64(steps)/2))
	return q.autoplay.Play()
}

func (q *Quiz) watchKey(msg tea.KeyMsg) (tea.Cmd, bool) {
	switch name := msg.String(); {
	case name == "enter" && !q.watching():
		q.Rest()
		return q.hooks.Next(), true
	case name == "enter", name == "right":
		q.goTo(q.step + 1)
	case name == "left":
		q.goTo(q.step - 1)
	case name == "g", name == "home":
		q.goTo(0)
	case name == "G", name == "end":
		q.goTo(q.until)
	case key.Matches(msg, player.Keys.Play) && q.autoplay.Playing():
		q.autoplay.Pause()
	case key.Matches(msg, player.Keys.Play):
		if q.step == q.until {
			q.step = min(q.page.Step, q.until)
		}
		q.stepping, q.autoplay = true, player.NewAutoplay(q.env.Speed)
		return q.autoplay.Play(), true
	case key.Matches(msg, keys.play):
		q.Rest()
		return screen.Open(q.FreePlay()), true
	default:
		return nil, false
	}
	return nil, true
}

// goTo never passes the page's last step, since the next page may ask what follows.
func (q *Quiz) goTo(step int) {
	q.autoplay.Pause()
	q.step, q.stepping = min(max(step, 0), q.until), true
	q.scroll.toEnd()
}

// FreePlay is the whole stepper, on the page's search.
func (q *Quiz) FreePlay() screen.Screen {
	return stepper.New(q.env, q.trace.Setup(), stepper.Options{Title: "Free play", Step: q.step, Caption: q.page.Try})
}

// Keys lists the quiz's keys, and after them the screen's own.
func (q *Quiz) Keys(own ...key.Binding) screen.Keys {
	var now []key.Binding
	step := screen.Brief(player.Keys.Step, "step")
	switch {
	case q.Asking():
		now = append(q.control.keys(), keys.hint, keys.show)
	case q.watching():
		now = []key.Binding{screen.Key("enter", "step"), screen.Key("←", "step back"), screen.Brief(player.Keys.Play, "play")}
	default:
		now = []key.Binding{screen.Key("enter", q.hooks.Onward), screen.When(q.until > q.page.Step, step)}
	}
	task := []key.Binding{screen.Brief(keys.hint, "a hint; again for the next"), screen.Brief(keys.show, "show the answer")}
	if q.control != nil {
		task = append(q.control.keys(), task...)
	}
	return screen.Keys{Now: append(append(now, own...), screen.When(!q.Busy() && q.page.Try == "", keys.play)), Groups: []screen.KeyGroup{
		{Title: "In a task", Keys: task},
		{Title: "Otherwise", Keys: []key.Binding{
			screen.Key("enter", q.hooks.Onward), player.Keys.Step, player.Keys.Ends, player.Keys.Play, screen.Brief(keys.play, "open this search in the stepper"),
		}},
		{Title: "At any time", Keys: append(own, keys.scroll)},
	}}
}
