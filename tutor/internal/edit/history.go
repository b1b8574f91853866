package edit

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/saving"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// state is a position that the user has had.
type state struct {
	setup setup.Setup
	// draft, if set, is a board that is not legal; setup is the last that was.
	draft *draft
	// edit numbers the last edit that led here, and is 0 if there was none.
	edit int
}

type draft struct {
	board games.Board
	turn  games.Turn
	fault error
}

// history lasts as long as its stepper.
type history struct {
	host         app.Host
	now          state
	past, future []state
	edits        int
	saved        []int
}

// Update does nothing: a history has no work in the background.
func (h *history) Update(tea.Msg) tea.Cmd { return nil }

// Unsaved names the edits, if no file has them.
func (h *history) Unsaved() string {
	if h.now.edit == 0 || slices.Contains(h.saved, h.now.edit) {
		return ""
	}
	return "your edits (e, then S, saves them)"
}

func (h *history) setup() setup.Setup { return h.host.Player().Setup() }

func (h *history) push(next state) {
	h.now.setup = h.setup()
	h.past, h.future, h.now = append(h.past, h.now), nil, next
}

// edit searches the position that a text describes, or says what is wrong with it.
func (h *history) edit(text string) (tea.Cmd, error) {
	next, err := h.setup().WithText(text)
	if err != nil {
		return nil, err
	}
	h.edits++
	h.push(state{edit: h.edits})
	return h.host.Player().Change(next), nil
}

func (h *history) keepDraft(d draft) {
	h.edits++
	h.push(state{draft: &d, edit: h.edits})
}

func (h *history) reroot() tea.Cmd {
	focus := h.host.Focus()
	if focus.Parent == nil || h.host.Player().Stale() {
		return screen.Say("Select a node below the root first: the arrows ↓ and ↑ start selecting.")
	}
	return screen.Batch(screen.Say("Searching from "+focus.Name()+"; u goes back."), h.play(focus.Path()...))
}

func (h *history) play(moves ...games.Move) tea.Cmd {
	next, err := h.setup().After(moves...)
	if err != nil {
		return screen.Complain(err)
	}
	h.push(state{edit: h.now.edit})
	return h.restart(next)
}

// restart keeps a finished search finished, and otherwise starts again.
func (h *history) restart(next setup.Setup) tea.Cmd {
	step := 0
	if h.host.Player().AtEnd() {
		step = player.End
	}
	h.host.Deselect()
	return h.host.Player().Restart(next, step)
}

func (h *history) undo() tea.Cmd { return h.travel(&h.past, &h.future, "undo") }
func (h *history) redo() tea.Cmd { return h.travel(&h.future, &h.past, "redo") }

func (h *history) travel(from, to *[]state, verb string) tea.Cmd {
	if len(*from) == 0 {
		return screen.Say("There is no change of position to " + verb + ".")
	}
	then := (*from)[len(*from)-1]
	next, err := h.setup().WithPositionOf(then.setup)
	if err != nil {
		return screen.Complain(err)
	}
	h.now.setup = h.setup()
	sameRoot := then.edit != h.now.edit
	*from, *to, h.now = (*from)[:len(*from)-1], append(*to, h.now), then
	if sameRoot {
		return h.host.Player().Change(next)
	}
	return h.restart(next)
}

// save opens a prompt, and then tells how to open the file.
func (h *history) save(prompt *saving.Prompt) tea.Cmd {
	s, edit := h.setup(), h.now.edit
	if h.now.draft != nil {
		return screen.Say("Mend the position first, or undo: only a legal one can be opened again.")
	}
	text := s.Position().Text()
	prompt.Open("my-"+s.Game().Name+".txt", []byte(text+"\n"), func(path string) tea.Cmd {
		h.saved = append(h.saved, edit)
		written, err := s.WithText(text)
		if err == nil {
			arguments := written.Arguments()
			arguments[1] = path
			written, err = setup.Parse(h.host.Env().Catalog, arguments)
		}
		if err != nil {
			return screen.Complain(err)
		}
		return screen.Say("Saved. Open it with: " + commandLine(h.host.Env(), written))
	})
	return nil
}
