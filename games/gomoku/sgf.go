package gomoku

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

var (
	sgfSize   = regexp.MustCompile(`^(\d{1,4})(?:\s*:\s*(\d{1,4}))?$`)
	sgfPoints = regexp.MustCompile(`^[a-z]{2}(?::[a-z]{2})?$`)
	sgfSides  = map[string]games.Turn{"B": games.Max, "W": games.Min}
)

// sgf reads the main line of the record that opens at start. Black is X.
func (r *reader) sgf(whole string, start int) (*position, error) {
	text := sgfText(whole)
	game, err := text.game(start)
	if err != nil {
		return nil, err
	}
	r.noteSurroundings(text, start, game)
	p, err := r.sgfBoard(text, game)
	if err != nil {
		return nil, err
	}
	replay := sgfReplay{position: p}
	for _, property := range game.properties {
		if err := replay.apply(property); err != nil {
			return nil, text.fault(property.offset, "%v", err)
		}
	}
	if err := replay.finishSetup(); err != nil {
		return nil, err
	}
	return p, nil
}

// noteSurroundings tells of what was not read.
func (r *reader) noteSurroundings(text sgfText, start int, game sgfGame) {
	const placeholder = "(;)"
	gap := strings.Repeat("\n", strings.Count(string(text[start:game.end]), "\n"))
	lines, notes := plaintext.Body(string(text[:start])+placeholder+gap+string(text[game.end:]),
		plaintext.Syntax{IsContent: func(line string) bool { return strings.Contains(line, placeholder) }})
	r.notes = notes
	for _, line := range lines {
		if strings.Trim(strings.Replace(line.Text, placeholder, "", 1), " \t\"';") != "" {
			r.note("read one game only, and skipped what follows it, from line %d", line.Number)
			break
		}
	}
	if game.hasVariations {
		r.note("the record has variations; its main line was read")
	}
}

// sgfBoard sets up the empty board that the record's header describes.
func (r *reader) sgfBoard(text sgfText, game sgfGame) (*position, error) {
	var size *property
	for _, property := range game.properties {
		switch {
		case property.name == "GM" && property.value != "4":
			return nil, text.fault(property.offset, "%s marks a record of another game: Gomoku's is GM[4]", property)
		case property.name == "RU" && strings.Contains(strings.ToLower(property.value), "renju"):
			r.note("the record is of Renju, whose forbidden moves do not apply here")
		case property.name == "SZ" && size == nil:
			size = &property
		}
	}
	if size == nil {
		return r.emptyOfSize()
	}
	sides := sgfSize.FindStringSubmatch(size.value)
	if sides == nil {
		return nil, text.fault(size.offset, "%s is no size: write it as SZ[15]", size)
	}
	if sides[2] == "" {
		sides[2] = sides[1]
	}
	line, _ := text.place(size.offset)
	return r.empty(digits(sides[1]), digits(sides[2]), line)
}

// sgfReplay follows a record: first the stones that it sets up, then its moves.
type sgfReplay struct {
	*position
	moves   int
	setup   stoneCounts
	hasTurn bool
}

func (s *sgfReplay) apply(property property) error {
	value := strings.ToLower(property.value)
	switch property.name {
	case "B", "W":
		if err := s.finishSetup(); err != nil {
			return err
		}
		if err := s.move(sgfSides[property.name], value, property.String()); err != nil {
			return fmt.Errorf("move %d: %w", s.moves+1, err)
		}
		s.moves++
	case "AB", "AW":
		return s.addStones(sgfSides[property.name[1:]], value, property.String())
	case "AE":
		return fmt.Errorf("%s takes stones off, which no game of Gomoku does", property)
	case "PL":
		side, known := sgfSides[strings.ToUpper(value)]
		if !known {
			return fmt.Errorf("%s names no player: write PL[B] or PL[W]", property)
		}
		if side != s.turn {
			s.turn, s.history = side, nil
		}
		s.hasTurn = true
	}
	return nil
}

func (s *sgfReplay) move(side games.Turn, point, name string) error {
	if s.moves > 0 && side != s.turn {
		return fmt.Errorf("%s is out of turn: %s is to move", name, s.Mover())
	}
	s.turn = side
	if pass := point == "" || point == "tt" && max(s.width, s.height) < maxSize; pass {
		s.turn, s.history = side^1, nil
		return nil
	}
	if len(point) != 2 || !sgfPoints.MatchString(point) {
		return fmt.Errorf("%s is no cell: write two letters, the column and then the row from the top", name)
	}
	move, err := s.moveAt(int(point[0]-'a'), int(point[1]-'a'), name)
	if err == nil {
		s.Play(move)
	}
	return err
}

// addStones sets up one stone, or a rectangle of them such as aa:cc.
func (s *sgfReplay) addStones(side games.Turn, points, name string) error {
	if s.moves > 0 {
		return errors.New(name + " sets up stones after the first move")
	}
	if !sgfPoints.MatchString(points) {
		return fmt.Errorf("%s is no cell: write two letters, the column and then the row from the top", name)
	}
	from, to := points[:2], points[len(points)-2:]
	for y := min(from[1], to[1]); y <= max(from[1], to[1]); y++ {
		for x := min(from[0], to[0]); x <= max(from[0], to[0]); x++ {
			move, err := s.moveAt(int(x-'a'), int(y-'a'), name)
			if err != nil {
				return err
			}
			s.place(move, side)
			s.setup[side]++
		}
	}
	if !s.hasTurn {
		s.turn = games.Max
		if s.setup[games.Max] > s.setup[games.Min] {
			s.turn = games.Min
		}
	}
	return nil
}

// finishSetup judges the stones that were set up, unless a move has followed them.
func (s *sgfReplay) finishSetup() error {
	if s.moves > 0 {
		return nil
	}
	return s.judge()
}
