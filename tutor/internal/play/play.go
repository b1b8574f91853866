// Package play is the screen on which whole games are played or watched. Its engine
// is the search that the stepper shows.
package play

import (
	"context"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/job"
	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/saved"
	"github.com/plywalk/plywalk/tutor/internal/saving"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/weights"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

const (
	watchSpeed  = 10
	slideFrames = 5
	frameTime   = 20 * time.Millisecond
)

// Options says how the screen opens.
type Options struct {
	Shelf saved.Shelf
	// Resumed is the file that the game comes from, if any.
	Resumed string
	// AskPlayers opens with the choice of who plays.
	AskPlayers bool
	Notice     string
}

type overlay uint8

const (
	noOverlay overlay = iota
	playersOverlay
	weightsOverlay
)

// Screen is a game being played.
type Screen struct {
	env    *app.Env
	game   *game
	keeper *keeper
	notice string
	file   *weights.File

	// thinking is the search under way, and thought the last one finished.
	thinking job.Job[thought]
	thought  *thought
	// clock paces a watched game; due is set while a move of it is owed.
	clock player.Autoplay
	due   bool
	// away is set while another screen is on top.
	away bool

	pointer pointer
	// viewed is the index of the past move that the board shows, or -1.
	viewed    int
	slide     *slide
	territory bool

	overlay overlay
	players widget.Menu
	sliders weights.Sliders
	typed   *widget.Field
	saving  saving.Prompt
}

// thought is a search of the engine's, finished or not.
type thought struct {
	match.Choice
	// from is what was asked of it.
	from setup.Setup
	hint bool
}

// slide is tiles on their way.
type slide struct {
	board games.Board
	left  int
}

// New opens a game.
func New(env *app.Env, from saved.Game, options Options) (*Screen, error) {
	g, err := newGame(from)
	if err != nil {
		return nil, err
	}
	speed := env.Speed
	if speed == 0 {
		speed = watchSpeed
	}
	s := &Screen{
		env: env, game: g, keeper: &keeper{shelf: options.Shelf, resumed: options.Resumed}, notice: options.Notice,
		file: weights.Watch(g.Engine.Setup), clock: player.NewAutoplay(speed), viewed: -1,
	}
	if s.pointer.start(g.now.Position()); options.AskPlayers {
		s.openPlayers()
	}
	return s, nil
}

// Init starts the engine, if it is to move.
func (s *Screen) Init() tea.Cmd {
	commands := []tea.Cmd{s.file.Init(), s.begin()}
	if s.notice != "" {
		commands = append(commands, screen.Say(s.notice))
	}
	return screen.Batch(commands...)
}

func (s *Screen) watching() bool { return s.game.Humans == saved.Nobody }

// begin sets a game going, whoever plays it.
func (s *Screen) begin() tea.Cmd {
	if s.clock.Pause(); s.watching() && s.overlay != playersOverlay && !s.game.over() {
		return s.clock.Play()
	}
	return s.proceed()
}

// proceed has the engine think if it owes a move.
func (s *Screen) proceed() tea.Cmd {
	owes := !s.game.humansTurn() && (s.due || !s.watching())
	if !owes || s.game.over() || s.thinking.Running() || s.away || s.overlay == playersOverlay {
		return nil
	}
	s.due = false
	return s.think(false)
}

func (s *Screen) think(hint bool) tea.Cmd {
	engine, from := s.game.Engine, s.game.now
	command := s.thinking.Start(s.env.Context, func(ctx context.Context, report func(thought)) (thought, error) {
		choice, err := engine.Choose(ctx, from, trees.Watch{Progress: func(soFar trees.Result) {
			// The search goes on writing to its own lists.
			soFar.Moves = slices.Clone(soFar.Moves)
			for i := range soFar.Moves {
				soFar.Moves[i].Line = slices.Clone(soFar.Moves[i].Line)
			}
			report(thought{match.Choice{Result: soFar}, from, hint})
		}})
		return thought{choice, from, hint}, err
	})
	s.thinking.Value = thought{from: from, hint: hint}
	return command
}

// Update takes keys, the mouse, and news of the engine and the clocks.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return s.press(msg)
	case tea.MouseMsg:
		return s.point(msg)
	case screen.Escaped:
		return s.proceed()
	case saveDue:
		if msg.keeper == s.keeper {
			return s.keeper.flush(s.game)
		}
	case *slide:
		if msg == s.slide {
			return s.animate()
		}
	}
	command, finished := s.thinking.Update(msg)
	if finished {
		return s.concluded()
	}
	if ticks, tick := s.clock.Tick(msg); ticks > 0 {
		s.due = true
		return screen.Batch(tick, s.proceed())
	}
	return screen.Batch(command, s.file.Update(msg, s.game.Engine.Setup, s.retune))
}

func (s *Screen) concluded() tea.Cmd {
	if err := s.thinking.Err; err != nil {
		s.clock.Pause()
		return screen.Complain(err)
	}
	done := s.thinking.Value
	if s.thought = &done; done.hint {
		s.pointer.showMove(done.Move)
		return nil
	}
	// Above the clock's own rate, moves follow one another at once.
	s.due = s.due || s.clock.Playing() && s.clock.Outruns()
	return s.play(done.Move, &done.Choice)
}

func (s *Screen) play(move games.Move, choice *match.Choice) tea.Cmd {
	between, err := s.game.play(move, choice)
	if err != nil {
		s.clock.Pause()
		return screen.Complain(err)
	}
	command := s.changed()
	if boarded, ok := between.(games.Boarded); ok && slices.ContainsFunc(boarded.Board().Cells, func(c games.Cell) bool { return c.Slid > 0 }) {
		s.slide = &slide{boarded.Board(), slideFrames + 1}
		return screen.Batch(command, s.animate())
	}
	return command
}

func (s *Screen) animate() tea.Cmd {
	moving := s.slide
	if moving.left--; moving.left < -1 {
		s.slide = nil
		return nil
	}
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return moving })
}

// changed follows any change of position.
func (s *Screen) changed() tea.Cmd {
	s.thinking.Clear()
	s.viewed, s.slide = -1, nil
	if s.pointer.follow(s.game.now.Position()); s.thought != nil && s.thought.hint {
		s.thought = nil
	}
	if s.game.over() {
		s.clock.Pause()
	}
	return screen.Batch(s.keeper.touch(), s.proceed())
}

// retune has the engine think again with other weights.
func (s *Screen) retune(start setup.Setup) tea.Cmd {
	if err := s.game.retune(start); err != nil {
		return screen.Complain(err)
	}
	return s.rethink()
}

func (s *Screen) rethink() tea.Cmd {
	s.thinking.Clear()
	if s.game.humansTurn() && s.thought != nil && s.thought.hint {
		return screen.Batch(s.keeper.touch(), s.think(true))
	}
	return screen.Batch(s.keeper.touch(), s.proceed())
}

// Resume goes on with the game after the stepper.
func (s *Screen) Resume() tea.Cmd {
	s.away = false
	return s.proceed()
}

// Close saves the game.
func (s *Screen) Close() {
	s.thinking.Clear()
	s.clock.Pause()
	s.keeper.flush(s.game)
}

// Unsaved names the game if the shelf cannot be written.
func (s *Screen) Unsaved() string {
	if s.keeper.flush(s.game); s.keeper.fault != nil {
		return "this game, which could not be saved"
	}
	return ""
}

// Typing reports whether a move, a number or a name is being typed.
func (s *Screen) Typing() bool { return s.typed != nil || s.saving.Typing() || s.sliders.Typing() }

// Heading names the game and the engine.
func (s *Screen) Heading() screen.Heading {
	title, parts := "Play", []string{s.game.now.Game().Title}
	if s.watching() {
		title = "Watch"
	}
	if s.game.Strength != "" {
		parts = append(parts, string(s.game.Strength))
	}
	const shortRules = 24
	parts = append(parts, s.game.Engine.Summary()...)
	if rules := s.game.now.Traits().Rules; len(rules) > shortRules {
		parts = append(parts, rules)
	} else if rules != "" {
		parts = slices.Insert(parts, 1, rules)
	}
	return screen.Heading{Title: title, Parts: parts}
}
