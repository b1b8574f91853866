package report

import (
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// coverage is which parts of a written tree a search saw.
type coverage struct {
	Visited         []string `json:"visited"`
	EvaluatedLeaves []int    `json:"evaluated_leaves"`
	PrunedLeaves    []int    `json:"pruned_leaves"`
	prunedNames     []string
}

// treeFollower walks a written tree along with a search's events.
type treeFollower struct {
	position games.Position
	node     games.Written
	// searched holds, for each open node, the moves entered from it.
	searched          [][]games.Move
	visited, skipped  []string
	seen              map[string]bool
	evaluated, pruned map[int]bool
	deepest           int
	// sampled holds the way to each node of MCTS's tree; current is the last met.
	sampled [][]games.Move
	current int
}

func newTreeFollower(root games.Position) *treeFollower {
	node, _ := root.(games.Written)
	return &treeFollower{position: root, node: node, seen: map[string]bool{}, evaluated: map[int]bool{}, pruned: map[int]bool{}}
}

func (f *treeFollower) observe(e *trees.Event) {
	switch e.Kind {
	case trees.Began:
		f.searched, f.skipped = nil, nil
		clear(f.pruned)
	case trees.Entered, trees.Evaluated:
		if last := len(f.searched) - 1; last >= 0 {
			f.searched[last] = append(f.searched[last], e.Move)
			f.position.Play(e.Move)
		}
		f.deepest, f.searched = max(f.deepest, len(f.searched)), append(f.searched, nil)
		f.note(true)
	case trees.BackedUp:
		f.searched = f.searched[:len(f.searched)-1]
		f.position.Undo()
	case trees.CutOff:
		f.cutOff()
	case trees.Given, trees.Expanded:
		var way []games.Move
		if e.Node >= 0 {
			way = append(slices.Clip(f.sampled[e.Node]), e.Move)
		}
		f.current, f.sampled = len(f.sampled), append(f.sampled, way)
		f.noteAfter(way, true)
	case trees.Selected:
		f.current = e.Node
	case trees.Simulated:
		f.noteAfter(slices.Concat(f.sampled[f.current], e.Moves), false)
	}
}

func (f *treeFollower) note(entered bool) {
	if label := f.node.Label(); entered && !f.seen[label] {
		f.seen[label], f.visited = true, append(f.visited, label)
	}
	if f.position.Over() {
		first, _ := f.node.Leaves()
		f.evaluated[first] = true
	}
}

func (f *treeFollower) noteAfter(moves []games.Move, entered bool) {
	for _, move := range moves {
		f.position.Play(move)
	}
	f.note(entered)
	for range moves {
		f.position.Undo()
	}
}

func (f *treeFollower) cutOff() {
	searched := f.searched[len(f.searched)-1]
	slices.Sort(searched)
	for _, move := range f.position.Moves(nil) {
		if _, found := slices.BinarySearch(searched, move); found {
			continue
		}
		f.position.Play(move)
		f.skipped = append(f.skipped, f.node.Label())
		first, count := f.node.Leaves()
		for leaf := first; leaf < first+count; leaf++ {
			f.pruned[leaf] = true
		}
		f.position.Undo()
	}
}

func (f *treeFollower) coverage() *coverage {
	c := &coverage{Visited: f.visited, EvaluatedLeaves: []int{}, PrunedLeaves: []int{}, prunedNames: f.skipped}
	for leaf := range f.evaluated {
		c.EvaluatedLeaves = append(c.EvaluatedLeaves, leaf)
	}
	for leaf := range f.pruned {
		if !f.evaluated[leaf] {
			c.PrunedLeaves = append(c.PrunedLeaves, leaf)
		}
	}
	slices.Sort(c.EvaluatedLeaves)
	slices.Sort(c.PrunedLeaves)
	return c
}
