package match

import (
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

	// course is equal for games that had the same start, side and moves.
	course uint64
	// first holds the first moves, for a book.
	first []games.Move
}

// MaxBookDepth is how many moves of a game a book can be built from.
const MaxBookDepth = 20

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

// play plays the game of one seed.
func (m Match) play(ctx context.Context, seed uint64) (Record, error) {
	ours, err := sit(m.Player, seed)
	if err != nil {
		return Record{}, err
	}
	theirs, err := sit(m.Opponent, seed)
	if err != nil {
		return Record{}, err
	}
	p, r := ours.position, Record{Seed: seed}
	if !p.Traits().Solo && seed%2 == 0 {
		r.Side = games.Min
	}
	r.course = p.Hash() + uint64(r.Side)
	for ply := len(m.Player.Setup.Moves()); !p.Over() && r.Moves < m.MoveLimit; ply++ {
		move, err := m.nextMove(ctx, &r, ours, theirs, ply)
		if err != nil {
			return Record{}, fmt.Errorf("the game with seed %d: %w", seed, err)
		}
		if r.course = scramble(r.course + uint64(move) + 1); len(r.first) < MaxBookDepth {
			r.first = append(r.first, move)
		}
		if theirs.position.Play(move); p.Play(move) {
			r.Moves++
		}
	}
	r.judge(m.Player.Setup.Game(), p)
	return r, nil
}

func (m Match) nextMove(ctx context.Context, r *Record, ours, theirs seat, ply int) (games.Move, error) {
	p, mover := ours.position, theirs
	switch {
	case isEnvironment(p):
		return drawMove(theirs.position, r.Seed, ply), ctx.Err()
	case r.Moves < m.RandomOpening:
		moves := p.Moves(nil)
		return moves[dice(r.Seed, opening, ply).IntN(len(moves))], ctx.Err()
	case p.Turn() == r.Side:
		mover = ours
	}
	choice, _, err := mover.engine.choose(ctx, mover.position, mover.options, ply, trees.Watch{})
	if p.Turn() == r.Side && choice.Result.HasBest {
		r.Searches, r.Depths = r.Searches+1, r.Depths+choice.Result.Depth
	}
	return choice.Move, err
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
