// Package setup holds the one value that flags, lessons, saved work and screens
// exchange: a game, a position, search options and weights. It is parsed and
// validated here, and prints itself as the command line that reproduces it.
package setup

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
)

// Request is a setup as a user asks for it.
type Request struct {
	// Position is a built-in name, a file, "-" for Stdin, or the position
	// itself. If it is empty and so is Text, it is the game's default.
	Position string
	// Text is a position that is known to be neither a name nor a file.
	Text  string
	Stdin io.Reader
	// Flags holds flags by name, without dashes. One that cannot apply is an
	// error.
	Flags games.Options
	// Weights holds each --weight, as name=value.
	Weights []string
	// Preferred and Fallback are flags that hold where they can apply and Flags
	// is silent: the first before the position's own defaults, the second after.
	Preferred, Fallback games.Options
	// Simulated is set if the opponent's model is used whatever the search.
	Simulated bool
}

// Setup is a valid game, position, search and evaluation. It never changes: the
// With methods give new ones, and copies may be used concurrently.
type Setup struct {
	game      *games.Game
	source    source
	flags     games.Options
	preferred games.Options
	fallback  games.Options
	simulated bool

	reading games.Reading
	root    games.Position
	traits  games.Traits
	moves   []string
	options trees.Options
}

// New reads the position and checks everything.
func New(game *games.Game, request Request) (Setup, error) {
	s := Setup{game: game, flags: games.Options{}, preferred: request.Preferred, fallback: request.Fallback, simulated: request.Simulated}
	names := slices.Sorted(maps.Keys(request.Flags))
	var err error
	for _, name := range names {
		if s.flags[name], err = s.check(name, request.Flags[name]); err != nil {
			return Setup{}, err
		}
	}
	if s.source, err = findSource(game, request); err != nil {
		return Setup{}, err
	}
	if err = s.readPosition(); err != nil {
		return Setup{}, err
	}
	if s.options.Weights, err = s.chosenWeights(request.Weights); err != nil {
		return Setup{}, err
	}
	if err = s.resolve(); err != nil {
		return Setup{}, err
	}
	if len(request.Weights) > 0 {
		names = append(names, "weight")
	}
	for _, name := range names {
		if reason := s.WhyNot(name); reason != "" {
			return Setup{}, fmt.Errorf("--%s cannot apply: %s", name, reason)
		}
	}
	return s, nil
}

// Game is the game being searched.
func (s Setup) Game() *games.Game { return s.game }

// Position gives a fresh copy of the root, after --moves.
func (s Setup) Position() games.Position { return s.root.Clone() }

// Traits are those of the position.
func (s Setup) Traits() games.Traits { return s.traits }

// Written reports whether the position is a tree that somebody wrote down.
func (s Setup) Written() bool {
	_, written := s.root.(games.Written)
	return written
}

// Options are the search's. Their Weights must not be changed.
func (s Setup) Options() trees.Options { return s.options }

// Notes say what the reader skipped or assumed.
func (s Setup) Notes() []string { return s.reading.Notes }

// Moves are those played from the position as it was read to the root.
func (s Setup) Moves() []string { return slices.Clone(s.moves) }

// Name is the built-in's or the file's name, or "" for a position given as text.
func (s Setup) Name() string { return s.source.name() }

// Shows is a built-in position's line on what it shows, if this still is one.
func (s Setup) Shows() string {
	if len(s.moves) > 0 {
		return ""
	}
	return s.source.example.Shows
}

// Search runs the search.
func (s Setup) Search(ctx context.Context, watch trees.Watch) (trees.Result, error) {
	return trees.Search(ctx, s.root, s.options, watch)
}

// With sets a flag, or with the value "" takes it away. A flag that cannot
// apply now is kept for when it can. Setting "eval" or "weights" starts the
// weights afresh.
func (s Setup) With(name, value string) (Setup, error) {
	s.flags = maps.Clone(s.flags)
	var err error
	if value == "" {
		delete(s.flags, name)
	} else if s.flags[name], err = s.check(name, value); err != nil {
		return Setup{}, err
	}
	if name == "eval" {
		delete(s.flags, "weights")
	}
	if _, ofGame := s.gameOption(name); ofGame || name == "moves" {
		err = s.readPosition()
	} else if name == "eval" || name == "weights" {
		s.options.Weights, err = s.chosenWeights(nil)
	}
	if err == nil {
		err = s.resolve()
	}
	if err != nil {
		return Setup{}, err
	}
	return s, nil
}

// WithWeights replaces every weight.
func (s Setup) WithWeights(weights games.Weights) (Setup, error) {
	if len(weights) != len(s.game.Features) {
		return Setup{}, fmt.Errorf("%s has %d features, not %d", s.game.Name, len(s.game.Features), len(weights))
	}
	for i, weight := range weights {
		if err := checkWeight(s.game.Features[i].Name, weight); err != nil {
			return Setup{}, err
		}
	}
	s.options.Weights = slices.Clone(weights)
	return s, nil
}

// After plays moves from the root, and searches from there.
func (s Setup) After(moves ...games.Move) (Setup, error) {
	position := s.Position()
	s.moves = s.Moves()
	for _, move := range moves {
		if !slices.Contains(games.LegalMoves(position), move) {
			return Setup{}, fmt.Errorf("move %d is not legal", len(s.moves)+1)
		}
		s.moves = append(s.moves, position.MoveName(move))
		position.Play(move)
	}
	s.flags = maps.Clone(s.flags)
	s.flags["moves"], s.root = joinMoves(s.moves), position
	if err := s.resolve(); err != nil {
		return Setup{}, err
	}
	return s, nil
}

// WithText replaces the position by one that Position.Text or an editor wrote,
// and keeps the search and the weights.
func (s Setup) WithText(text string) (Setup, error) {
	kept := games.Options{}
	for _, layer := range []games.Options{s.fallback, s.reading.Defaults, s.source.example.Defaults, s.preferred} {
		maps.Copy(kept, layer)
	}
	s.preferred, s.flags = kept, maps.Clone(s.flags)
	delete(s.flags, "moves")
	delete(kept, "moves")
	for _, option := range s.game.Options {
		if option.Reading {
			delete(s.flags, option.Name)
			delete(kept, option.Name)
		}
	}
	s.source = source{text: plaintext.Clean(text)}
	err := s.readPosition()
	if err == nil {
		err = s.resolve()
	}
	if err != nil {
		return Setup{}, err
	}
	return s, nil
}

// WithPositionOf takes the position of another setup of the same game, and keeps
// the search and the weights.
func (s Setup) WithPositionOf(other Setup) (Setup, error) {
	other.flags, other.options.Weights = maps.Clone(other.flags), s.options.Weights
	for _, option := range slices.Concat(searchFlags, evaluationFlags) {
		if value, given := s.flags[option.Name]; given {
			other.flags[option.Name] = value
		} else {
			delete(other.flags, option.Name)
		}
	}
	if err := other.resolve(); err != nil {
		return Setup{}, err
	}
	return other, nil
}

func (s *Setup) readPosition() error {
	options := games.Options{}
	for _, option := range s.game.Options {
		if value := s.chosen(option.Name); value != "" {
			options[option.Name] = value
		}
	}
	reading, err := s.game.Read(s.source.text, options)
	if err != nil {
		return s.source.explain(err)
	}
	s.reading, s.root, s.traits, s.moves = reading, reading.Position.Clone(), reading.Position.Traits(), nil
	for i, name := range s.game.Moves(s.chosen("moves")) {
		if s.root.Over() {
			return fmt.Errorf("--moves: move %d, %s: the game is already over", i+1, plaintext.Quote(name))
		}
		move, err := s.root.ParseMove(name)
		if err != nil {
			return fmt.Errorf("--moves: move %d, %s: %w", i+1, plaintext.Quote(name), err)
		}
		s.moves = append(s.moves, s.root.MoveName(move))
		s.root.Play(move)
	}
	return nil
}

func joinMoves(names []string) string { return strings.Join(names, " ") }
