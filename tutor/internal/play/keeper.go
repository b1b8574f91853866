package play

import (
	"fmt"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/tutor/internal/saved"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// saveDelay gathers a run of quick moves into one write.
const saveDelay = 500 * time.Millisecond

// keeper keeps the game on the shelf. It writes a file of its own and only then
// removes the one resumed, so that two copies of the app lose nothing of each other's.
type keeper struct {
	shelf         saved.Shelf
	path, resumed string
	dirty         bool
	fault         error
}

type saveDue struct{ keeper *keeper }

// touch says that the game has changed.
func (k *keeper) touch() tea.Cmd {
	if k.dirty {
		return nil
	}
	k.dirty = true
	return tea.Tick(saveDelay, func(time.Time) tea.Msg { return saveDue{k} })
}

// flush complains of a shelf that cannot be written, the first time.
func (k *keeper) flush(g *game) tea.Cmd {
	if !k.dirty {
		return nil
	}
	if k.dirty = false; !g.worthKeeping() {
		k.discard()
		return nil
	}
	if k.path == "" {
		k.path = k.shelf.NewPath(g.now.Game().Name)
	}
	known := k.fault != nil
	if k.fault = plaintext.WriteFile(k.path, g.Text()); k.fault == nil {
		k.forgetResumed()
	} else if !known {
		return screen.Complain(fmt.Errorf("this game is not being saved: %w; S saves it elsewhere", k.fault))
	}
	return nil
}

func (k *keeper) discard() {
	k.forgetResumed()
	_ = os.Remove(k.path) // at worst the game is offered again
	k.path, k.fault = "", nil
}

func (k *keeper) forgetResumed() {
	if k.shelf.Holds(k.resumed) {
		_ = os.Remove(k.resumed)
	}
	k.resumed = ""
}
