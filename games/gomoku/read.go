package gomoku

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/internal/grid"
	"github.com/plywalk/plywalk/games/plaintext"
)

// maxText is far more than a board or a commented record needs.
const maxText = 256 << 10

var boardSyntax = grid.Syntax{
	Marks: map[string]rune{
		"x": 'X', "●": 'X', "⚫": 'X', "×": 'X', "✕": 'X', "❌": 'X', "1": 'X', "+1": 'X',
		"o": 'O', "○": 'O', "⚪": 'O', "◯": 'O', "〇": 'O', "⭕": 'O', "2": 'O', "-1": 'O',
		".": grid.Empty, "·": grid.Empty, "-": grid.Empty, "_": grid.Empty, "+": grid.Empty, "0": grid.Empty,
	},
	Legend: "X, O and . for an empty cell (or 1, 2 and 0)",
	Sides:  map[string]games.Turn{"x": games.Max, "o": games.Min, "black": games.Max, "white": games.Min},
	Least:  minSize, Most: maxSize,
}

// reader turns one text into a position.
type reader struct {
	options   games.Options
	ticTacToe bool
	// turn is what --turn says, if hasTurn.
	turn    games.Turn
	hasTurn bool
	notes   []string
}

func readGomoku(text string, options games.Options) (games.Reading, error) {
	return (&reader{options: options}).read(text)
}

func readTicTacToe(text string, options games.Options) (games.Reading, error) {
	return (&reader{options: options, ticTacToe: true}).read(text)
}

func (r *reader) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *reader) read(text string) (games.Reading, error) {
	if word, given := r.options["turn"]; given {
		turn, err := boardSyntax.Side(word)
		if err != nil {
			return games.Reading{}, err
		}
		r.turn, r.hasTurn = turn, true
	}
	p, err := r.anySpelling(text)
	if err != nil {
		return games.Reading{}, err
	}
	if r.hasTurn && r.turn != p.turn {
		p.turn, p.history = r.turn, nil
	}
	if p.line > max(p.width, p.height) {
		r.note("no row of %d fits on a %s board, so nobody can win; --line sets a shorter one", p.line, p.size())
	}
	return games.Reading{Position: p, Notes: r.notes}, nil
}

func (r *reader) anySpelling(text string) (*position, error) {
	if len(text) > maxText {
		return nil, plaintext.Errorf(0, 0, "the text is larger than the limit of %d KB for a board or a record", maxText>>10)
	}
	if at := sgfStart.FindStringSubmatchIndex(text); at != nil {
		return r.sgf(text, at[2])
	}
	lines, notes := plaintext.Body(plaintext.Narrow(text), plaintext.Syntax{IsContent: isContent})
	if len(lines) == 0 {
		return r.board(text)
	}
	switch first := strings.TrimSpace(lines[0].Text); {
	case len(lines) == 1 && strings.EqualFold(first, "start"):
		r.notes = notes
		return r.emptyOfSize()
	case psqStart.MatchString(first):
		r.notes = notes
		return r.psq(lines)
	case moveListStart.MatchString(first):
		r.notes = notes
		return r.moveList(lines)
	}
	return r.board(text)
}

var (
	// Rows such as X0X or O1 2 must not pass for moves: no column is called x,
	// and a first move is followed by another or by nothing.
	moveListStart = regexp.MustCompile(`(?i)^[\["'\s]*(?:\(?1[.):]\s*)?[a-t][1-9]\d*(?:[-\s,;"'\].]*$|[-\s,;"']*(?:\(?\d+[.):]+\s*)?[a-z][1-9])`)
	prose         = regexp.MustCompile(`(?i)[a-np-wyz]\pL|\pL[a-np-wyz]|\p{Han}`)
)

// isContent keeps every line that could be a row of a board, so that moves below
// a board are never read without it.
func isContent(line string) bool {
	return strings.EqualFold(line, "start") || psqStart.MatchString(line) || moveListStart.MatchString(line) || !prose.MatchString(line)
}

func (r *reader) emptyOfSize() (*position, error) {
	size := r.options.Int("size", defaultSize)
	if r.ticTacToe {
		size = minSize
	}
	return r.empty(size, size, 0)
}

// empty sets up a board whose size the text gives on this line.
func (r *reader) empty(width, height, line int) (*position, error) {
	v := variant{
		width: width, height: height, ticTacToe: r.ticTacToe,
		line: r.options.Int("line", defaultLine), exact: r.options.On("exact"), near: r.options.Int("near", defaultNear),
	}
	if max(width, height) <= smallBoard {
		v.near = r.options.Int("near", 0)
	}
	if r.ticTacToe {
		v.line = minSize
	}
	switch size := r.options.Int("size", 0); {
	case min(width, height) < minSize || max(width, height) > maxSize:
		return nil, plaintext.Errorf(line, 0, "the board is %s, but its size must be from %d×%[2]d to %d×%[3]d", v.size(), minSize, maxSize)
	case r.ticTacToe && max(width, height) > minSize:
		return nil, plaintext.Errorf(line, 0, "the board is %s, but tic-tac-toe's is 3×3: for other sizes use the game gomoku, with --line", v.size())
	case size != 0 && (size != width || size != height):
		return nil, plaintext.Errorf(line, 0, "the board is %s, but --size says %d: leave --size out, as it is only for an empty board", v.size(), size)
	}
	return newPosition(v), nil
}

// moveList plays a list of cells from the empty board.
func (r *reader) moveList(lines []plaintext.Line) (*position, error) {
	p, err := r.emptyOfSize()
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		for _, spelled := range spelledMoves(line.Text) {
			move, err := p.ParseMove(spelled.text)
			if err != nil {
				return nil, plaintext.Errorf(line.Number, utf8.RuneCountInString(line.Text[:spelled.offset])+1, "move %d: %v", p.stones+1, err)
			}
			p.Play(move)
		}
	}
	return p, nil
}

func (r *reader) board(text string) (*position, error) {
	board, err := grid.Read(text, boardSyntax)
	if err != nil {
		return nil, err
	}
	r.notes = board.Notes
	if err := checkOneSpelling(board); err != nil {
		return nil, err
	}
	p, err := r.empty(board.Width, board.Height, board.Rows[0][0].Line)
	if err != nil {
		return nil, err
	}
	var counts stoneCounts
	for y, row := range board.Rows {
		for x, cell := range row {
			if side := strings.IndexRune("XO", cell.Mark); side >= 0 {
				p.place(games.Move(y*p.width+x), games.Turn(side))
				counts[side]++
			}
		}
	}
	if err := p.judge(); err != nil {
		return nil, err
	}
	turn, reachable := counts.turn()
	switch {
	case r.hasTurn:
		turn = r.turn
	case board.HasTurn:
		turn = board.Turn
	case !reachable:
		return nil, plaintext.Errorf(0, 0, "no game reaches these stone counts, X %d and O %d: X moves first, so it has as many stones as O or one more. "+
			"To use the board anyway, say who moves with --turn x or --turn o", counts[games.Max], counts[games.Min])
	case p.outcome != games.NoWinner && p.winner() == turn:
		r.note("%s, yet by the stone counts %s moved last", p.Ending(), sideNames[turn^1])
	}
	p.turn = turn
	return p, nil
}

// judge sets the outcome of a board whose stones were placed in no order.
func (p *position) judge() error {
	xs, os := p.winningCells(games.Max), p.winningCells(games.Min)
	switch {
	case len(xs) > 0 && len(os) > 0:
		return plaintext.Errorf(0, 0, "both sides have won, which no game reaches: X has %s in a row from %s, and O from %s",
			p.lineWord(), p.MoveName(games.Move(xs[0])), p.MoveName(games.Move(os[0])))
	case len(xs) > 0:
		p.outcome = games.MaxWon
	case len(os) > 0:
		p.outcome = games.MinWon
	default:
		p.outcome = games.NoWinner
	}
	return nil
}

// checkOneSpelling refuses the mixtures of marks that have two readings.
func checkOneSpelling(board grid.Board) error {
	// drawn has the marks that are written as anything but a number.
	drawn, hasTwo := map[rune]bool{}, false
	for _, row := range board.Rows {
		for _, cell := range row {
			hasTwo = hasTwo || cell.Text == "2"
			if !strings.ContainsAny(cell.Text, "012") {
				drawn[cell.Mark] = true
			}
		}
	}
	drawnStones := drawn['X'] || drawn['O']
	for y, row := range board.Rows {
		for x, cell := range row {
			var cause string
			switch {
			case cell.Text == "0" && drawnStones && (!drawn['O'] || drawn[grid.Empty]):
				cause = "could be an O or an empty cell: write the letter O or a dot"
			case cell.Mark != grid.Empty && drawnStones && strings.ContainsAny(cell.Text, "12"):
				cause = "is a number among drawn stones: write X, O or a dot"
			case cell.Text == "-1" && hasTwo:
				cause = "is on a board that also has a 2: use 0, 1 and 2, or 0, 1 and -1"
			default:
				continue
			}
			return plaintext.Errorf(cell.Line, cell.Column, "the %s in row %d from the top, column %d %s", cell.Text, y+1, x+1, cause)
		}
	}
	return nil
}
