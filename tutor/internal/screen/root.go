package screen

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Root is the Bubble Tea model: a stack of screens, of which the last shows.
type Root struct {
	stack         []Screen
	theme         *canvas.Theme
	width, height int
	notice        canvas.Text
	question      *question
	help          *help
	clipboard     string
}

// NewRoot stacks screens; esc leads from the last to the first, and then quits.
func NewRoot(theme *canvas.Theme, stack ...Screen) *Root { return &Root{stack: stack, theme: theme} }

// Top is the screen that shows, or nil once all have closed.
func (r *Root) Top() Screen {
	if len(r.stack) == 0 {
		return nil
	}
	return r.stack[len(r.stack)-1]
}

// Close closes every screen that is still open.
func (r *Root) Close() {
	for len(r.stack) > 0 {
		r.pop()
	}
}

// Init starts every screen.
func (r *Root) Init() tea.Cmd { return r.toAll(Screen.Init) }

func (r *Root) toAll(tell func(Screen) tea.Cmd) tea.Cmd {
	var commands []tea.Cmd
	for _, s := range slices.Clone(r.stack) {
		commands = append(commands, r.settle(tell(s)))
	}
	return tea.Batch(commands...)
}

// Update routes a message.
func (r *Root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if len(r.stack) == 0 {
		return r, nil
	}
	switch msg := msg.(type) {
	case request:
		return r, r.settle(msg(r))
	case tea.KeyMsg:
		return r, r.pressAll(msg)
	case tea.MouseMsg:
		return r, r.settle(r.point(msg))
	case tea.ResumeMsg:
		return r, tea.EnableMouseCellMotion
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
	}
	return r, r.toAll(func(s Screen) tea.Cmd { return s.Update(msg) })
}

// settle carries out a command if it is a request, and gives what is left to do.
func (r *Root) settle(command tea.Cmd) tea.Cmd {
	if asked, ok := asRequest(command); ok {
		return r.settle(asked(r))
	}
	return command
}

// pressAll splits keys that arrived together, unless they are a paste.
func (r *Root) pressAll(msg tea.KeyMsg) tea.Cmd {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) < 2 {
		return r.settle(r.press(msg))
	}
	var commands []tea.Cmd
	for i := 0; i < len(msg.Runes) && len(r.stack) > 0; i++ {
		single := tea.KeyMsg{Type: tea.KeyRunes, Runes: msg.Runes[i : i+1], Alt: msg.Alt && i == 0}
		commands = append(commands, r.settle(r.press(single)))
	}
	return tea.Batch(commands...)
}

func (r *Root) typing() bool {
	typist, ok := r.Top().(Typist)
	return ok && typist.Typing()
}

func (r *Root) press(msg tea.KeyMsg) tea.Cmd {
	r.notice, r.clipboard = nil, ""
	name := msg.String()
	switch {
	case name == "ctrl+c":
		return r.quit()
	case name == "ctrl+z":
		return tea.Suspend
	case name == "alt+esc":
		// Two quick presses of esc arrive as one key.
		return tea.Batch(r.settle(r.press(tea.KeyMsg{Type: tea.KeyEsc})), r.settle(r.press(tea.KeyMsg{Type: tea.KeyEsc})))
	case len(r.stack) == 0:
		return nil
	case r.question != nil:
		return r.answer(name)
	case name == "q" && (r.help != nil || !r.typing()):
		return r.guarded(r.stack, "Quit", r.quit)
	case r.help != nil:
		if !r.help.scroll(name) {
			r.help = nil
		}
		return nil
	case name == "f1" || name == "?" && !r.typing():
		r.help = &help{}
		return nil
	case name == "esc":
		if escaper, ok := r.Top().(Escaper); ok && escaper.Escape() {
			return r.Top().Update(Escaped{})
		}
		return r.guarded(r.stack[len(r.stack)-1:], "Leave", r.back)
	}
	return r.Top().Update(msg)
}

func (r *Root) answer(name string) tea.Cmd {
	asked := r.question
	switch name {
	case "y", "Y":
		r.question = nil
		return asked.yes()
	case "n", "N", "esc":
		r.question = nil
	}
	return nil
}

// guarded leaves some screens, after asking if that would lose work.
func (r *Root) guarded(leaving []Screen, verb string, leave func() tea.Cmd) tea.Cmd {
	for _, s := range leaving {
		if guard, ok := s.(Guard); ok && guard.Unsaved() != "" {
			r.help, r.question = nil, &question{verb + " and lose " + guard.Unsaved() + "?", leave}
			return nil
		}
	}
	return leave()
}

func (r *Root) point(msg tea.MouseMsg) tea.Cmd {
	_, _, clicked := Click(msg)
	switch {
	case r.question != nil || r.tooSmall():
		return nil
	case r.help != nil:
		if r.help.top += Wheel(msg); clicked {
			r.help = nil
		}
		return nil
	case clicked:
		r.notice = nil
	}
	return r.Top().Update(msg)
}

func (r *Root) push(next Screen) tea.Cmd {
	r.stack, r.help = append(r.stack, next), nil
	return next.Init()
}

func (r *Root) pop() {
	if closer, ok := r.Top().(Closer); ok {
		closer.Close()
	}
	r.stack = r.stack[:max(len(r.stack)-1, 0)]
}

func (r *Root) back() tea.Cmd {
	if r.pop(); len(r.stack) == 0 {
		return tea.Quit
	}
	if resumer, ok := r.Top().(Resumer); ok {
		return resumer.Resume()
	}
	return nil
}

func (r *Root) quit() tea.Cmd {
	r.Close()
	return tea.Quit
}
