package trees

import (
	"math"

	"github.com/plywalk/plywalk/games"
)

// Scale maps rewards, which are from MAX's side, to the 0..1 that UCB1 needs.
// For wins and losses it runs from -1 to 1.
type Scale struct{ Low, High float64 }

// For scales a reward for the player with this role. Until two different
// rewards have been seen, any is worth ½.
func (s Scale) For(role Role, reward float64) float64 {
	if s.High <= s.Low {
		return 0.5
	}
	if role == Minimise {
		return (s.High - reward) / (s.High - s.Low)
	}
	return (reward - s.Low) / (s.High - s.Low)
}

// UCB1Margin is how close two scores must be to tie, so that the older child wins.
const UCB1Margin = 1e-12

// UCB1 gives the two terms of a child's score for the player who chooses: its
// scaled mean, and c·√(ln N / n). logParentVisits is ln N.
func UCB1(role Role, scale Scale, c, logParentVisits float64, visits int, total float64) (mean, explore float64) {
	n := float64(visits)
	return scale.For(role, total/n), float64(c * math.Sqrt(logParentVisits/n))
}

// iterate is one round of MCTS.
func (m *sampler) iterate() {
	node, untried, expandable := m.selectNode()
	if expandable {
		m.expand(node, untried)
	}
	m.backUp(m.simulate())
}

// selectNode goes down the tree to a node with an untried move, or to the end.
func (m *sampler) selectNode() (node *mctsNode, untried games.Move, expandable bool) {
	node = m.start()
	for !m.atEnd() {
		var child *mctsNode
		if role := m.roles[m.position.Turn()]; role == Average {
			untried = m.drawOutcome()
			if child = node.child(untried); child == nil {
				return node, untried, true
			}
		} else {
			if untried, expandable = m.nextUntried(node, role); expandable {
				return node, untried, true
			}
			child = m.highestUCB1(node, role)
		}
		m.descend(child)
		if m.observe != nil {
			m.event.Node = int(child.number)
			m.emit(Selected)
		}
		node = child
	}
	return node, 0, false
}

func (m *sampler) highestUCB1(node *mctsNode, role Role) *mctsNode {
	logVisits := math.Log(float64(node.visits))
	best, highest := 0, -infinity
	for i := range node.children {
		child := &node.children[i]
		mean, explore := UCB1(role, m.scale, m.options.C, logVisits, int(child.visits), child.total)
		if mean+explore > highest+UCB1Margin {
			best, highest = i, mean+explore
		}
	}
	return &node.children[best]
}

// expand adds one child to the tree.
func (m *sampler) expand(node *mctsNode, move games.Move) {
	if m.observe != nil {
		m.event.Node, m.event.Move = int(node.number), move
		m.emit(Expanded)
	}
	m.descend(m.addChild(node, move))
}

// simulate plays on from the new node, and gives the reward at the end.
func (m *sampler) simulate() float64 {
	reward := m.rollOut()
	if m.observe != nil {
		m.event.Moves, m.event.Total = m.played, reward
		m.emit(Simulated)
	}
	return reward
}

// backUp adds the reward to every node on the path, and returns to the root.
func (m *sampler) backUp(reward float64) {
	for i := len(m.path) - 1; i >= 0; i-- {
		node := m.path[i]
		node.visits++
		node.total += reward
		if m.observe != nil {
			m.event.Node, m.event.Count, m.event.Total = int(node.number), int(node.visits), node.total
			m.emit(Credited)
		}
		if i > 0 {
			m.position.Undo()
		}
	}
	m.finishIteration(reward)
}
