package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
)

// Position is a position as it was read, with the fields of `show --format json`.
type Position struct {
	Game     string            `json:"game"`
	Position string            `json:"position"`
	Turn     string            `json:"turn"`
	Over     bool              `json:"over"`
	Winner   *string           `json:"winner"`
	Score    Number            `json:"score"`
	Legal    []string          `json:"legal"`
	Features map[string]Number `json:"features"`
	Value    Number            `json:"value"`

	setup setup.Setup
	terms []games.Term
}

// Describe describes a setup's position.
func Describe(s setup.Setup) Position {
	p, options := s.Position(), s.Options()
	evaluator := games.NewEvaluator(options.Weights)
	r := Position{
		Game: s.Game().Name, Position: p.Text(), Turn: p.Turn().String(), Over: p.Over(), Score: Number(p.Score()),
		Legal: []string{}, Features: map[string]Number{}, Value: Number(options.Curve.Apply(evaluator.Value(p))),
		setup: s, terms: s.Game().Terms(p, options.Weights),
	}
	switch p.Outcome() {
	case games.MaxWon:
		r.Winner = pointer(games.Max.String())
	case games.MinWon:
		r.Winner = pointer(games.Min.String())
	}
	for _, move := range games.LegalMoves(p) {
		r.Legal = append(r.Legal, p.MoveName(move))
	}
	for _, term := range r.terms {
		r.Features[term.Name] = Number(term.Measured)
	}
	return r
}

// Text writes the position, its moves and its evaluation for a person.
func (r Position) Text(w io.Writer) error {
	p := r.setup.Position()
	mover, ending := r.Turn, "finished"
	if narrated, ok := p.(games.Narrated); ok && r.Over {
		ending = narrated.Ending()
	} else if ok {
		mover = narrated.Mover()
	}
	state := fmt.Sprintf("To move: %s, with %s: %s", mover, explain.Counted(len(r.Legal), "legal move"), abridged(r.Legal))
	if r.Over {
		state = "The game is over: " + ending + "."
	}
	if _, err := fmt.Fprintln(w, plaintext.Safe(tileRows(p)+strings.TrimRight(r.Position, "\n")+"\n\n"+state)); err != nil {
		return err
	}
	if written, ok := p.(games.Written); ok && !written.HasValue() {
		return nil
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\nfeature\tmeasured\tweight (%s)\tproduct\n", r.setup.Evaluation())
	for _, term := range r.terms {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", term.Name, explain.Number(term.Measured), explain.Decimals(10).Number(term.Weight), explain.Number(term.Product()))
	}
	fmt.Fprintf(table, "value\t\t\t%s\n", explain.Number(float64(r.Value)))
	return table.Flush()
}

// tileRows draws a board of numbered tiles, whose own text is one line.
func tileRows(p games.Position) string {
	boarded, ok := p.(games.Boarded)
	if !ok {
		return ""
	}
	board, width := boarded.Board(), 1
	for _, cell := range board.Cells {
		if cell.Piece != games.Tile {
			return ""
		}
		width = max(width, len(strconv.Itoa(cell.Number)))
	}
	var rows strings.Builder
	for row := range slices.Chunk(board.Cells, board.Width) {
		for _, cell := range row {
			text := "."
			if cell.Number != 0 {
				text = strconv.Itoa(cell.Number)
			}
			fmt.Fprintf(&rows, "%*s", width+2, text)
		}
		rows.WriteString("\n")
	}
	return rows.String() + "\nOn one line: "
}
