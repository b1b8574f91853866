package play

import (
	"cmp"
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
)

func (s *Screen) pause() {
	s.clock.Pause()
	s.thinking.Clear()
	s.due = false
}

// look shows the board after a player's earlier or later move.
func (s *Screen) look(by int) {
	chosen := func(e entry) bool { return !e.byDice }
	if s.watching() {
		s.pause()
	}
	switch {
	case by < 0 && s.viewed < 0:
		s.viewed = s.game.last(len(s.game.entries), chosen)
	case by < 0:
		s.viewed = max(s.game.last(s.viewed, chosen), slices.IndexFunc(s.game.entries, chosen))
	case s.viewed >= 0:
		if later := slices.IndexFunc(s.game.entries[s.viewed+1:], chosen); later >= 0 {
			s.viewed += 1 + later
		} else {
			s.viewed = -1
		}
	}
}

func (s *Screen) undo() tea.Cmd {
	undone, err := s.game.undo()
	if err != nil || !undone {
		return screen.Complain(cmp.Or(err, errors.New("there is no move to take back")))
	}
	s.pause()
	s.thought = nil
	return s.changed()
}

func (s *Screen) again() tea.Cmd {
	start := func() tea.Cmd {
		next, err := s.game.rematch()
		if err != nil {
			return screen.Complain(err)
		}
		s.pause()
		s.game, s.thought = next, nil
		return screen.Batch(s.changed(), s.begin())
	}
	if s.game.worthKeeping() {
		return screen.Ask("Give this game up, and start another?", start)
	}
	return start()
}

// why opens the search behind the hint, the move being looked at, or else the
// engine's last move. Where it has made none, it opens the one that it would run.
func (s *Screen) why() tea.Cmd {
	g := s.game
	at := s.viewed
	if at < 0 {
		at = g.last(len(g.entries), func(e entry) bool { return e.choice != nil || !e.byDice && !g.Humans.Play(e.side) })
	}
	search, caption, err := g.now, "This is how the engine would search from here.", error(nil)
	switch {
	case s.viewed < 0 && s.thought != nil && s.thought.hint:
		search, caption = s.thought.Searched, captionOf(s.thought.Choice, "the hint")
	case at >= 0 && g.entries[at].choice != nil:
		search, err = g.after(g.entries[at].choice.Searched, at)
		caption = captionOf(*g.entries[at].choice, g.Moves[at])
	case at >= 0:
		search, err = g.after(g.Engine.Setup, at)
		caption = g.Moves[at] + " was played here. This is a fresh search of the position."
	}
	if err != nil {
		return screen.Complain(err)
	}
	s.pause()
	s.away = true
	return screen.Open(stepper.New(s.env, search, stepper.Options{Title: "Why", Step: player.End, Caption: caption + " esc goes back to the game."}))
}
