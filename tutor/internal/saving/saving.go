// Package saving asks for a file's name and writes it: atomically, and never over
// another without asking.
package saving

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Prompt is a name being typed. Its zero value is closed.
type Prompt struct {
	field   *widget.Field
	suffix  string
	content []byte
	saved   func(path string) tea.Cmd
}

// Open asks where to save content. A name typed without a suffix gets that of the
// suggestion. Once the file is written, the prompt closes and calls saved.
func (p *Prompt) Open(suggestion string, content []byte, saved func(path string) tea.Cmd) {
	*p = Prompt{widget.NewField(suggestion), filepath.Ext(suggestion), content, saved}
}

// Typing reports whether the prompt is open.
func (p *Prompt) Typing() bool { return p.field != nil }

// Escape closes the prompt, and reports whether it was open.
func (p *Prompt) Escape() bool {
	open := p.Typing()
	p.field = nil
	return open
}

// Update takes a key.
func (p *Prompt) Update(press tea.KeyMsg) tea.Cmd {
	if press.Type != tea.KeyEnter {
		p.field.Update(press)
		return nil
	}
	path, err := Path(p.field.Text(), p.suffix)
	if err != nil {
		return screen.Complain(err)
	}
	return UnlessReplacing([]string{path}, func() tea.Cmd {
		if err := plaintext.WriteFile(path, p.content); err != nil {
			return screen.Complain(err)
		}
		p.field = nil
		return p.saved(path)
	})
}

// Draw fills the canvas's first row.
func (p *Prompt) Draw(c canvas.Canvas) {
	c.Sub(0, 0, c.Width(), 1).Clear()
	_, rest := c.CutLeft(c.Put(0, 0, canvas.Accent, "Save as: "))
	p.field.Draw(rest)
}

// Keys describes the prompt's.
func (p *Prompt) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.Key("enter", "save"), screen.Key("ctrl+u", "clear")}}
}

// Path reads a typed name as a shell would read ~/, and adds a suffix if it has none.
func Path(typed, suffix string) (string, error) {
	path := strings.TrimSpace(typed)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = home + path[1:]
	}
	if info, err := os.Stat(path); path == "" || strings.HasSuffix(path, "/") || err == nil && info.IsDir() {
		return "", errors.New("type the name of a file")
	}
	if filepath.Ext(path) == "" {
		path += suffix
	}
	return path, nil
}

// UnlessReplacing calls write, after asking if one of the paths exists.
func UnlessReplacing(paths []string, write func() tea.Cmd) tea.Cmd {
	for _, path := range paths {
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if len(paths) > 1 {
			return screen.Ask(path+" exists. Replace it, and any others of this series?", write)
		}
		return screen.Ask(path+" exists. Replace it?", write)
	}
	return write()
}
