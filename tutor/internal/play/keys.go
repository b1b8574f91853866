package play

import (
	"cmp"
	"errors"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

var keys = struct{ why, hint, undo, one, typed, look, again, players, weights, save, territory key.Binding }{
	why:       screen.Key("y", "why? Step through the engine's search"),
	hint:      screen.Key("h", "hint"),
	undo:      screen.Key("u", "undo"),
	one:       screen.Key("n", "let the engine make one move"),
	typed:     screen.Key("p", "type a move"),
	look:      screen.Key("[ ]", "look back and forth through the moves", "[", "]"),
	again:     screen.Key("N", "new game"),
	players:   screen.Key("s", "who plays, and how strongly"),
	weights:   screen.Key("w", "the engine's weights"),
	save:      screen.Key("S", "save to a file of your own"),
	territory: screen.Key("z", "shade each side's territory"),
}

// Escape closes what is open, the innermost first.
func (s *Screen) Escape() bool {
	switch {
	case s.saving.Escape(), s.sliders.Escape():
	case s.typed != nil:
		s.typed = nil
	case s.overlay == weightsOverlay, s.overlay == playersOverlay && s.game.worthKeeping():
		s.overlay = noOverlay
	case s.viewed >= 0:
		s.viewed = -1
	default:
		return s.pointer.unpick()
	}
	return true
}

func (s *Screen) press(press tea.KeyMsg) tea.Cmd {
	switch {
	case s.saving.Typing():
		return s.saving.Update(press)
	case s.typed != nil && press.Type == tea.KeyEnter:
		move, err := s.game.now.Position().ParseMove(s.typed.Text())
		if err == nil {
			s.typed = nil
		}
		return s.offer(move, true, err)
	case s.typed != nil:
		s.typed.Update(press)
		return nil
	case s.overlay == playersOverlay:
		return s.choosePlayers(press)
	case s.overlay == weightsOverlay:
		if command, handled := s.sliders.Update(press, s.game.Engine.Setup, s.retune); handled {
			return command
		}
	}
	if command, handled := s.command(press); handled {
		return command
	}
	if s.watching() {
		return s.pace(press)
	}
	if s.viewed = -1; s.game.humansTurn() {
		return s.offer(s.pointer.press(press))
	}
	if s.pointer.style == byCells {
		s.pointer.cursor, _ = widget.MoveCursor(s.pointer.shown(), s.pointer.cursor, press.String())
	}
	return nil
}

// offer plays a person's move, or says why it cannot be.
func (s *Screen) offer(move games.Move, complete bool, err error) tea.Cmd {
	if err != nil {
		return screen.Complain(err)
	}
	if !complete {
		return nil
	}
	return s.play(move, nil)
}

func (s *Screen) point(msg tea.MouseMsg) tea.Cmd {
	switch s.overlay {
	case playersOverlay:
		return s.choosePlayers(msg)
	case weightsOverlay:
		if command, handled := s.sliders.Update(msg, s.game.Engine.Setup, s.retune); handled {
			return command
		}
	}
	if _, _, clicked := screen.Click(msg); clicked && s.viewed < 0 && !s.Typing() && s.game.humansTurn() {
		return s.offer(s.pointer.click(msg))
	}
	if by := screen.Wheel(msg); by != 0 {
		s.look(by)
	}
	return nil
}

func (s *Screen) command(press tea.KeyMsg) (command tea.Cmd, handled bool) {
	switch {
	case key.Matches(press, keys.why):
		return s.why(), true
	case key.Matches(press, keys.undo):
		return s.undo(), true
	case key.Matches(press, keys.again):
		return s.again(), true
	case key.Matches(press, keys.look):
		s.look(map[string]int{"[": -1, "]": 1}[press.String()])
	case key.Matches(press, keys.players):
		s.openPlayers()
	case key.Matches(press, keys.weights) && s.overlay == weightsOverlay:
		s.overlay = noOverlay
	case key.Matches(press, keys.weights):
		s.overlay = weightsOverlay
	case key.Matches(press, keys.territory):
		s.territory = !s.territory
	case key.Matches(press, keys.save):
		s.saving.Open(s.game.now.Game().Name+"-game.toml", s.game.Text(), func(path string) tea.Cmd {
			s.keeper.fault = nil
			return screen.Say("Saved. Go on with: plywalk play --resume " + path)
		})
	case !key.Matches(press, keys.hint, keys.one, keys.typed):
		return nil, false
	case s.game.over():
		return screen.Say("The game is over: N starts another, and u takes a move back."), true
	case key.Matches(press, keys.one) && (s.watching() || s.game.humansTurn()):
		s.clock.Pause()
		return s.think(false), true
	case !s.game.humansTurn():
		return screen.Complain(errors.New("it is the engine's move")), true
	case key.Matches(press, keys.hint):
		return s.think(true), true
	default:
		s.thinking.Clear()
		s.viewed, s.typed = -1, widget.NewField("")
		s.typed.Hint = " such as " + s.pointer.position.MoveName(s.pointer.legal()[0].move)
	}
	return nil, true
}

// pace takes the keys of a game that is being watched.
func (s *Screen) pace(press tea.KeyMsg) tea.Cmd {
	switch name := press.String(); {
	case key.Matches(press, player.Keys.Play) && s.clock.Playing():
		s.pause()
	case key.Matches(press, player.Keys.Play):
		s.viewed = -1
		return s.begin()
	case key.Matches(press, player.Keys.Speed):
		return s.clock.Shift(map[string]int{"+": 1, "=": 1, "-": -1}[name])
	case name == "left":
		s.look(-1)
	case name == "right" && (s.viewed >= 0 || s.game.over()):
		s.look(1)
	case name == "right":
		s.clock.Pause()
		return s.think(false)
	}
	return nil
}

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

// Keys puts the way to move first.
func (s *Screen) Keys() screen.Keys {
	var moving []key.Binding
	switch {
	case s.watching():
		play := map[bool]string{true: "pause", false: "play"}[s.clock.Playing()]
		moving = []key.Binding{screen.Brief(player.Keys.Play, play), screen.Key("←→", "one move"), screen.Brief(player.Keys.Speed, "speed")}
	case s.pointer.style == byArrows:
		stays := s.pointer.position.(games.Steered).Steer(games.Stay) != ""
		moving = []key.Binding{screen.Key("←↑↓→", "move"), screen.When(stays, screen.Key("space", "stay"))}
	case s.pointer.style == byList:
		moving = []key.Binding{screen.Key("↑↓", "choose"), screen.Key("enter", "play")}
	default:
		moving = []key.Binding{screen.Key("←↑↓→", "cursor"), screen.Key("enter", "pick"), screen.When(s.pointer.inStages(), screen.Key("tab", "next lit"))}
	}
	human := !s.watching()
	all := screen.Keys{Groups: []screen.KeyGroup{
		{Title: "Move", Keys: append(slices.Clip(moving), screen.When(human, keys.typed), keys.one, screen.When(human, keys.hint), keys.undo)},
		{Title: "Understand", Keys: []key.Binding{keys.why, keys.look, keys.weights, screen.When(s.pointer.inStages(), keys.territory)}},
		{Title: "The game", Keys: []key.Binding{keys.players, keys.again, keys.save, screen.Legend("esc q", "leave; a game in progress is kept")}},
	}}
	why := screen.Brief(keys.why, "why?")
	switch {
	case s.saving.Typing():
		all.Now = s.saving.Keys().Now
	case s.typed != nil:
		all.Now = []key.Binding{screen.Key("enter", "play")}
	case s.overlay == playersOverlay:
		all.Now = []key.Binding{screen.Key("↑↓", "who plays"), screen.Key("←→", "strength"), screen.Key("enter", "play")}
	case s.overlay == weightsOverlay:
		own := s.sliders.Keys()
		all.Now, all.Groups = slices.Insert(own.Now, min(len(own.Now), 3), screen.Key("esc", "close")), slices.Concat(own.Groups, all.Groups)
	case s.viewed >= 0:
		all.Now = []key.Binding{screen.Brief(keys.look, "other moves"), why, screen.Key("esc", "the game")}
	case s.game.over():
		all.Now = []key.Binding{keys.again, keys.undo, why, screen.Brief(keys.look, "look back"), screen.Key("esc", "back")}
	default:
		all.Now = slices.Concat(moving, []key.Binding{
			why, screen.When(human, keys.hint), keys.undo, screen.Brief(keys.weights, "weights"), screen.Brief(keys.players, "players"), screen.When(human, screen.Brief(keys.typed, "type")),
		})
	}
	return all
}
