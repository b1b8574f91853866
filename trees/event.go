package trees

import "github.com/plywalk/plywalk/games"

// EventKind says what a search has just done.
type EventKind uint8

// Each kind names the fields of [Event] that it sets. A depth-first search's
// nodes are numbered from 0 by their Entered and Evaluated events, and those of
// MCTS by their Given and Expanded events.
const (
	// Began starts a depth-first pass: Count is its depth.
	Began EventKind = iota
	// Entered is an inner node, reached by Move, with Window.
	Entered
	// Evaluated is a leaf, reached by Move, with Window, Value and Reason.
	Evaluated
	// Probed is a table entry found for the node: it was stored at Node with
	// Count depth left, and holds Value and Move. If Flag, it is used.
	Probed
	// Sorted gives the node's Moves as they will be searched, and their Keys
	// if an ordering gave any. If Flag, a remembered move was put first.
	Sorted
	// BackedUp leaves a node, which returned Value. Its parent's value so far
	// is Running. If Flag, it is the parent's best child so far.
	BackedUp
	// Tightened is the node's new Window.
	Tightened
	// CutOff leaves Count of the node's moves unsearched.
	CutOff
	// Returned ends a pass with the root's Value.
	Returned

	// Given is an MCTS node that is there from the start: the child of Node
	// (-1 for the root) by Move, with Count visits and a Total reward.
	Given
	// Selected descends to Node.
	Selected
	// Expanded adds the child of Node that Move leads to.
	Expanded
	// Simulated is a rollout: its Moves, and its reward as Total.
	Simulated
	// Credited gives Node's new Count of visits and Total reward.
	Credited
	// Iterated ends an iteration, after which rewards are scaled by Scale.
	Iterated
)

// Reason is why a node is a leaf.
type Reason uint8

// Unlikely is a node below Options.MinProbability.
const (
	GameOver Reason = iota
	DepthSpent
	Unlikely
)

// Event is one thing that a search did. The search reuses it, slices included,
// and the fields that its kind does not name hold leftovers.
type Event struct {
	Kind           EventKind
	Reason         Reason
	Flag           bool
	Move           games.Move
	Node, Count    int
	Window         Window
	Value, Running Value
	Total          float64
	Scale          Scale
	Moves          []games.Move
	Keys           []float64
}

// reporter tells an optional observer what a search does.
type reporter struct {
	observe func(*Event)
	event   Event
}

func (r *reporter) emit(kind EventKind) {
	r.event.Kind = kind
	r.observe(&r.event)
}
