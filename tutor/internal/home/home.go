// Package home is the first screen: a menu, under a picture of a real search.
package home

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Entry is a row of the menu.
type Entry struct {
	// Title is a word or two, and Detail at most 44 cells.
	Title, Detail string
	Open          func() tea.Cmd
	// Paste, if set, takes text that is pasted on the home screen.
	Paste func(text string) tea.Cmd
}

// Home is the screen.
type Home struct {
	env     *app.Env
	list    func() []Entry
	entries []Entry
	menu    widget.Menu
	picture *trace.Frame
}

// New makes the screen. It calls list whenever it comes into view.
func New(env *app.Env, list func() []Entry) *Home { return &Home{env: env, list: list} }

// Init does nothing, since the screen may never be seen.
func (h *Home) Init() tea.Cmd { return nil }

// Resume has the entries listed afresh.
func (h *Home) Resume() tea.Cmd {
	h.entries = nil
	return nil
}

// refresh keeps the cursor on the entry that it was on.
func (h *Home) refresh() {
	if h.entries != nil {
		return
	}
	was := ""
	if len(h.menu.Items) > 0 {
		was = h.menu.Items[h.menu.Cursor].Title
	}
	h.entries, h.menu.Items, h.menu.Cursor = h.list(), nil, 0
	for i, entry := range h.entries {
		if h.menu.Items = append(h.menu.Items, widget.Item{Title: entry.Title, Detail: entry.Detail}); entry.Title == was {
			h.menu.Cursor = i
		}
	}
}

// Update works the menu.
func (h *Home) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		h.refresh()
		for _, entry := range h.entries {
			if msg.Paste && entry.Paste != nil {
				return entry.Paste(string(msg.Runes))
			}
		}
	case tea.MouseMsg:
		h.refresh()
	default:
		return nil
	}
	if h.menu.Update(msg) == widget.Chosen {
		return h.entries[h.menu.Cursor].Open()
	}
	return nil
}

// finishedSearch is the last frame of the first game's default search, or nil.
func (h *Home) finishedSearch() *trace.Frame {
	if h.picture == nil && len(h.env.Catalog) > 0 {
		if s, err := setup.New(h.env.Catalog[0], setup.Request{}); err == nil {
			recorded := trace.Record(h.env.Context, s)
			h.picture = recorded.Frame(recorded.Steps() - 1)
		}
	}
	return h.picture
}

// Draw centres the menu, with the picture above it if there is room.
func (h *Home) Draw(c canvas.Canvas) {
	const paneWidth, pictureRows = 72, 9
	h.refresh()
	c = c.Inset(max(c.Width()-paneWidth, 0)/2, 0)
	height := len(h.entries) + 2
	if f := h.finishedSearch(); f != nil && c.Height() >= height+pictureRows {
		var picture canvas.Canvas
		_, c = c.CutTop((c.Height() - height - pictureRows) / 2)
		picture, c = c.CutTop(pictureRows)
		new(widget.Tree).Draw(picture.Inset(6, 0), f, widget.TreeView{Still: true})
	} else {
		_, c = c.CutTop((c.Height() - height) / 2)
	}
	c, _ = c.CutTop(height)
	h.menu.Draw(c.Pane("", false).Inset(1, 0), true)
}

// Heading says what the program is.
func (h *Home) Heading() screen.Heading {
	return screen.Heading{Title: "plywalk", Parts: []string{"game-tree search, one step at a time"}}
}

// Keys are the menu's.
func (h *Home) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.Key("↑↓", "choose"), screen.Key("enter", "open"), screen.Legend("paste", "a tree or a board")}}
}
