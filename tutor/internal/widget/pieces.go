package widget

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Piece is how a cell's content looks, in one or two columns.
func Piece(c canvas.Canvas, cell games.Cell) canvas.Span {
	span := func(style canvas.Style, text string) canvas.Span { return canvas.Span{Style: style, Text: text} }
	switch cell.Piece {
	case games.Point:
		return span(canvas.Dim, "·")
	case games.Wall:
		return span(canvas.Wall, "██")
	case games.Pellet:
		return span(canvas.Plain, c.Glyph("•", "."))
	case games.Capsule:
		return span(canvas.Good|canvas.Bold, c.Glyph("●", "o"))
	case games.Hero:
		heading := [...]string{games.Stay: " ", games.Up: c.Glyph("↑", "^"), games.Right: c.Glyph("→", ">"), games.Down: c.Glyph("↓", "v"), games.Left: c.Glyph("←", "<")}
		return span(canvas.Hero|canvas.Bold, "P"+heading[cell.Facing])
	case games.Enemy:
		return span(canvas.Enemy|canvas.Bold, "G"+strconv.Itoa(max(cell.Number, 1)))
	case games.ScaredEnemy:
		return span(canvas.Scared|canvas.Bold, "g"+strconv.Itoa(max(cell.Number, 1)))
	case games.Collision:
		return span(canvas.Enemy|canvas.Bold, "XX")
	case games.Tile:
		if cell.Number == 0 {
			return span(canvas.Tile(0), "·")
		}
		return span(canvas.Tile(cell.Number)|canvas.Bold, strconv.Itoa(cell.Number))
	case games.MaxStone:
		return span(canvas.Max|canvas.Bold, "X")
	case games.MinStone:
		return span(canvas.Min|canvas.Bold, "O")
	case games.MaxQueen:
		return span(canvas.Max|canvas.Bold, "W")
	case games.MinQueen:
		return span(canvas.Min|canvas.Bold, "B")
	case games.Arrow:
		return span(canvas.Quiet, "■")
	}
	return span(canvas.Plain, " ")
}

func (b *Board) square(c canvas.Canvas, i int) canvas.Canvas {
	return c.Sub(i%b.columns*b.pitchX, i/b.columns*b.pitchY, b.pitchX, b.pitchY)
}

func (b *Board) drawMaze(c canvas.Canvas, board games.Board, v BoardView) {
	for i, cell := range board.Cells {
		square, look := b.square(c, i), Piece(c, cell)
		if cell.Mark == games.Landed {
			look.Style |= canvas.Reverse
		}
		if cell.Mark == games.Origin && cell.Piece == games.Floor {
			look = canvas.Span{Style: canvas.Dim, Text: c.Glyph("░░", "~~")}
		}
		switch {
		case cell.Piece == games.Wall:
			square.Fill(look.Style, "█")
		case b.pitchX == 1:
			square.Put(0, 0, look.Style, string([]rune(look.Text)[0]))
		case b.pitchY == 2 && cell.Piece >= games.Hero:
			square.Fill(look.Style|canvas.Reverse, " ")
			square.Put(1, 0, look.Style|canvas.Reverse, look.Text)
		default:
			square.Put((b.pitchX-1)/2, 0, look.Style, look.Text)
		}
		if v.HasCursor && i == v.Cursor {
			if cell.Piece == games.Wall {
				square.Fill(canvas.Plain, c.Glyph("▒", "#"))
			}
			square.Restyle(func(canvas.Style) canvas.Style { return canvas.Current })
		}
	}
}

func (b *Board) drawPoints(c canvas.Canvas, board games.Board, v BoardView) {
	centre := func(i int) (x, y int) { return i%b.columns*b.pitchX + b.pitchX/2, i / b.columns * b.pitchY }
	for i, cell := range board.Cells {
		x, y := centre(i)
		look := pointLook(c, cell, v.Territory)
		if slices.Contains(v.Lit, i) {
			if look.Style = canvas.Good | canvas.Bold | canvas.Underline; cell.Piece == games.Point {
				look = canvas.Span{Style: canvas.Good | canvas.Bold, Text: c.Glyph("◆", "o")}
			}
		}
		if count := v.Counts[i]; count > 0 && cell.Piece == games.Point {
			look = countLook(count, b.pitchX-1)
		}
		c.Put(x-len([]rune(look.Text))/2, y, look.Style, look.Text)
	}
	if v.HasCursor {
		x, y := centre(v.Cursor)
		if count := v.Counts[v.Cursor]; count > 0 && len(countLook(count, b.pitchX-1).Text) > 1 {
			c.Sub(x-1, y, min(b.pitchX-1, 3), 1).Restyle(func(canvas.Style) canvas.Style { return canvas.Current })
			return
		}
		c.Put(x-1, y, canvas.Current, "[")
		c.Sub(x, y, 1, 1).Restyle(func(canvas.Style) canvas.Style { return canvas.Current })
		c.Put(x+1, y, canvas.Current, "]")
	}
}

// countLook writes a count, or "+" for one that has too many digits.
func countLook(count, width int) canvas.Span {
	if text := strconv.Itoa(count); len(text) <= width {
		return canvas.Span{Style: canvas.Good, Text: text}
	}
	return canvas.Span{Style: canvas.Good | canvas.Bold, Text: "+"}
}

func pointLook(c canvas.Canvas, cell games.Cell, territory bool) canvas.Span {
	look, empty := Piece(c, cell), cell.Piece == games.Point
	switch {
	case cell.Mark == games.Landed || cell.Mark == games.Winning:
		look.Style |= canvas.Reverse
	case !empty:
	case territory && cell.Owner > 0:
		return canvas.Span{Style: canvas.MaxLand, Text: "w"}
	case territory && cell.Owner < 0:
		return canvas.Span{Style: canvas.MinLand, Text: "b"}
	case cell.Mark == games.Origin:
		return canvas.Span{Style: canvas.Notable, Text: "○"}
	case cell.Mark == games.Path:
		return canvas.Span{Style: canvas.Notable, Text: c.Glyph("•", "+")}
	case cell.Mark == games.Flight:
		return canvas.Span{Style: canvas.Notable, Text: "*"}
	}
	return look
}

func (b *Board) drawTiles(c canvas.Canvas, board games.Board, v BoardView) {
	for i := range board.Cells {
		b.drawTile(c, i, games.Cell{Piece: games.Tile}, 0)
	}
	for i, cell := range board.Cells {
		if cell.Number > 0 {
			b.drawTile(c, i, cell, v.Behind)
		}
	}
	if v.HasCursor {
		square, y := b.square(c, v.Cursor), (b.tileHeight()-1)/2
		square.Put(0, y, canvas.Current, "[")
		c.Put(v.Cursor%b.columns*b.pitchX+b.pitchX-1, v.Cursor/b.columns*b.pitchY+y, canvas.Current, "]")
	}
}

func (b *Board) tileHeight() int { return [...]int{1: 1, 2: 1, 3: 3, 4: 3}[b.pitchY] }

func (b *Board) drawTile(c canvas.Canvas, i int, cell games.Cell, behind float64) {
	back := [...][2]int{games.Up: {0, 1}, games.Right: {-1, 0}, games.Down: {0, -1}, games.Left: {1, 0}}[cell.Facing]
	lag := func(pitch int) int { return int(math.Round(behind * float64(cell.Slid*pitch))) }
	if behind > 0 && cell.Mark == games.Merged {
		cell.Number, cell.Mark = cell.Number/2, games.Unmarked
	}
	tile := c.Sub(i%b.columns*b.pitchX+back[0]*lag(b.pitchX)+1, i/b.columns*b.pitchY+back[1]*lag(b.pitchY), b.pitchX-1, b.tileHeight())
	look := Piece(c, cell)
	if len(look.Text) > tile.Width() && cell.Number > 0 {
		look.Text = strconv.Itoa(cell.Number/1024) + "k"
	}
	tile.Fill(look.Style, " ")
	if b.pitchY == 3 && c.Theme().Colours() == canvas.ManyColours && !c.Theme().ASCII() {
		// Half blocks leave a gap between rows that have no blank line between them.
		tile.Put(0, 0, look.Style&^canvas.Bold|canvas.Edge, strings.Repeat("▄", tile.Width()))
		tile.Put(0, 2, look.Style&^canvas.Bold|canvas.Edge, strings.Repeat("▀", tile.Width()))
	}
	switch sign := map[games.Mark]string{games.Landed: "+", games.Merged: "*"}[cell.Mark]; {
	case sign != "" && len(look.Text) < tile.Width():
		look.Text = sign + look.Text
	case sign != "":
		look.Style |= canvas.Underline
	}
	tile.PutCentred((tile.Height()-1)/2, look.Style, look.Text)
}
