package textbook

import (
	"math"
	"slices"
	"strconv"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/internal/splitmix"
)

// tree is never changed once it is built.
type tree struct {
	// nodes is in breadth-first order, so a node's children lie side by side.
	nodes []node
	// written holds the labels that made-up ones must avoid.
	written map[string]bool
	agents  int
	results []float64
	wins    winsOf
	traits  games.Traits
}

type node struct {
	// label is empty only at a leaf that was given none.
	label, move string
	value       float64
	// glimpse is the value here, or else the first one down the left edge.
	glimpse     float64
	probability float64
	// total is MAX's reward over a handout's visits.
	total                float64
	hash                 uint64
	parent, first, count int32
	firstLeaf, leaves    int32
	visits, denominator  int32
	// agent moves here or, at a chance node, next; mover is who moved last.
	agent       uint8
	kind, mover games.Turn
	outcome     games.Outcome
	// hasOdds is set if the children's probabilities were written.
	labelled, hasValue, hasOdds bool
}

func (t *tree) children(n *node) []node { return t.nodes[n.first : n.first+n.count] }

// spendsDepth reports whether the move into n completes a ply or a round.
func (t *tree) spendsDepth(n *node) bool { return t.agents == 0 || n.kind == games.Max }

func (t *tree) countLeaves() {
	for i := len(t.nodes) - 1; i >= 0; i-- {
		n := &t.nodes[i]
		if n.glimpse = n.value; n.count == 0 {
			n.leaves = 1
		} else if !n.hasValue {
			n.glimpse = t.nodes[n.first].glimpse
		}
		if i > 0 {
			t.nodes[n.parent].leaves += n.leaves
		}
	}
	for i := range t.nodes {
		next := t.nodes[i].firstLeaf
		children := t.children(&t.nodes[i])
		for j := range children {
			children[j].firstLeaf = next
			next += children[j].leaves
		}
	}
}

// makeUpLabels names the inner nodes A, B, C and so on.
func (t *tree) makeUpLabels() {
	t.written = map[string]bool{}
	for i := range t.nodes {
		if t.nodes[i].labelled {
			t.written[t.nodes[i].label] = true
		}
	}
	count := 0
	for i := range t.nodes {
		for n := &t.nodes[i]; n.label == "" && (n.count > 0 || i == 0); {
			if count++; !t.written[letters(count)] {
				n.label = letters(count)
			}
		}
	}
}

// letters counts from 1 as a spreadsheet's columns do.
func letters(count int) string {
	var name []byte
	for ; count > 0; count = (count - 1) / 26 {
		name = append(name, byte('A'+(count-1)%26))
	}
	slices.Reverse(name)
	return string(name)
}

// label names a node; a leaf with no label is named after its parent.
func (t *tree) label(n *node) string {
	if n.label != "" {
		return n.label
	}
	parent := &t.nodes[n.parent]
	index, _ := slices.BinarySearchFunc(t.children(parent), n.firstLeaf, func(sibling node, leaf int32) int {
		return int(sibling.firstLeaf - leaf)
	})
	name := parent.label
	if isDigit(name[len(name)-1]) {
		name += "."
	}
	for name += strconv.Itoa(index + 1); t.written[name]; {
		name += "'"
	}
	return name
}

// mix folds x into a hash.
func mix(hash, x uint64) uint64 {
	return splitmix.Scramble((hash+1)*0x9e3779b97f4a7c15 + x)
}

func mixText(hash uint64, text string) uint64 {
	for _, r := range text {
		hash = mix(hash, uint64(r))
	}
	return mix(hash, uint64(len(text)))
}

// hash knows a labelled node by its label and contents, and any other by its
// parent and its place there.
func (t *tree) hash() {
	for i := len(t.nodes) - 1; i >= 0; i-- {
		n := &t.nodes[i]
		hash := mix(math.Float64bits(n.value), uint64(n.kind)<<16|uint64(n.agent)<<8|uint64(uint8(n.outcome)))
		if n.labelled {
			hash = mixText(hash, n.label)
		}
		children := t.children(n)
		for j := range children {
			hash = mix(mix(mixText(hash, children[j].move), children[j].hash), math.Float64bits(children[j].probability))
		}
		n.hash = hash
	}
	for i := 1; i < len(t.nodes); i++ {
		if n := &t.nodes[i]; !n.labelled {
			parent := &t.nodes[n.parent]
			n.hash = mix(parent.hash, uint64(i-int(parent.first)))
		}
	}
}

func (t *tree) setTraits(handout bool) {
	traits := games.Traits{
		MaxName: "MAX", MinName: "MIN", FirstPlayer: sideOf(int(t.nodes[0].agent)),
		DepthUnit: "ply", NoDepthLimit: true, Scored: true, HighScore: 1,
	}
	if t.agents > 0 {
		traits.DepthUnit = "round"
	}
	if t.agents > 2 {
		traits.Rules = strconv.Itoa(t.agents) + " agents"
	}
	for i := range t.nodes {
		n := &t.nodes[i]
		traits.HasChance = traits.HasChance || n.kind == games.Chance
		traits.NoDepthLimit = traits.NoDepthLimit && (n.count == 0 || !n.hasValue)
	}
	if !handout {
		traits.LowScore, traits.HighScore = t.scoreRange()
	}
	t.traits = traits
}

// scoreRange spans the finite leaves, with room beyond them for an infinite one.
func (t *tree) scoreRange() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	var sureWin, sureLoss bool
	for i := range t.nodes {
		switch n := &t.nodes[i]; {
		case n.count > 0:
		case math.IsInf(n.value, 1):
			sureWin = true
		case math.IsInf(n.value, -1):
			sureLoss = true
		default:
			low, high = min(low, n.value), max(high, n.value)
		}
	}
	if low > high {
		return -1, 1
	}
	room := high - low
	if room == 0 {
		room = max(1, math.Abs(low))
		return low - room, high + room
	}
	if sureLoss {
		low -= room
	}
	if sureWin {
		high += room
	}
	return low, high
}
