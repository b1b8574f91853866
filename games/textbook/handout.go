package textbook

import (
	"math"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// winsOf says whose wins a handout counts at each node.
type winsOf uint8

const (
	winsOfMover winsOf = iota
	winsOfChooser
	winsOfMax
	winsOfMin
)

var winsWords = []string{winsOfMover: "mover", winsOfChooser: "chooser", winsOfMax: "max", winsOfMin: "min"}

// setTally gives an item the "wins/visits" that text spells.
func (d *document) setTally(it *item, text string, at place) error {
	over, under, _ := strings.Cut(text, "/")
	wins, ok := decimal(over)
	visits, err := strconv.Atoi(under)
	switch {
	case !ok || err != nil || visits < 0:
		return at.errorf("expected wins/visits, such as 3/5, not %s", plaintext.Quote(text))
	case visits > maxVisits:
		return at.errorf("%d visits are more than the limit of %d", visits, maxVisits)
	case wins > float64(visits):
		return at.errorf("%s gives more wins than visits", plaintext.Quote(text))
	case it.hasTally:
		return at.errorf("this node is given wins and visits twice")
	}
	it.wins, it.visits, it.hasTally, d.tallied = wins, int32(visits), true, true
	return nil
}

// readResults reads the rewards of the coming rollouts, from MAX's side.
func (d *document) readResults(words []string, at place) error {
	if len(words) > maxResults {
		return at.errorf("there are more results than the limit of %d", maxResults)
	}
	for _, word := range words {
		reward, ok := number(word)
		switch strings.ToLower(word) {
		case "max", "win", "w":
			reward, ok = 1, true
		case "min", "loss", "lose", "l":
			reward, ok = 0, true
		case "draw", "tie", "d":
			reward, ok = 0.5, true
		}
		if inRange := reward >= 0 && reward <= 1; !ok || !inRange {
			return at.errorf("a result is MAX's reward from 0 to 1, or win, loss or draw, not %s", plaintext.Quote(word))
		}
		d.results = append(d.results, reward)
	}
	return nil
}

// side is the player whose wins are written at a node. mover is the one who moved
// last, and next the one who will.
func (w winsOf) side(mover, next games.Turn) games.Turn {
	return [...]games.Turn{mover, next, games.Max, games.Min}[w]
}

// flip turns the wins written at a node into MAX's, or MAX's into those.
func (w winsOf) flip(wins float64, visits int, mover, next games.Turn) float64 {
	if w.side(mover, next) == games.Min {
		return float64(visits) - wins
	}
	return wins
}

func (p *position) WinsOf() (games.Turn, bool) {
	return p.tree.wins.side(p.node.mover, sideOf(int(p.node.agent))), p.tree.nodes[0].visits > 0 || len(p.tree.results) > 0
}

// checkHandout refuses counts that no run of MCTS could have left.
func (d *document) checkHandout(t *tree, sources []*item) error {
	valueless := false
	for i := range t.nodes {
		n, at := &t.nodes[i], sources[i].place
		if n.count == 0 {
			if inRange := n.value >= 0 && n.value <= 1; !inRange {
				return at.errorf("beside wins and visits, a leaf is MAX's reward from 0 to 1, not %s", formatNumber(n.value))
			}
			valueless = valueless || !n.hasValue
			continue
		}
		visits, total := 0, 0.0
		for _, child := range t.children(n) {
			visits, total = visits+int(child.visits), total+child.total
		}
		name := plaintext.Quote(t.label(n))
		if visits > int(n.visits) {
			return at.errorf("%s has %d visits, but its children have %d between them", name, n.visits, visits)
		}
		own, slack := float64(int(n.visits)-visits), 1e-9*math.Max(1, total)
		if n.total < total-slack || n.total > total+own+slack {
			return at.errorf("the wins do not add up: read with \"wins: %s\", MAX has won %.10g of %d visits at %s but %.10g of %d at its children; "+
				"if the wins are somebody else's, say so with wins: mover, chooser, max or min", winsWords[d.wins], n.total, n.visits, name, total, visits)
		}
	}
	if valueless {
		d.notef("some leaves have no value: past the given results, and in any search but MCTS, they count as 0")
	}
	d.defaults["algo"] = "mcts"
	if len(d.results) > 0 {
		d.defaults["iterations"] = strconv.Itoa(len(d.results))
	}
	return nil
}
