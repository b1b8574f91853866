package whatif

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

// Worth is what one root move is truly worth, to the depth of a search.
type Worth struct {
	Value float64
	// Line starts with the move. Through a chance node it follows the likeliest
	// outcome.
	Line []games.Move
	// Features are those at the end of Line or, if Averaged, their mean over all the
	// leaves that best play can lead to. Either way, with no curve, they and the
	// weights add up to Value.
	Features []float64
	Averaged bool
	// Winner, if anybody, can force a win after the move. Distance is how soon, in
	// units of depth from the root.
	Winner   games.Outcome
	Distance int
}

// Exact searches one root move with nothing to prune against, so that its value
// is no bound. The setup's search must be [Repeatable].
func Exact(ctx context.Context, s setup.Setup, move games.Move) (Worth, error) {
	root, options := s.Position(), s.Options()
	switch role := trees.Roles(options.Algorithm, root)[root.Turn()]; {
	case !Repeatable(s):
		return Worth{}, errors.New("only a search to a fixed depth gives exact values")
	case root.Turn() == games.Chance || role == trees.Average || !slices.Contains(games.LegalMoves(root), move):
		return Worth{}, errors.New("that is not a move that a player can choose here")
	}
	// A table hit has no leaf beneath it to take features from.
	options.Only, options.Table, options.Deepen = []games.Move{move}, false, false
	follower := featureFollower{position: s.Position(), count: len(s.Game().Features), roles: trees.Roles(options.Algorithm, root)}
	result, err := search(ctx, root, options, trees.Watch{Observe: follower.observe})
	if err != nil {
		return Worth{}, err
	}
	worth := Worth{Value: result.Value.Number, Line: result.Line, Features: follower.path[0].features, Averaged: follower.path[0].averaged}
	return worth, worth.prove(ctx, root, options)
}

// prove looks for a forced end.
func (w *Worth) prove(ctx context.Context, root games.Position, options trees.Options) error {
	options.Algorithm, options.Proof, options.Order, options.Ties = trees.AlphaBeta, true, trees.OrderHeuristic, trees.TiesPrune
	if options.Depth == 0 {
		options.Depth = trees.MaxDepth
	}
	proof, err := search(ctx, root, options, trees.Watch{})
	if err != nil || proof.Value.Number == 0 {
		return err
	}
	winner, side := games.MaxWon, trees.Maximise
	if proof.Value.Number < 0 {
		winner, side = games.MinWon, trees.Minimise
	}
	// A win that needs the dice on its side is not forced.
	if !root.Traits().HasChance || trees.Roles(trees.AlphaBeta, root)[games.Chance] != side {
		w.Winner, w.Distance = winner, options.Depth+1-int(math.Abs(proof.Value.Number))
	}
	return nil
}

// featureFollower backs features up the tree as the search backs values up.
type featureFollower struct {
	position games.Position
	count    int
	roles    [3]trees.Role
	// path[:depth] are the open nodes; those beyond are kept for their buffers.
	path  []followed
	depth int
}

type followed struct {
	features []float64
	averaged bool
	// odds are those of the children still to come, if the node averages.
	odds []float64
}

func (f *featureFollower) observe(e *trees.Event) {
	switch e.Kind {
	case trees.Entered, trees.Evaluated:
		if f.depth > 0 {
			f.position.Play(e.Move)
		}
		if f.depth++; f.depth > len(f.path) {
			f.path = append(f.path, followed{features: make([]float64, f.count)})
		}
		node := &f.path[f.depth-1]
		clear(node.features)
		if node.averaged, node.odds = false, nil; e.Kind == trees.Evaluated {
			f.position.Measure(games.AllFeatures(f.count), node.features)
		} else if f.roles[f.position.Turn()] == trees.Average {
			_, node.odds = trees.Outcomes(f.position, nil, nil)
		}
	case trees.BackedUp:
		f.position.Undo()
		f.depth--
		f.path[f.depth-1].take(&f.path[f.depth], e.Flag)
	}
}

func (n *followed) take(child *followed, best bool) {
	if len(n.odds) == 0 {
		if best {
			copy(n.features, child.features)
			n.averaged = child.averaged
		}
		return
	}
	if odds := n.odds[0]; odds > 0 {
		for i, feature := range child.features {
			n.features[i] += odds * feature
		}
		n.averaged = n.averaged || child.averaged || odds < 1
	}
	n.odds = n.odds[1:]
}
