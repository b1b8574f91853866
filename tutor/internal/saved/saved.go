// Package saved keeps games in progress, a file each.
package saved

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/book"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/tomlfile"
)

const version = 1

// Humans says which sides people play.
type Humans string

// The engine plays the other sides.
const (
	Max    Humans = "max"
	Min    Humans = "min"
	Both   Humans = "both"
	Nobody Humans = "none"
)

// Play reports whether a person plays a side.
func (h Humans) Play(side games.Turn) bool { return h == Both || string(h) == side.String() }

// Game is all that resuming needs.
type Game struct {
	// Engine's Setup is where the game began.
	Engine   match.Engine
	Strength match.Strength
	// BookFile is the engine's book, if that is not the game's own.
	BookFile string
	Humans   Humans
	Moves    []string
}

// record is the file. It holds the position's text and every flag and weight, so
// that it depends on no other file and no default.
type record struct {
	Version  int                `toml:"version"`
	Game     string             `toml:"game"`
	Human    Humans             `toml:"human"`
	Strength match.Strength     `toml:"strength,omitempty"`
	Book     string             `toml:"book"`
	Paced    bool               `toml:"paced"`
	Dealt    bool               `toml:"dealt"`
	Start    []string           `toml:"start"`
	Moves    []string           `toml:"moves"`
	Flags    games.Options      `toml:"flags"`
	Weights  map[string]float64 `toml:"weights"`
}

const builtInBook, noBook = "built-in", "none"

// FlagsOf gives the value in force of each of these options that applies.
func FlagsOf(s setup.Setup, options []games.Option) games.Options {
	flags := games.Options{}
	for _, option := range options {
		if value := s.Flag(option.Name); value != "" && !option.Reading && s.WhyNot(option.Name) == "" {
			flags[option.Name] = value
		}
	}
	return flags
}

// Text writes the file.
func (g Game) Text() []byte {
	s := g.Engine.Setup
	r := record{
		Version: version, Game: s.Game().Name, Human: g.Humans, Strength: g.Strength, Book: cmp.Or(g.BookFile, builtInBook),
		Paced: g.Engine.Paced, Dealt: g.Engine.Dealt, Start: strings.Split(strings.TrimRight(s.Position().Text(), "\n"), "\n"), Moves: g.Moves,
		Flags:   FlagsOf(s, slices.Concat(s.Game().Options, setup.SearchFlags(), []games.Option{{Name: "eval"}, {Name: "curve"}})),
		Weights: map[string]float64{},
	}
	if g.Engine.Book == nil {
		r.Book = noBook
	}
	for i, feature := range s.Game().Features {
		if weight := s.Options().Weights[i]; weight != 0 {
			r.Weights[feature.Name] = weight
		}
	}
	var text bytes.Buffer
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	_ = encoder.Encode(r) // a record holds only what TOML can
	return text.Bytes()
}

// Read reads a file, and checks that every move in it is legal.
func Read(path string, catalog games.Catalog) (Game, error) {
	var r record
	file, err := tomlfile.Read(path, version, &r)
	if err != nil {
		return Game{}, err
	}
	if r.Version < 1 || len(r.Start) == 0 {
		return Game{}, fmt.Errorf("%s: this is no saved game: it lacks a version or a start", path)
	}
	game, err := catalog.Find(r.Game)
	if err != nil {
		return Game{}, file.Fault("game", err)
	}
	g := Game{Engine: match.Engine{Paced: r.Paced, Dealt: r.Dealt && game.Playing.Deal != nil}, Humans: Humans(strings.ToLower(string(r.Human))), Moves: r.Moves}
	if !slices.Contains([]Humans{Max, Min, Both, Nobody}, g.Humans) {
		return Game{}, file.Fault("human", errors.New("human is max, min, both or none"))
	}
	if r.Strength != "" {
		if g.Strength, err = match.ParseStrength(string(r.Strength)); err != nil {
			return Game{}, file.Fault("strength", err)
		}
	}
	if g.Engine.Setup, err = r.start(game, file); err != nil {
		return Game{}, err
	}
	switch r.Book {
	case noBook, "":
	case builtInBook:
		g.Engine.Book, err = book.BuiltIn(game)
	default:
		g.BookFile = r.Book
		g.Engine.Book, err = book.ReadFile(game, r.Book)
	}
	if err != nil {
		return Game{}, file.Fault("book", err)
	}
	if _, _, err = g.Replay(); err != nil {
		return Game{}, file.Fault("moves", err)
	}
	return g, nil
}

func (r record) start(game *games.Game, file tomlfile.File) (setup.Setup, error) {
	s, err := setup.New(game, setup.Request{Text: strings.Join(r.Start, "\n") + "\n", Flags: r.Flags, Simulated: true})
	if err != nil {
		for _, flag := range slices.Sorted(maps.Keys(r.Flags)) {
			if strings.HasPrefix(err.Error(), "--"+flag+" ") || strings.HasPrefix(err.Error(), "--"+flag+":") {
				return s, file.Fault(flag, err)
			}
		}
		return s, file.Fault("start", fmt.Errorf("the start: %w", err))
	}
	weights := make(games.Weights, len(game.Features))
	for _, name := range slices.Sorted(maps.Keys(r.Weights)) {
		i, err := game.Feature(name)
		if err != nil {
			return s, file.Fault(name, err)
		}
		weights[i] = r.Weights[name]
	}
	if s, err = s.WithWeights(weights); err != nil {
		return s, file.Fault("weights", err)
	}
	return s, nil
}

// Replay gives the game's moves, and the setup after them.
func (g Game) Replay() (moves []games.Move, now setup.Setup, err error) {
	p := g.Engine.Setup.Position()
	for i, name := range g.Moves {
		if p.Over() {
			return nil, now, fmt.Errorf("move %d, %s: the game is already over", i+1, plaintext.Quote(name))
		}
		move, err := p.ParseMove(name)
		if err != nil {
			return nil, now, fmt.Errorf("move %d, %s: %w", i+1, plaintext.Quote(name), err)
		}
		p.Play(move)
		moves = append(moves, move)
	}
	now, err = g.Engine.Setup.After(moves...)
	return moves, now, err
}
