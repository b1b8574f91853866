package compare_test

import (
	"fmt"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/catalog"
	"github.com/plywalk/plywalk/trees/setup"
)

// keyClash walks the tree breadth first, and describes two positions that share a
// key but differ in turn, score, features, moves or the keys of their children.
func keyClash(s setup.Setup, key func(games.Position) uint64, budget int) (clash string, twins int) {
	seen := map[uint64]string{}
	values := make([]float64, len(s.Game().Features))
	for queue := []games.Position{s.Position()}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		p.Measure(games.AllFeatures(len(values)), values)
		moves := p.Moves(nil)
		facts := fmt.Sprint(p.Over(), p.Score(), values)
		if !p.Over() {
			facts += fmt.Sprint(p.Turn(), moves, games.Odds(p, moves, nil))
		}
		before, twin := seen[key(p)]
		var below []uint64
		for _, move := range moves {
			p.Play(move)
			if below = append(below, key(p)); !twin && budget > 0 {
				queue, budget = append(queue, p.Clone()), budget-1
			}
			p.Undo()
		}
		if facts += fmt.Sprint(below); twin && before != facts {
			return fmt.Sprintf("%s\n%s\n%s", p.Text(), before, facts), twins
		} else if twin {
			twins++
		}
		seen[key(p)] = facts
	}
	return "", twins
}

func TestAKeyLeavesNothingOut(t *testing.T) {
	for _, game := range catalog.All() {
		twins := 0
		for _, position := range positionsOf(game) {
			s, budget := parse(t, game.Name, position), 1000
			if width := len(s.Position().Moves(nil)); width > 100 {
				budget = 10
			} else if width > 30 || testing.Short() {
				budget = 100
			}
			clash, found := keyClash(s, games.Position.Hash, budget)
			if twins += found; clash != "" {
				t.Errorf("%s %s: one key for two positions:\n%s", game.Name, position, clash)
			}
		}
		if twins == 0 {
			t.Errorf("%s: no position was met twice", game.Name)
		}
	}
}

// The check above must catch a key made from what the board shows.
func TestAKeyOfThePiecesAloneIsCaught(t *testing.T) {
	pieces := func(p games.Position) (key uint64) {
		for _, cell := range p.(games.Boarded).Board().Cells {
			key = key*1099511628211 + uint64(cell.Piece) + uint64(cell.Number)<<8
		}
		return key
	}
	if clash, _ := keyClash(parse(t, "pacman", "capsule"), pieces, 1500); clash == "" {
		t.Error("a key without turn, score, headings and timers passes")
	}
}
