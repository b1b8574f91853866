package saved

import (
	"cmp"
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/plywalk/plywalk/lessons/progress"
)

// Shelf is a folder of games in progress.
type Shelf string

// OwnShelf is in the platform's usual folder.
func OwnShelf() Shelf { return Shelf(filepath.Join(progress.Folder(), "games")) }

// Slot is a file on a shelf.
type Slot struct {
	Path string
	// Game is the game's name.
	Game string
	Time time.Time
}

// NewPath names a file that no other copy of the app will write.
func (s Shelf) NewPath(game string) string {
	return filepath.Join(string(s), game+"-"+strings.ToLower(rand.Text()[:10])+".toml")
}

// Holds reports whether a file is on the shelf, and so is the app's to remove.
func (s Shelf) Holds(path string) bool { return filepath.Dir(path) == string(s) }

// Slots lists the files, the newest first.
func (s Shelf) Slots() (slots []Slot) {
	entries, _ := os.ReadDir(string(s)) // with no folder there are no games
	for _, entry := range entries {
		info, err := entry.Info()
		if dash := strings.LastIndex(entry.Name(), "-"); err == nil && dash > 0 && filepath.Ext(entry.Name()) == ".toml" {
			slots = append(slots, Slot{filepath.Join(string(s), entry.Name()), entry.Name()[:dash], info.ModTime()})
		}
	}
	slices.SortFunc(slots, func(a, b Slot) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.Path, b.Path)) })
	return slots
}
