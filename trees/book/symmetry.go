package book

import (
	"fmt"
	"slices"

	"github.com/plywalk/plywalk/games"
)

// The keys are equal for positions, and for moves in them, that are the same
// but for a turn or a reflection of the board.
type (
	positionKey string
	moveKey     string
)

// symmetry is one of the eight ways to lay a board down again.
type symmetry uint8

const (
	mirrored symmetry = 1 << iota
	upsideDown
	// transposed is the highest bit, since it needs a square board.
	transposed
)

func (s symmetry) apply(cell int, board games.Board) int {
	x, y := cell%board.Width, cell/board.Width
	if s&mirrored != 0 {
		x = board.Width - 1 - x
	}
	if s&upsideDown != 0 {
		y = board.Height - 1 - y
	}
	if s&transposed != 0 {
		x, y = y, x
	}
	return y*board.Width + x
}

// view is a position in its standard orientation: the one whose cells sort first.
type view struct {
	key      positionKey
	position games.Position
	board    games.Board
	// ways are the symmetries that give that orientation; none if the game has
	// no symmetries.
	ways []symmetry
}

func viewOf(game *games.Game, p games.Position) view {
	boarded, ok := p.(games.Boarded)
	if !ok || !game.Playing.Symmetric {
		return view{key: positionKey(fmt.Sprint(p.Hash())), position: p}
	}
	v, count := view{position: p, board: boarded.Board()}, transposed
	if v.board.Width == v.board.Height {
		count *= 2
	}
	var least []byte
	for way := range count {
		pieces := make([]byte, len(v.board.Cells))
		for i, cell := range v.board.Cells {
			pieces[way.apply(i, v.board)] = byte(cell.Piece)
		}
		switch order := slices.Compare(pieces, least); {
		case least == nil || order < 0:
			least, v.ways = pieces, []symmetry{way}
		case order == 0:
			v.ways = append(v.ways, way)
		}
	}
	v.key = positionKey(fmt.Sprintf("%d %d %s", v.board.Width, p.Turn(), least))
	return v
}

func (v view) moveKey(move games.Move) moveKey {
	if v.ways == nil {
		return moveKey(v.position.MoveName(move))
	}
	cells := v.position.(games.Boarded).MoveCells(move)
	var least []rune
	for _, way := range v.ways {
		turned := make([]rune, len(cells))
		for i, cell := range cells {
			turned[i] = rune(way.apply(cell, v.board))
		}
		if least == nil || slices.Compare(turned, least) < 0 {
			least = turned
		}
	}
	return moveKey(least)
}
