package trees

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/plywalk/plywalk/games"
)

type mctsNode struct {
	move   games.Move
	number int32
	visits int32
	// allTried is set once every move has a child.
	allTried bool
	// total is the sum of the rewards that came through, from MAX's side.
	total    float64
	children []mctsNode
	untried  []games.Move
}

func (n *mctsNode) child(move games.Move) *mctsNode {
	for i := range n.children {
		if n.children[i].move == move {
			return &n.children[i]
		}
	}
	return nil
}

// sampler is the state and the bookkeeping of one MCTS tree. It borrows a
// searcher's position, evaluation, ordering and clock.
type sampler struct {
	*searcher
	tree   mctsNode
	path   []*mctsNode
	random *rand.Rand
	traits games.Traits
	// spent is the depth of the position below the root, in the game's units.
	spent int
	scale Scale
	// scaleGrows is set if the scale is that of the rewards seen so far.
	scaleGrows bool
	// results are the rollouts that a handout dictates.
	results       []float64
	moves, played []games.Move
	numbers       []float64
}

func newSampler(ctx context.Context, root games.Position, options Options, watch Watch, thread int) *sampler {
	options.Algorithm, options.Table, options.Proof = MCTS, false, false
	if options.Order.IsOracle() {
		options.Order = OrderNone
	}
	m := &sampler{
		searcher: newSearcher(ctx, root, options, watch),
		random:   rand.New(rand.NewPCG(options.Seed, uint64(thread)+1)),
		scale:    Scale{-1, 1},
	}
	if m.traits = m.position.Traits(); m.traits.Scored {
		m.scale = Scale{m.traits.LowScore, m.traits.HighScore}
		m.scaleGrows = m.scale == Scale{}
	}
	m.stats.Nodes = 1
	tallied, _ := m.position.(games.Tallied)
	if tallied != nil {
		m.results = tallied.Results()
	}
	m.plant(&m.tree, -1, tallied)
	return m
}

// plant starts the tree at node, with the statistics that a handout gives.
func (m *sampler) plant(node *mctsNode, parent int32, tallied games.Tallied) {
	if tallied != nil {
		visits, total := tallied.Tally()
		node.visits, node.total = int32(visits), total
	}
	if m.observe != nil {
		m.event.Node, m.event.Move, m.event.Count, m.event.Total, m.event.Scale = int(parent), node.move, int(node.visits), node.total, m.scale
		m.emit(Given)
	}
	if node.visits == 0 {
		return
	}
	for _, move := range m.position.Moves(nil) {
		m.position.Play(move)
		if visits, _ := tallied.Tally(); visits > 0 {
			m.plant(m.addChild(node, move), node.number, tallied)
		}
		m.position.Undo()
	}
}

func (m *sampler) addChild(node *mctsNode, move games.Move) *mctsNode {
	node.children = append(node.children, mctsNode{move: move, number: int32(m.stats.Nodes)})
	m.stats.Nodes++
	return &node.children[len(node.children)-1]
}

func (m *sampler) start() *mctsNode {
	m.path, m.spent = append(m.path[:0], &m.tree), 0
	return &m.tree
}

func (m *sampler) descend(child *mctsNode) {
	m.path = append(m.path, child)
	m.advance(child.move)
}

func (m *sampler) advance(move games.Move) {
	if m.position.Play(move) {
		m.spent++
	}
}

func (m *sampler) atEnd() bool {
	return m.position.Over() || m.options.Horizon > 0 && m.spent >= m.options.Horizon
}

// nextUntried takes the next move of node that has no child yet.
func (m *sampler) nextUntried(node *mctsNode, role Role) (games.Move, bool) {
	if node.allTried {
		return 0, false
	}
	untried := node.untried
	if untried == nil {
		m.moves = m.position.Moves(m.moves[:0])
		if m.sorts {
			m.sort(m.moves, role, MaxDepth)
		}
		untried = slices.DeleteFunc(m.moves, func(move games.Move) bool { return node.child(move) != nil })
		// Most nodes never get a second child, so they keep no list.
		if len(node.children) > 0 {
			untried = slices.Clone(untried)
		}
	}
	node.untried, node.allTried = nil, len(untried) <= 1
	if len(untried) == 0 {
		return 0, false
	}
	if len(node.children) > 0 && !node.allTried {
		node.untried = untried[1:]
	}
	return untried[0], true
}

func (m *sampler) finishIteration(reward float64) {
	if m.scaleGrows {
		if m.stats.Leaves == 0 {
			m.scale = Scale{reward, reward}
		}
		m.scale = Scale{min(m.scale.Low, reward), max(m.scale.High, reward)}
	}
	m.stats.Leaves++
	if m.observe != nil {
		m.event.Scale = m.scale
		m.emit(Iterated)
	}
	m.clock.spend(len(m.path) + len(m.played))
	if m.stats.Leaves >= m.nodeLimit && !m.clock.stopped() {
		m.clock.stop = LimitReached
	}
}
