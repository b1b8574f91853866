package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// Item is a row of a [Menu].
type Item struct {
	Title string
	// Detail follows the title, in a column of its own.
	Detail string
}

// Menu is a list with a cursor. Set Items, and it is ready.
type Menu struct {
	Items  []Item
	Cursor int
	area   canvas.Rect
	scroll int
}

// MenuEvent is what a message did to a menu.
type MenuEvent uint8

// Chosen is enter, or a click on the row that the cursor is on.
const (
	Ignored MenuEvent = iota
	Moved
	Chosen
)

// Update takes the up and down arrows, the page keys, enter and the mouse.
func (m *Menu) Update(msg tea.Msg) MenuEvent {
	if len(m.Items) == 0 {
		return Ignored
	}
	by := screen.Wheel(msg)
	if x, y, clicked := screen.Click(msg); clicked {
		row := y - m.area.Y + m.scroll
		if !m.area.Contains(x, y) || row >= len(m.Items) {
			return Ignored
		}
		if by = row - m.Cursor; by == 0 {
			return Chosen
		}
	}
	if press, ok := msg.(tea.KeyMsg); ok {
		if press.Type == tea.KeyEnter {
			return Chosen
		}
		by = map[string]int{"up": -1, "down": 1, "pgup": -10, "pgdown": 10, "home": -len(m.Items), "end": len(m.Items)}[press.String()]
	}
	if by == 0 {
		return Ignored
	}
	m.Cursor = min(max(m.Cursor+by, 0), len(m.Items)-1)
	return Moved
}

// Draw draws the rows in view. Only a focused menu's cursor stands out.
func (m *Menu) Draw(c canvas.Canvas, focused bool) {
	m.area, m.Cursor = c.Area(), max(min(m.Cursor, len(m.Items)-1), 0)
	m.scroll = follow(m.scroll, m.Cursor, m.Cursor+1, 1, c.Height(), len(m.Items))
	titleWidth := 0
	for _, item := range m.Items {
		titleWidth = max(titleWidth, c.Measure(item.Title))
	}
	for y := range min(c.Height(), len(m.Items)-m.scroll) {
		item, style, detail := m.Items[y+m.scroll], canvas.Plain, canvas.Dim
		if y+m.scroll == m.Cursor {
			c.Put(0, y, canvas.Accent|canvas.Bold, "▶")
			if style, detail = canvas.Accent|canvas.Bold, canvas.Plain; focused {
				style |= canvas.Reverse
			}
		}
		c.Put(1, y, style, " "+c.Pad(item.Title, titleWidth)+" ")
		c.Put(titleWidth+4, y, detail, item.Detail)
	}
	drawMore(c, 0, m.scroll, 0, len(m.Items))
}
