// Package whynot is the stepper's answer to "why not my move?": it searches a root
// move exactly, sets it beside the best, and plays its line on the board.
package whynot

import (
	"context"
	"errors"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/trees/whatif"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/job"
	"github.com/plywalk/plywalk/tutor/internal/player"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Tool is the stepper's key y.
func Tool() app.Tool {
	return app.Tool{
		Key: screen.Key("y", "why not this move? Search a root move exactly"), Brief: "why not",
		Use: func(host app.Host) (app.Panel, tea.Cmd) {
			p := &pane{host: host, version: -1, clock: player.NewAutoplay(linePace), opened: host.Player().Version(), step: host.Player().Step()}
			if path := host.Focus().Path(); len(path) > 0 {
				p.move = &path[0]
			}
			host.Player().GoTo(player.End)
			return p, nil
		},
	}
}

// linePace is in moves a second.
const linePace = 1.25

var keys = struct{ move, line, pin, replay key.Binding }{
	move:   screen.Key("↑↓", "other move", "up", "down"),
	line:   screen.Key("←→", "along its line", "left", "right"),
	pin:    screen.Key("enter", "compare others with it"),
	replay: screen.Key("space", "replay", " "),
}

// duel is two moves' true worth.
type duel struct{ mine, other whatif.Worth }

type pane struct {
	host app.Host
	// move is the one asked about, and pinned the one to set it beside if that is not
	// the best. Both are nil until chosen.
	move, pinned *games.Move
	version      int
	root         uint64
	// opened and step are the search and the place to go back to.
	opened, step int

	searched setup.Setup
	result   trees.Result
	refusal  error
	duel     job.Job[*duel]
	// played is how many moves of the line the board shows.
	played int
	clock  player.Autoplay
}

func (p *pane) Follow() tea.Cmd {
	shown := p.host.Player()
	if shown.Stale() || !shown.Trace().Complete() {
		p.duel.Clear()
		p.version, p.refusal = -1, nil
		return nil
	}
	if shown.Version() != p.version {
		p.version = shown.Version()
		if p.refusal = p.takeResult(shown.Trace()); p.refusal != nil {
			p.duel.Clear()
			return nil
		}
		return p.ask()
	}
	// A click on the tree or the board chooses another move.
	if path := p.host.Focus().Path(); p.refusal == nil && len(path) > 0 && path[0] != *p.move {
		p.move = &path[0]
		return p.ask()
	}
	return nil
}

func (p *pane) takeResult(t *trace.Trace) (err error) {
	p.searched = t.Setup()
	switch p.result, err = t.Result(); {
	case err != nil:
		return err
	case p.searched.Options().Algorithm.Samples():
		return errors.New("sampling proves no exact values, so there is none to compare. Press a for another algorithm")
	case p.result.Stop != trees.Finished:
		return errors.New("the search stopped at its limit, so the best move is not known. Press [ for less depth")
	case !p.result.HasBest:
		return errors.New("nobody has a move to choose at the root")
	}
	if p.searched.Options().Time > 0 {
		if p.searched, err = p.searched.Untimed(p.result); err != nil {
			return err
		}
	}
	moves := p.moves()
	if root := p.searched.Position().Hash(); root != p.root {
		p.root, p.pinned = root, nil
	}
	if p.move == nil || !slices.Contains(moves, *p.move) {
		ranked := widget.BestFirst(p.searched, p.result)
		p.move = &ranked[min(1, len(ranked)-1)].Move
	}
	return nil
}

// moves are the root's, in the order of the tree on the screen.
func (p *pane) moves() (moves []games.Move) {
	for _, child := range p.host.Player().Trace().Frame(player.End).Root.Children() {
		moves = append(moves, child.Move)
	}
	return moves
}

func (p *pane) ask() tea.Cmd {
	s, mine, other := p.searched, *p.move, p.result.Best
	if p.pinned != nil {
		other = *p.pinned
	}
	p.host.Select([]games.Move{mine})
	p.played = 1
	p.clock.Pause()
	return p.duel.Start(p.host.Env().Context, func(ctx context.Context, _ func(*duel)) (found *duel, err error) {
		found = &duel{}
		if found.mine, err = whatif.Exact(ctx, s, mine); err == nil {
			found.other, err = whatif.Exact(ctx, s, other)
		}
		if err != nil {
			return nil, err
		}
		return found, nil
	})
}

func (p *pane) Update(msg tea.Msg) (tea.Cmd, bool) {
	press, isKey := msg.(tea.KeyMsg)
	if !isKey {
		command, finished := p.duel.Update(msg)
		if finished && p.duel.Err == nil {
			return p.clock.Play(), false
		}
		steps, tick := p.clock.Tick(msg)
		p.advance(steps)
		return screen.Batch(command, tick), false
	}
	if p.refusal != nil || p.version < 0 {
		return nil, false
	}
	by := 1
	if press.Type == tea.KeyUp || press.Type == tea.KeyLeft {
		by = -1
	}
	switch {
	case key.Matches(press, keys.move):
		moves := p.moves()
		p.move = &moves[(slices.Index(moves, *p.move)+by+len(moves))%len(moves)]
		return p.ask(), true
	case key.Matches(press, keys.line):
		p.clock.Pause()
		p.advance(by)
	case key.Matches(press, keys.pin):
		p.pinned = p.move
		return p.ask(), true
	case key.Matches(press, keys.replay):
		p.played = 0
		return p.clock.Play(), true
	default:
		return nil, false
	}
	return nil, true
}

func (p *pane) line() []games.Move {
	if p.duel.Value == nil {
		return nil
	}
	return p.duel.Value.mine.Line
}

func (p *pane) advance(by int) {
	if by == 0 {
		return
	}
	if p.played = min(max(p.played+by, 0), len(p.line())); p.played == len(p.line()) {
		p.clock.Pause()
	}
}

func (p *pane) Close() {
	p.duel.Clear()
	p.clock.Pause()
	if p.host.Deselect(); p.host.Player().Version() == p.opened {
		p.host.Player().GoTo(p.step)
	}
}

func (p *pane) Board() (games.Position, string) {
	if p.line() == nil {
		return nil, ""
	}
	position, title := p.searched.Position(), "At the root"
	for _, move := range p.line()[:p.played] {
		title = "After " + position.MoveName(move)
		position.Play(move)
	}
	return position, title
}

func (p *pane) Mark(n *trace.Node) widget.Mark {
	if line := p.line(); n.Ply > 0 && n.Ply <= len(line) && slices.Equal(n.Path(), line[:n.Ply]) {
		return widget.Mark{Sign: "!", Style: canvas.Notable}
	}
	return widget.Mark{}
}

func (p *pane) Legend() []canvas.Text {
	return []canvas.Text{canvas.Styled(canvas.Notable, "!").Add(canvas.Dim, " its line")}
}

func (p *pane) Keys() screen.Keys {
	answering := p.refusal == nil
	return screen.Keys{Now: []key.Binding{
		screen.When(answering, keys.move), screen.When(answering, keys.line), screen.Key("esc", "close"),
		screen.When(answering, screen.Brief(keys.pin, "pin")), screen.When(answering, keys.replay),
	}, Groups: []screen.KeyGroup{{Title: "Why not", Keys: []key.Binding{keys.move, keys.line, keys.pin, keys.replay}}}}
}
