package task

import (
	"context"
	"errors"
	"fmt"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/setup"
)

// Plays is the goal that the search plays the named move, and not merely because
// it is the first of several that tie.
func Plays(move string) Goal {
	return Goal{Until: "the best move is " + move, Check: func(s setup.Setup) (bool, string, error) {
		root := s.Position()
		wanted, err := root.ParseMove(move)
		if err != nil {
			return false, "", err
		}
		if s.Options().Algorithm.Prunes() { // a tie can be told from a bound only if ties are kept
			if s, err = s.With("ties", string(trees.TiesKeep)); err != nil {
				return false, "", err
			}
			if s, err = s.With("fail", string(trees.FailSoft)); err != nil {
				return false, "", err
			}
		}
		result, err := s.Search(context.Background(), trees.Watch{})
		if err != nil {
			return false, "", err
		}
		if !result.HasBest {
			return false, "", errors.New("the search has no move to choose here")
		}
		best := root.MoveName(result.Best)
		for _, other := range result.Moves {
			if other.Move != result.Best && trees.Tied(other.Value.Number, result.Value.Number) && (other.Move == wanted || result.Best == wanted) {
				return false, fmt.Sprintf("%s and %s tie at %s. Make %s strictly the best.", best, root.MoveName(other.Move), explain.Number(result.Value.Number), move), nil
			}
		}
		return result.Best == wanted, fmt.Sprintf("The best move is %s%s, worth %s.", either(result.Best == wanted, "now ", ""), best, explain.Number(result.Value.Number)), nil
	}}
}
