package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// Outcome is how a game ended for a match's Player.
type Outcome string

// An Unfinished game was stopped at the move limit.
const (
	Win        Outcome = "win"
	Draw       Outcome = "draw"
	Loss       Outcome = "loss"
	Unfinished Outcome = "unfinished"
)

// Record is one game of a match.
type Record struct {
	Seed    uint64
	Outcome Outcome
	// Side is the one that the Player had.
	Side games.Turn
	// Score is the game's own, from the Player's side.
	Score float64
	// Moves is the game's length in its units of depth.
	Moves int
	// MaxTile is the largest tile at the end, in a game that has tiles.
	MaxTile int
	// Searches counts the Player's, and Depths adds up how deep they went.
	Searches, Depths int
	// BookMoves is how many of the Player's moves came from its book.
	BookMoves int

	// course is equal for games that had the same start, side and moves.
	course uint64
}

// seat is one side of a game. Each keeps its own position, since a search may
// model its opponent otherwise than it really plays.
type seat struct {
	engine   Engine
	position games.Position
	options  trees.Options
}

func sit(engine Engine, seed uint64) (seat, error) {
	s, err := engine.Start(seed)
	if err != nil {
		return seat{}, err
	}
	return seat{engine, s.Position(), s.Options()}, nil
}

// game is one game in progress.
type game struct {
	Record
	ours, theirs seat
	// ply counts the moves since the position was read, for the dice.
	ply int
}

func (m Match) begin(seed uint64) (*game, error) {
	ours, err := sit(m.Player, seed)
	if err != nil {
		return nil, err
	}
	theirs, err := sit(m.Opponent, seed)
	if err != nil {
		return nil, err
	}
	g := &game{Record: Record{Seed: seed}, ours: ours, theirs: theirs, ply: len(m.Player.Setup.Moves())}
	if !ours.position.Traits().Solo && seed%2 == 0 {
		g.Side = games.Min
	}
	g.course = ours.position.Hash() + uint64(g.Side)
	return g, nil
}

// play plays the game of one seed.
func (m Match) play(ctx context.Context, seed uint64) (Record, error) {
	g, err := m.begin(seed)
	if err != nil {
		return Record{}, err
	}
	return m.finish(ctx, g)
}

func (m Match) finish(ctx context.Context, g *game) (Record, error) {
	for !g.ours.position.Over() && g.Moves < m.MoveLimit {
		move, err := g.nextMove(ctx, m.RandomOpening)
		if err != nil {
			return Record{}, fmt.Errorf("the game with seed %d: %w", g.Seed, err)
		}
		g.advance(move)
	}
	g.judge(m.Player.Setup.Game(), g.ours.position)
	return g.Record, nil
}

func (g *game) advance(move games.Move) {
	g.course, g.ply = scramble(g.course+uint64(move)+1), g.ply+1
	if g.theirs.position.Play(move); g.ours.position.Play(move) {
		g.Moves++
	}
}

func (g *game) nextMove(ctx context.Context, randomOpening int) (games.Move, error) {
	p, mover := g.ours.position, g.theirs
	switch {
	case IsEnvironment(p):
		return drawMove(g.theirs.position, g.Seed, g.ply), ctx.Err()
	case g.Moves < randomOpening:
		moves := p.Moves(nil)
		return moves[dice(g.Seed, opening, g.ply).IntN(len(moves))], ctx.Err()
	case p.Turn() == g.Side:
		mover = g.ours
	}
	choice, _, err := mover.engine.choose(ctx, mover.position, mover.options, g.ply, trees.Watch{})
	switch {
	case p.Turn() != g.Side:
	case choice.FromBook:
		g.BookMoves++
	case choice.Result.HasBest:
		g.Searches, g.Depths = g.Searches+1, g.Depths+choice.Result.Depth
	}
	return choice.Move, cmp.Or(err, ctx.Err())
}

func (r *Record) judge(game *games.Game, end games.Position) {
	sign := 1 - 2*float64(r.Side)
	r.Score = sign*end.Score() + 0 // adding 0 turns -0 into 0
	switch result := sign * float64(end.Outcome()); {
	case !end.Over():
		r.Outcome = Unfinished
	case result > 0, game.Playing.Reached != nil && game.Playing.Reached(end):
		r.Outcome = Win
	case result < 0:
		r.Outcome = Loss
	default:
		r.Outcome = Draw
	}
	if boarded, ok := end.(games.Boarded); ok {
		for _, cell := range slices.DeleteFunc(boarded.Board().Cells, func(c games.Cell) bool { return c.Piece != games.Tile }) {
			r.MaxTile = max(r.MaxTile, cell.Number)
		}
	}
}
