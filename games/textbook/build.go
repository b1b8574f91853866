package textbook

import (
	"strconv"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// measure checks a node and all below it, once however many moves share it,
// and sets its size and height. from is where it was named.
func (d *document) measure(it *item, from place, level int) error {
	const underway = -1
	switch {
	case it.size == underway:
		return from.errorf("%s lies below itself: a tree cannot have a cycle", plaintext.Quote(it.label))
	case level+int(it.height) > maxLevels:
		return tooDeep(from)
	case it.size > 0:
		return nil
	}
	if err := d.checkNode(it); err != nil {
		return err
	}
	it.size = underway
	size := int32(1)
	for _, child := range it.children {
		if child.move = tidyName(child.move); utf8.RuneCountInString(child.move) > maxLabel {
			return child.errorf("this move's name is longer than the limit of %d characters", maxLabel)
		}
		below := child.node()
		if err := d.measure(below, child.place, level+1); err != nil {
			return err
		}
		if size += below.size; size > maxNodes {
			return tooBig(child.place)
		}
		it.height = max(it.height, below.height+1)
	}
	it.size = size
	return nil
}

func (d *document) checkNode(it *item) error {
	it.label = tidyName(it.label)
	leaf := len(it.children) == 0
	switch {
	case utf8.RuneCountInString(it.label) > maxLabel:
		return it.errorf("this label is longer than the limit of %d characters", maxLabel)
	case len(it.children) > maxChildren:
		return it.errorf("this node has %d children, more than the limit of %d; --branching builds a tree over a flat list", len(it.children), maxChildren)
	case leaf && it.bracket != 0:
		return it.errorf("these brackets are empty; a node needs a child, and a leaf is a number")
	case leaf && !it.hasValue && !d.isHandout() && it.label != "":
		return it.errorf("the leaf %s has no value", plaintext.Quote(it.label))
	case leaf && !it.hasValue && !d.isHandout():
		return it.errorf("this leaf has no value")
	case !leaf && it.outcome != games.NoWinner:
		return it.errorf("a node that is won or lost ends the game, and cannot have children")
	}
	return d.checkOdds(it)
}

// layers is how many agents take turns.
func (d *document) layers() int {
	if d.agents == 0 {
		return 2
	}
	return d.agents
}

func sideOf(agent int) games.Turn { return games.Turn(min(agent, 1)) }

// turnOrder settles who moves at a node of this kind where it is due's turn, and
// whose turn it is below. Chance takes nobody's turn.
func turnOrder(kind games.Turn, due, layers int) (agent, below int) {
	switch {
	case kind == games.Chance:
		return due, due
	case kind != sideOf(due):
		due = int(kind)
	}
	return due, (due + 1) % layers
}

// build lays the items out as a tree, breadth first.
func (d *document) build() (*tree, error) {
	if err := d.measure(d.root, d.root.place, 0); err != nil {
		return nil, err
	}
	if d.root.hasOdds {
		return nil, d.root.errorf("the root cannot have a probability; only the children of a chance node do")
	}
	t := &tree{nodes: make([]node, 1, d.root.size), agents: d.agents, results: d.results, wins: d.wins}
	sources := append(make([]*item, 0, d.root.size), d.root)
	t.nodes[0] = node{agent: uint8(d.agent), mover: games.Min - sideOf(d.agent)}
	for i := 0; i < len(t.nodes); i++ {
		n, it := &t.nodes[i], sources[i]
		n.label, n.labelled, n.value, n.hasValue, n.outcome = it.label, it.label != "", it.value, it.hasValue, it.outcome
		n.first, n.count = int32(len(t.nodes)), int32(len(it.children))
		if n.kind = sideOf(int(n.agent)); it.hasKind && n.count > 0 {
			n.kind = it.kind
		}
		agent, below := turnOrder(n.kind, int(n.agent), d.layers())
		n.agent, n.visits, n.total = uint8(agent), it.visits, d.wins.flip(it.wins, int(it.visits), n.mover, sideOf(agent))
		mover := n.kind
		if n.kind == games.Chance {
			mover = n.mover
		}
		for _, child := range it.children {
			n.hasOdds = child.hasOdds
			t.nodes = append(t.nodes, node{
				parent: int32(i), agent: uint8(below), mover: mover, move: child.move,
				probability: child.odds.probability, denominator: child.odds.denominator,
			})
			sources = append(sources, child.node())
		}
	}
	t.countLeaves()
	t.makeUpLabels()
	t.hash()
	t.setTraits(d.isHandout())
	if d.isHandout() {
		if err := d.checkHandout(t, sources); err != nil {
			return nil, err
		}
	}
	return t, d.checkHorizon(t, sources)
}

// checkHorizon makes sure that the text's own depth stops only at written values.
func (d *document) checkHorizon(t *tree, sources []*item) error {
	limit, _ := strconv.Atoi(d.defaults["depth"])
	if limit == 0 {
		return nil
	}
	depths := make([]int, len(t.nodes))
	for i := 1; i < len(t.nodes); i++ {
		n := &t.nodes[i]
		if depths[i] = depths[n.parent]; !t.spendsDepth(n) {
			continue
		}
		if depths[i]++; depths[i] == limit && n.count > 0 && !n.hasValue {
			return sources[i].errorf("a search to depth %d stops at %s, which has no value", limit, plaintext.Quote(t.label(n)))
		}
	}
	return nil
}
