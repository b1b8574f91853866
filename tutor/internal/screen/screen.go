// Package screen is the contract that every screen meets, and the root model
// that stacks screens and does what they share: the heading, the key line, help,
// notices, questions, going back and quitting.
package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// The smallest window in which screens are drawn.
const (
	MinWidth  = 60
	MinHeight = 20
)

// Screen is one page of the app. Keys and the mouse go to the screen on top;
// every other message goes to all, so a message must say whose it is.
type Screen interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	// Draw fills everything between the heading and the key line. It is the place
	// to note where things are, for the mouse.
	Draw(canvas.Canvas)
	Heading() Heading
	Keys() Keys
}

// Typist is a Screen that sometimes takes q and ? as text.
type Typist interface{ Typing() bool }

// Escaper is a Screen with something of its own to close before esc leaves it.
type Escaper interface {
	// Escape reports whether it closed something.
	Escape() bool
}

// Escaped follows an Escape that closed something, so that the screen can go on.
type Escaped struct{}

// Resumer is a Screen that wants to know when the one above it has gone.
type Resumer interface{ Resume() tea.Cmd }

// Guard is a Screen that may hold work which leaving would lose.
type Guard interface {
	// Unsaved names that work, as in "your edits", or is "".
	Unsaved() string
}

// Closer is a Screen with work to stop or save. Close is called once, however
// the screen ends: by esc, q, ctrl+c or a closed terminal.
type Closer interface{ Close() }

// Heading is the top row.
type Heading struct {
	Title string
	// Parts follow the title as far as they fit, so the most important is first.
	Parts []string
	Right string
}

// Keys describes a screen's keys. Disabled bindings are left out, and esc, ? and
// q are added.
type Keys struct {
	// Now is for the key line, as far as it fits.
	Now []key.Binding
	// Groups is for the help; if there are none, it lists Now.
	Groups []KeyGroup
}

// KeyGroup is a titled part of the help. A binding without keys, from [Legend],
// explains a sign.
type KeyGroup struct {
	Title string
	Keys  []key.Binding
}

// Key makes a binding that shows as "label does". With no keys, the label is the
// key.
func Key(label, does string, keys ...string) key.Binding {
	if len(keys) == 0 {
		keys = []string{label}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, does))
}

// Brief gives a binding other words, for the key line.
func Brief(binding key.Binding, does string) key.Binding {
	binding.SetHelp(binding.Help().Key, does)
	return binding
}

// When gives the binding, disabled unless it applies.
func When(applies bool, binding key.Binding) key.Binding {
	binding.SetEnabled(applies && binding.Enabled())
	return binding
}

// Legend is a row of the help that no key triggers.
func Legend(sign, means string) key.Binding { return Key(sign, means, "") }

// Click gives the cell at which the left button went down.
func Click(msg tea.Msg) (x, y int, ok bool) {
	mouse, ok := msg.(tea.MouseMsg)
	return mouse.X, mouse.Y, ok && mouse.Button == tea.MouseButtonLeft && mouse.Action == tea.MouseActionPress
}

// Drag is like [Click], but also follows the mouse while the button is held.
func Drag(msg tea.Msg) (x, y int, ok bool) {
	mouse, ok := msg.(tea.MouseMsg)
	return mouse.X, mouse.Y, ok && mouse.Button == tea.MouseButtonLeft && mouse.Action != tea.MouseActionRelease
}

// Wheel gives -1 for a turn of the wheel up, 1 for down, and otherwise 0.
func Wheel(msg tea.Msg) int {
	switch mouse, _ := msg.(tea.MouseMsg); mouse.Button {
	case tea.MouseButtonWheelUp:
		return -1
	case tea.MouseButtonWheelDown:
		return 1
	}
	return 0
}
