// Package gamestest checks that a game keeps the contract of package games, by
// playing seeded random games from each of its built-in positions.
package gamestest

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

const seedsPerPosition = 3

// Run checks the game's description, then plays from every example: as it is
// opened by default, and with each variant's options on top. A variant need not
// suit every example, but must suit one. A failure gives the seed and the moves.
//
// Run counts allocations, so it cannot be called from a parallel test.
func Run(t *testing.T, game *games.Game, variants ...games.Options) {
	t.Helper()
	for _, err := range faults(game, variants) {
		t.Error(err)
	}
}

// RoundTrip is the body of a fuzz target. The game must either refuse text with
// a [*plaintext.Error], or give a sound position that reads back as it prints.
func RoundTrip(t testing.TB, game *games.Game, text string, options games.Options) {
	t.Helper()
	if err := guarded(func() error { return roundTrip(game, text, options) }); err != nil {
		t.Fatalf("%s, reading %q with options %v: %v", game.Name, text, options, err)
	}
}

func roundTrip(game *games.Game, text string, options games.Options) error {
	reading, err := game.Read(plaintext.Clean(text), options)
	if err != nil {
		// With options, the fault may lie in one of them and not in the text.
		if fault := (*plaintext.Error)(nil); len(options) == 0 && !errors.As(err, &fault) {
			return fmt.Errorf("the refusal is no *plaintext.Error: %w", err)
		}
		return nil
	}
	s := subject{game, options, reading.Position}
	return firstFault(s.checkState, s.checkReadBack)
}

func faults(game *games.Game, variants []games.Options) (found []error) {
	if err := checkDescription(game); err != nil {
		return []error{fmt.Errorf("%s: %w", game.Name, err)}
	}
	for i, variant := range append([]games.Options{nil}, variants...) {
		var refusals []error
		for _, example := range game.Examples {
			where := fmt.Sprintf("%s, example %q", game.Name, example.Name)
			options, err := optionsFor(game, example, variant)
			if err != nil {
				return append(found, fmt.Errorf("%s: %w", where, err))
			}
			where += fmt.Sprintf(", options %v", options)
			reading, err := game.Read(plaintext.Clean(example.Text), options)
			if err != nil {
				refusals = append(refusals, fmt.Errorf("%s: cannot be read: %w", where, err))
			} else if err := playSeeds(subject{game, options, reading.Position}); err != nil {
				found = append(found, fmt.Errorf("%s, %w", where, err))
			}
		}
		if i == 0 || len(refusals) == len(game.Examples) {
			found = append(found, refusals...)
		}
	}
	return found
}

// optionsFor drops the example's search flags, and lays the variant over the rest.
func optionsFor(game *games.Game, example games.Example, variant games.Options) (games.Options, error) {
	given, options := games.Options{}, games.Options{}
	maps.Copy(given, example.Defaults)
	maps.Copy(given, variant)
	for _, option := range game.Options {
		if value, ok := given[option.Name]; ok {
			var err error
			if options[option.Name], err = option.Check(value); err != nil {
				return nil, err
			}
		}
	}
	for name := range variant {
		if _, ok := options[name]; !ok {
			return nil, fmt.Errorf("the variant %v names an option that the game lacks", variant)
		}
	}
	return options, nil
}

// subject is a position under test, and how it was read.
type subject struct {
	game    *games.Game
	options games.Options
	p       games.Position
}

func (s subject) with(p games.Position) subject { return subject{s.game, s.options, p} }

func firstFault(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// guarded turns a panic into an error, so that it too is told with its moves.
func guarded(check func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return check()
}
