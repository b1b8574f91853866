// Package practice is the drills' two screens: the list of kinds, and a drill.
package practice

import (
	"fmt"
	"maps"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/drill"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/picker"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Options says which problems are set.
type Options struct {
	drill.Series
	// FromStart begins at problem 1, and not after those that she has already tried.
	FromStart bool
}

// Menu is the screen that lists the kinds of drill, with how each has gone.
type Menu struct {
	env     *app.Env
	options Options
	notice  string
	menu    widget.Menu
}

// NewMenu puts the cursor on the first kind that needs practice.
func NewMenu(env *app.Env, options Options) *Menu {
	m := &Menu{env: env, options: options}
	m.options.Rules = games.Options{"ties": string(trees.TiesPrune), "fail": string(trees.FailSoft)}
	for flag := range maps.Keys(m.options.Rules) {
		if value := options.Rules[flag]; value != "" {
			m.options.Rules[flag] = value
		}
	}
	m.Resume()
	weak := env.Progress().Progress().ToPractise()
	m.menu.Cursor = max(slices.IndexFunc(drill.Kinds(), func(kind drill.Kind) bool { return slices.Contains(weak, kind.Name) }), 0)
	return m
}

// Init does nothing.
func (m *Menu) Init() tea.Cmd { return nil }

// Resume reads the progress afresh.
func (m *Menu) Resume() tea.Cmd {
	done := m.env.Progress().Progress()
	m.menu.Items, m.notice = nil, m.env.Progress().Notice()
	for _, kind := range drill.Kinds() {
		item := widget.Item{Title: kind.Title}
		if tally := done.Drills[kind.Name]; tally.NeedsPractice() {
			item.Detail = fmt.Sprintf("needs practice: %d of %d", tally.Right, tally.Tried)
		} else if tally.Tried > 0 {
			item.Detail = fmt.Sprintf("%d of %d unaided", tally.Right, tally.Tried)
		}
		m.menu.Items = append(m.menu.Items, item)
	}
	m.menu.Items = append(m.menu.Items, widget.Item{Title: "Each kind in turn"}, widget.Item{Title: "Fill in a tree of your own"})
	return nil
}

var levelKey, tiesKey, failKey = screen.Key("l", "level"), screen.Key("t", "ties"), screen.Key("f", "fail")

// Update works the menu and the settings under it.
func (m *Menu) Update(msg tea.Msg) tea.Cmd {
	if m.menu.Update(msg) == widget.Chosen {
		return m.open()
	}
	other := map[string]string{"prune": "keep", "keep": "prune", "soft": "hard", "hard": "soft"}
	switch press, _ := msg.(tea.KeyMsg); {
	case key.Matches(press, levelKey):
		m.options.Level = m.options.Level%drill.Levels + 1
	case key.Matches(press, tiesKey):
		m.options.Rules["ties"] = other[m.options.Rules["ties"]]
	case key.Matches(press, failKey):
		m.options.Rules["fail"] = other[m.options.Rules["fail"]]
	}
	return nil
}

func (m *Menu) open() tea.Cmd {
	options := m.options
	switch kinds := drill.Kinds(); {
	case m.menu.Cursor < len(kinds):
		options.Kind = kinds[m.menu.Cursor]
	case m.menu.Cursor > len(kinds):
		return screen.Open(picker.NewPaste(m.env, picker.Purpose{
			Title:  "Drill",
			Adjust: func(_ *games.Game, request *setup.Request) { request.Preferred = maps.Clone(options.Rules) },
			Open:   m.openExam,
		}, textbook.Game, ""))
	}
	return screen.Open(New(m.env, options))
}

func (m *Menu) openExam(s setup.Setup) tea.Cmd {
	problem, err := drill.Exam(m.env.Context, s)
	if err != nil {
		return screen.Complain(err)
	}
	return screen.Open(NewOwn(m.env, problem))
}

// Draw draws the list, and the settings under it.
func (m *Menu) Draw(c canvas.Canvas) {
	const widest = 72
	c = c.Inset(max(c.Width()-widest, 0)/2, 0)
	list, below := c.CutTop(len(m.menu.Items) + 2)
	m.menu.Draw(list.Pane("", false).Inset(1, 0), true)
	ties, fail := "ties prune: stop at v ≤ α and v ≥ β", "fail soft: return the best value seen"
	if m.options.Rules["ties"] == string(trees.TiesKeep) {
		ties = "ties keep: stop only at v < α and v > β"
	}
	if m.options.Rules["fail"] == string(trees.FailHard) {
		fail = "fail hard: clamp the value to the window"
	}
	settings, rest := below.CutTop(5)
	inside := settings.Pane("In force", false).Inset(1, 0)
	for y, row := range [][2]string{{"l", fmt.Sprintf("level %d of %d", m.options.Level, drill.Levels)}, {"t", ties}, {"f", fail}} {
		inside.Write(0, y, canvas.Styled(canvas.Accent, row[0]).Add(canvas.Plain, "  "+row[1]))
	}
	rest.Inset(2, 0).Paragraph(0, canvas.Styled(canvas.Bad, m.notice))
}

// Heading names the screen.
func (m *Menu) Heading() screen.Heading {
	return screen.Heading{Title: "Drill", Parts: []string{"endless problems, marked as you go"}}
}

// Keys are the menu's and the settings'.
func (m *Menu) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.Key("↑↓", "choose"), screen.Key("enter", "start"), levelKey, tiesKey, failKey}}
}
