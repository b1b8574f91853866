package tutor

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/picker"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
)

// menu lists the home screen's entries. It is called whenever that comes into view.
func menu(env *app.Env) []home.Entry {
	return slices.Concat(
		continueEntries(env),

		stepEntries(env),

		compareEntries(env),

		learnEntries(env),

		drillEntries(env),

		playEntries(env),

		checkEntries(),

		settingsEntries(env),
	)
}

func stepEntries(env *app.Env) []home.Entry {
	purpose := picker.Purpose{Title: "Step", AskAlgorithm: true, Open: func(s setup.Setup) tea.Cmd {
		return screen.Open(stepper.New(env, s, stepper.Options{}))
	}}
	paste := func(text string) tea.Cmd { return screen.Open(picker.NewPaste(env, purpose, nil, text)) }
	return []home.Entry{
		{Title: "Step", Detail: "walk through a search, forwards and back", Open: func() tea.Cmd { return screen.Open(picker.New(env, purpose)) }},
		{Title: "Paste", Detail: "your own tree, maze or board", Open: func() tea.Cmd { return paste("") }, Paste: paste},
	}
}
