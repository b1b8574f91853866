package match

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees/setup"
)

// Flags is what a command line says of an engine, beside its search.
type Flags struct {
	// Strength is a strength's name, and Book a file's.
	Strength, Book string
	NoBook         bool
}

// AddFlags adds --strength, --book and --no-book to a flag set.
func AddFlags(set *pflag.FlagSet) *Flags {
	f := &Flags{}
	set.StringVar(&f.Strength, "strength", "", "a `name` that stands for search flags: easy, medium, hard")
	set.StringVar(&f.Book, "book", "", "an opening book's `file`, in place of the game's own")
	set.BoolVar(&f.NoBook, "no-book", false, "search every move, and use no opening book")
	return f
}

// Engine is [NewEngine] with the strength and the book that the flags ask for.
func (f Flags) Engine(game *games.Game, request setup.Request) (e Engine, err error) {
	var strength Strength
	if f.Strength != "" {
		if strength, err = ParseStrength(f.Strength); err != nil {
			return Engine{}, err
		}
	}
	if e, err = NewEngine(game, request, strength); err != nil {
		return Engine{}, err
	}
	switch traits := e.Setup.Traits(); {
	case f.NoBook && f.Book != "":
		return Engine{}, errors.New("--book cannot apply with --no-book")
	case (f.NoBook || f.Book != "") && (traits.Solo || traits.HasChance):
		return Engine{}, fmt.Errorf("--book and --no-book cannot apply: %s has no opening books", game.Title)
	case f.NoBook:
		e.Book = nil
	case f.Book != "":
		return e.withBook(f.Book)
	}
	return e, nil
}
