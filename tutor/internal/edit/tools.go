// Package edit changes the stepper's position: a written tree node by node, a
// board cell by cell, or the root. Every change can be undone.
package edit

import (
	"errors"
	"maps"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

var (
	undoKey = screen.Key("u U", "undo, redo a change of position", "u", "U")
	saveKey = screen.Key("S", "save the position to a file")
	lineKey = screen.Key("$", "show and copy the command line of this search")
	rootKey = screen.Key("R", "make this node the root; u goes back")
)

// Tools are the stepper's keys for changing the position.
func Tools() []app.Tool {
	return []app.Tool{
		{
			Key: screen.Key("e", "edit the position"), Brief: "edit",
			Attach: func(host app.Host) (app.Listener, tea.Cmd) { return &history{host: host}, nil },
			Use:    open,
		},
		{Key: rootKey, Use: func(host app.Host) (app.Panel, tea.Cmd) { return nil, app.Attached[*history](host).reroot() }},
		{Key: screen.Key("u", "undo a change of position"), Use: func(host app.Host) (app.Panel, tea.Cmd) { return nil, app.Attached[*history](host).undo() }},
		{Key: screen.Key("U", "redo it"), Use: func(host app.Host) (app.Panel, tea.Cmd) { return nil, app.Attached[*history](host).redo() }},
		{Key: lineKey, Use: func(host app.Host) (app.Panel, tea.Cmd) {
			return nil, showCommandLine(host.Env(), host.Player().Setup())
		}},
	}
}

func open(host app.Host) (app.Panel, tea.Cmd) {
	h, s := app.Attached[*history](host), host.Player().Setup()
	if s.Game() == textbook.Game {
		return newTreePane(h), nil
	}
	if _, ok := s.Position().(paintable); ok {
		return nil, screen.Open(newBoardEditor(h))
	}
	return nil, screen.Complain(errors.New("this game has no editor; R makes any node the root"))
}

type paintable interface {
	games.Position
	games.Boarded
	games.Editable
}

// commandLine also spells out a usual rule where the user's settings have the other.
func commandLine(env *app.Env, s setup.Setup) string {
	line := s.CommandLine("step")
	for _, flag := range slices.Sorted(maps.Keys(env.Preferred)) {
		if s.WhyNot(flag) == "" && !slices.Contains(s.Arguments(), "--"+flag) && s.Flag(flag) != env.Preferred[flag] {
			line += " --" + flag + " " + s.Flag(flag)
		}
	}
	return line
}

func showCommandLine(env *app.Env, s setup.Setup) tea.Cmd {
	line := commandLine(env, s)
	return screen.Batch(screen.Copy(line), screen.Say(line+"\nCopied, if your terminal lets programs copy."))
}
