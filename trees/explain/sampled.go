package explain

import (
	"fmt"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// scoreDecimals suits numbers between 0 and about 3, such as UCB1's.
const scoreDecimals Decimals = 2

// Scaling says how the rewards of a frame of MCTS become numbers from 0 to 1.
func Scaling(f *trace.Frame) string {
	n := newNarrator(f)
	low, high := Number(f.Scale.Low), Number(f.Scale.High)
	switch {
	case !n.traits.Scored:
		return "a win counts 1, a draw ½, a loss 0"
	case f.Scale.High <= f.Scale.Low:
		return "until two different scores are seen, any counts ½"
	case n.traits.LowScore == n.traits.HighScore:
		return fmt.Sprintf("scores are scaled by those seen so far: %s is 0, %s is 1", low, high)
	}
	return fmt.Sprintf("values are scaled for MAX: %s is 0, %s is 1", low, high)
}

func (n narrator) begin() Explanation {
	if !n.Sampled {
		return say("Starting", "The search is starting.")
	}
	known := pick(n.Root.Visits > 0, fmt.Sprintf("MCTS takes up a tree that already has %s.", Counted(n.Root.Visits, "visit")), "MCTS starts with only the root.")
	return say("Start", known, "Each iteration selects a path, expands one new node, simulates a game from it, and backs the result up.", capital(Scaling(n.Frame))+".")
}

func (n narrator) selection() Explanation {
	node, parent := n.At, n.At.Parent
	if parent == nil {
		untried := len(node.Children()) - len(node.ByVisits())
		switch {
		case node.Over():
			return say("Select", "The game is over at the root, so there is nothing to select.")
		case node.Role() == trees.Average:
			return say("Select", "Chance moves at the root, and it draws an outcome that is not in the tree yet. So selection stops here.")
		}
		return say("Select", fmt.Sprintf("Selection starts at %s, where %s still has %s.", n.it(node), node.Mover(), Counted(untried, "untried move")),
			"Untried moves come before any UCB1 score, so it stops here.")
	}
	if parent.Role() == trees.Average {
		return say("Select", fmt.Sprintf("Chance does not choose: an outcome is drawn at random, and it is %s (probability %s).", n.name(node), Probability(node.Odds)), "The search goes there.")
	}
	candidates := parent.Candidates()
	if len(candidates) == 1 {
		return say("Select", fmt.Sprintf("%s is the only move that %s has %s, so the search goes there.", n.name(node), parent.Mover(), pick(parent.Parent == nil || n.Written(), n.at(parent), "there")))
	}
	chosen, next := candidates[0], candidates[1]
	if chosen.Node != node {
		chosen, next = next, chosen // scores that differ only by rounding
	}
	d := scoreDecimals.Telling(chosen.Score(), next.Score())
	highest := fmt.Sprintf("For %s, %s has the highest UCB1: mean %s + explore %s = %s.", parent.Mover(), n.name(node), d.Number(chosen.Mean), d.Number(chosen.Explore), d.Number(chosen.Score()))
	return say("Select", highest, n.whyAhead(chosen, next, d))
}

func (n narrator) whyAhead(chosen, next trace.Candidate, d Decimals) string {
	rival := fmt.Sprintf("%s (%s)", n.name(next.Node), d.Number(next.Score()))
	visits := fmt.Sprintf("%s against %s", Counted(chosen.Visits, "visit"), Count(next.Visits))
	switch asGood := trees.Tied(chosen.Mean, next.Mean); {
	case trees.Tied(chosen.Score(), next.Score()):
		return fmt.Sprintf("It ties with %s, and wins by having been tried first.", rival)
	case asGood:
		return fmt.Sprintf("It has done as well as %s, and has been tried less: %s.", rival, visits)
	case chosen.Mean < next.Mean:
		return fmt.Sprintf("It has done worse than %s, but has been tried less: %s. This is exploring.", rival, visits)
	case chosen.Visits > next.Visits:
		return fmt.Sprintf("It has been tried more than %s, but has done so much better that it stays ahead. This is exploiting.", rival)
	}
	return fmt.Sprintf("It has done better than %s, and has been tried no more.", rival)
}

func (n narrator) expansion() Explanation {
	node, parent := n.At, n.At.Parent
	added := "It joins the tree as a new node, with no visits yet."
	if parent.Role() == trees.Average {
		return say("Expand", fmt.Sprintf("Chance draws %s (probability %s), which has not come up here before.", n.name(node), Probability(node.Odds)), added)
	}
	left := len(parent.Children()) - len(parent.ByVisits()) - 1
	rest := pick(left == 0, "That was the last untried move there: from now on UCB1 chooses.", fmt.Sprintf("That leaves %s there.", Counted(left, "untried move")))
	if n.Written() {
		return say("Expand", fmt.Sprintf("%s has not tried %s yet.", parent.Mover(), n.name(node)), added, rest)
	}
	return say("Expand", fmt.Sprintf("%s has not tried %s yet.", capital(parent.Mover()), node.Doing()), added, rest)
}

func (n narrator) simulation() Explanation {
	node := n.At
	if tallied, ok := n.Root.Position().(games.Tallied); ok && n.Iteration <= len(tallied.Results()) {
		return say("Simulate", fmt.Sprintf("The rollout from %s is not played here: its result is given, as number %d in the list.", n.name(node), n.Iteration),
			fmt.Sprintf("It is worth %s to MAX, and so %s to MIN.", Number(n.Reward), Number(1-n.Reward)))
	}
	end := node.Position().Clone()
	for _, move := range n.Rollout {
		end.Play(move)
	}
	style := map[trees.Rollout]string{trees.RolloutHeuristic: "mostly by the game's rule of thumb", trees.RolloutEval: "mostly by the evaluation"}[n.options.Rollout]
	played := fmt.Sprintf("From %s, a rollout plays %s %s", pick(n.Written(), n.name(node), "the new node"), Counted(len(n.Rollout), "move"), pick(style == "", "at random", style))
	switch {
	case len(n.Rollout) == 0 && n.Written():
		played = n.name(node) + " is a leaf, so there is nothing to play out."
	case len(n.Rollout) == 0 && end.Over():
		played = "There is nothing to play out, for the game is over" + ending(end) + "."
	case len(n.Rollout) == 0:
		played = fmt.Sprintf("There is nothing to play out: this is already the horizon, %s from the root.", n.depth(n.options.Horizon))
	case n.Written():
		played += ", down to a leaf."
	case end.Over():
		played += ", until the game ends" + ending(end) + "."
	default:
		played += fmt.Sprintf(", up to the horizon of %s.", n.depth(n.options.Horizon))
	}
	if n.traits.Scored {
		return say("Simulate", played, fmt.Sprintf("The reward is %s, %s.", pick(n.Written(), "its value", "the score"), Number(end.Score())), pick(len(n.Rollout) > 0, "The moves are then forgotten.", ""))
	}
	return say("Simulate", played, fmt.Sprintf("That counts %s for %s and %s for %s.",
		half(n.Scale.For(trees.Maximise, n.Reward)), n.traits.MaxName, half(n.Scale.For(trees.Minimise, n.Reward)), n.traits.MinName))
}

func half(x float64) string { return pick(x == 0.5, "½", Number(x)) }

func (n narrator) credit() Explanation {
	path := n.At.Ancestry()
	if len(path) == 1 {
		return say("Back up", fmt.Sprintf("Only the root is on the path. It now has %s.", Counted(n.Root.Visits, "visit")))
	}
	first := path[1]
	each := fmt.Sprintf("Each of the %d nodes on the path gains a visit and the result, counted for the player who chose it.", len(path))
	return say("Back up", each, fmt.Sprintf("%s now has %s.", n.name(first), n.record(first)), n.lead())
}

// record words a node's statistics.
func (n narrator) record(node *trace.Node) string {
	if n.traits.Scored && n.Scale != (trees.Scale{High: 1}) {
		return fmt.Sprintf("%s and a mean of %s, which scales to %s for %s", Counted(node.Visits, "visit"),
			scoreDecimals.Number(node.Value.Number), scoreDecimals.Number(node.Won()/float64(node.Visits)), n.side(node.Side()))
	}
	return fmt.Sprintf("%s, with %s won for %s", Counted(node.Visits, "visit"), scoreDecimals.Number(node.Won()), n.side(node.Side()))
}

func (n narrator) lead() string {
	if next, ok := n.Trace.NextMark(n.Step - 1); ok && next == n.Step {
		return "That makes it the new best move."
	}
	return ""
}

func (n narrator) sampledAnswer(result trees.Result) Explanation {
	after := "After " + Counted(result.Iterations, "iteration")
	if n.options.Threads > 1 {
		after += fmt.Sprintf(" in %d trees (the first is shown)", n.options.Threads)
	}
	if !result.HasBest {
		return say("Done", fmt.Sprintf("%s the mean reward is %s.", after, scoreDecimals.Number(result.Value.Number)), "Nobody chooses at the root, so there is no best move.")
	}
	best := n.Find([]games.Move{result.Best})
	if n.options.Threads > 1 || !n.Sampled || best.Parent == nil {
		return say("Done", fmt.Sprintf("%s, the most visited move is %s.", after, n.Root.Position().MoveName(result.Best)))
	}
	return say("Done", fmt.Sprintf("%s, MCTS answers with the most visited move: %s. It has %s.", after, n.name(best), n.record(best)), "That is an estimate, not a proof.")
}
