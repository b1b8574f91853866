package textbook

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// Node is a tree that can be built or changed freely. To search it, or to learn
// what is wrong with it, give its Text to Game.Read.
type Node struct {
	// Label is empty where one is to be made up.
	Label string
	// Move names the move into this node; if it is empty, the label does.
	Move string
	// Kind says who moves. At a leaf it follows from the nodes above, so it is
	// written out only if the leaf is the whole tree.
	Kind games.Turn
	// Value counts only with HasValue, which every leaf needs outside a handout.
	Value    float64
	HasValue bool
	// Outcome marks a leaf as won or lost, whatever its value.
	Outcome games.Outcome
	// Probability counts only below a chance node. If it is 0 for all of that
	// node's children, they are equally likely.
	Probability float64
	// Visits and Wins are an MCTS handout's counts. The wins are MAX's.
	Visits   int
	Wins     float64
	Children []*Node

	// Agents, at the root, is how many layers make a round: MAX and the MIN
	// layers after it. With 0, depth is counted in plies.
	Agents int
	// Results, at the root, are MAX's rewards from a handout's next rollouts.
	Results []float64

	// agent is whose turn it is; Kind does not say at a chance node, nor which
	// of several MIN layers this is.
	agent int
	// denominator is that of Probability as it was written.
	denominator int32
	// wins, at the root, is whose wins Text writes.
	wins winsOf
	// frontier is set at a handout's leaf that was read without a value.
	frontier bool
}

// Tree gives a deep copy of the tree at and below p, if p is a position of [Game].
func Tree(p games.Position) (*Node, bool) {
	at, ok := p.(*position)
	if !ok {
		return nil, false
	}
	return at.copy(), true
}

func (p *position) copy() *Node {
	root := p.tree.copy(p.node)
	root.Move, root.Probability = "", 0
	root.Agents, root.Results, root.wins = p.tree.agents, slices.Clone(p.tree.results), p.tree.wins
	return root
}

func (t *tree) copy(n *node) *Node {
	twin := &Node{
		Move: n.move, Kind: n.kind, Value: n.value, HasValue: n.hasValue, Outcome: n.outcome, Probability: n.probability,
		Visits: int(n.visits), Wins: n.total, agent: int(n.agent), denominator: n.denominator, frontier: n.count == 0 && !n.hasValue,
	}
	if n.labelled {
		twin.Label = n.label
	}
	children := t.children(n)
	for i := range children {
		twin.Children = append(twin.Children, t.copy(&children[i]))
	}
	return twin
}

// Clone gives a deep copy.
func (n *Node) Clone() *Node {
	twin := *n
	twin.Results, twin.Children = slices.Clone(n.Results), slices.Clone(n.Children)
	for i, child := range n.Children {
		twin.Children[i] = child.Clone()
	}
	return &twin
}

// SwapSides turns every MAX node into a MIN node, and every MIN node into MAX.
func (n *Node) SwapSides() {
	if n.Kind != games.Chance {
		n.Kind = games.Min - n.Kind
	}
	n.agent = 1 - min(n.agent, 1)
	for _, child := range n.Children {
		child.SwapSides()
	}
}

// Text writes the tree on one line, leaving out what a reader would assume.
func (n *Node) Text() string {
	w := writer{layers: 2, wins: n.wins, handout: len(n.Results) > 0 || n.isTallied()}
	if n.Agents != 0 {
		w.layers = max(n.Agents, 1)
		w.WriteString("agents: " + strconv.Itoa(n.Agents) + "; ")
	}
	agent, _ := turnOrder(n.Kind, min(n.agent, w.layers-1), w.layers)
	mover := games.Min - sideOf(agent)
	switch hidden := n.Kind == games.Chance || len(n.Children) == 0; {
	case agent > 1:
		w.WriteString("turn: min " + strconv.Itoa(agent) + "; ")
	case agent == 1 && hidden && w.layers > 1:
		w.WriteString("turn: min; ")
	default:
		agent = 0
	}
	if w.handout && n.wins != winsOfMover {
		w.WriteString("wins: " + winsWords[n.wins] + "; ")
	}
	if len(n.Results) > 0 {
		results := make([]string, len(n.Results))
		for i, reward := range n.Results {
			results[i] = formatNumber(reward)
		}
		w.WriteString("results: " + strings.Join(results, ", ") + "; ")
	}
	w.node(n, agent, mover)
	return w.String()
}

func (n *Node) isTallied() bool {
	return n.Visits != 0 || n.Wins != 0 || slices.ContainsFunc(n.Children, (*Node).isTallied)
}

type writer struct {
	strings.Builder
	layers  int
	handout bool
	wins    winsOf
}

// node writes n, at which it would be due's turn, after a move by mover.
func (w *writer) node(n *Node, due int, mover games.Turn) {
	leaf, label, kind := len(n.Children) == 0, tidyName(n.Label), ""
	numbered := n.HasValue || n.Visits != 0
	switch {
	case n.Outcome == games.MaxWon && n.HasValue:
		kind = "won"
	case n.Outcome == games.MinWon && n.HasValue:
		kind = "lost"
	// A label's colon, or a value with no label, reads better with a kind.
	case !leaf && (n.Kind != sideOf(due) || label != "" && !numbered || label == "" && numbered):
		kind = n.Kind.String()
	}
	bareValue := leaf && n.HasValue && kind == ""
	if label != "" {
		w.WriteString(quoteName(label))
		if bareValue || kind != "" {
			w.WriteByte(':')
		}
	}
	w.WriteString(kind)
	if n.HasValue {
		if !bareValue {
			w.WriteByte('=')
		}
		w.WriteString(formatNumber(n.Value))
	}
	if n.Visits != 0 || n.Wins != 0 || leaf && !n.HasValue && (w.handout || n.frontier) {
		next := sideOf(due)
		if !leaf && n.Kind != games.Chance {
			next = n.Kind
		}
		w.WriteString("@" + formatNumber(w.wins.flip(n.Wins, n.Visits, mover, next)) + "/" + strconv.Itoa(n.Visits))
	} else if leaf && !n.HasValue {
		// A bare label would stand for another node.
		w.WriteString("=?")
	}
	if !leaf {
		w.children(n, due, mover)
	}
}

func (w *writer) children(n *Node, due int, mover games.Turn) {
	if n.Kind != games.Chance {
		mover = n.Kind
	}
	_, below := turnOrder(n.Kind, due, w.layers)
	hasOdds := n.Kind == games.Chance && slices.ContainsFunc(n.Children, func(child *Node) bool { return child.Probability != 0 })
	w.WriteByte('[')
	for i, child := range n.Children {
		if i > 0 {
			w.WriteString(", ")
		}
		if hasOdds {
			w.WriteString(formatOdds(child.Probability, child.denominator) + "*")
		}
		if move := tidyName(child.Move); move != "" {
			w.WriteString(quoteName(move) + " -> ")
		}
		w.node(child, below, mover)
	}
	w.WriteByte(']')
}

// isPlainName reports whether a name reads back as itself without quotes.
func isPlainName(name string) bool {
	for i, r := range name {
		if !unicode.IsLetter(r) && r != '_' && (i == 0 || !unicode.IsDigit(r) && r != '.' && r != '\'') {
			return false
		}
	}
	_, isKind := kindOf(name)
	return !isKind && !isNumber(name) && !isSettingName(name) && outcomeOf(name) == games.NoWinner && plaintext.Narrow(name) == name
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoteName(name string) string {
	if isPlainName(name) {
		return name
	}
	return `"` + escapes.Replace(name) + `"`
}
