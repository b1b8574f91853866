package explain

import (
	"fmt"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

// scoreDecimals suits numbers between 0 and about 3, such as UCB1's.
const scoreDecimals Decimals = 2

// scaling says how the rewards of a frame of MCTS become numbers from 0 to 1.
func scaling(f *trace.Frame) string {
	n := newNarrator(f)
	low, high := Number(f.Scale.Low), Number(f.Scale.High)
	switch {
	case !n.traits.Scored:
		return "a win counts 1, a draw ½, a loss 0"
	case f.Scale.High <= f.Scale.Low:
		return "until two different scores are seen, any counts ½"
	case n.countsWins():
		return "a win for MAX counts 1, a draw ½, a loss 0"
	case n.traits.LowScore == n.traits.HighScore:
		return fmt.Sprintf("scores are scaled by those seen so far: %s is 0, %s is 1", low, high)
	}
	return fmt.Sprintf("values are scaled for MAX: %s is 0, %s is 1", low, high)
}

// countsWins reports whether rewards are wins, as in a game that has a winner or
// on a handout, and not scores.
func (n narrator) countsWins() bool {
	return !n.traits.Scored || n.Written() && n.Scale == trees.Scale{High: 1}
}

func (n narrator) begin() Explanation {
	if !n.Sampled {
		return say("Starting", "The search is starting.")
	}
	known := pick(n.Root.Visits > 0, fmt.Sprintf("MCTS takes up a tree that already has %s.", Counted(n.Root.Visits, "visit")), "MCTS starts with only the root.")
	if n.options.Algorithm == trees.Hybrid {
		return say("Start", "The hybrid has two halves: MCTS proposes a move, and then alpha-beta checks it for forced wins and losses.", known).aside(Capital(scaling(n.Frame)) + ".")
	}
	return say("Start", known, "Each iteration selects a path, expands one new node, simulates a game from it, and backs the result up.").aside(Capital(scaling(n.Frame)) + ".")
}

func (n narrator) selection() Explanation {
	node, parent := n.At, n.At.Parent
	if parent == nil {
		untried := len(node.Children()) - len(node.ByVisits())
		switch {
		case node.Over():
			return say("Select", "The game is over at the root, so there is nothing to select.")
		case node.Role() == trees.Average:
			return say("Select", "Chance moves at the root, and draws an outcome that is not in the tree yet. So selection stops here.")
		}
		return say("Select", fmt.Sprintf("Selection starts at %s, where %s has %s.", n.it(node), n.chooser(node), Counted(untried, "untried move")),
			"Every move is tried once before UCB1 chooses, so selection stops here.")
	}
	if parent.Role() == trees.Average {
		return say("Select", fmt.Sprintf("Chance does not choose: it draws %s at random%s.", n.name(node), odds(node)), "That is already in the tree, so selection goes there.")
	}
	candidates := parent.Candidates()
	if len(candidates) == 1 {
		return say("Select", fmt.Sprintf("%s has only %s to choose from, so selection goes there.", Capital(n.chooser(parent)), n.name(node)))
	}
	chosen, next := candidates[0], candidates[1]
	if chosen.Node != node {
		chosen, next = next, chosen // scores that differ only by rounding
	}
	d := scoreDecimals.Telling(chosen.Score(), next.Score())
	mean, explore := d.rounded(chosen.Mean), d.rounded(chosen.Explore)
	highest := fmt.Sprintf("For %s, %s has the highest UCB1: mean %s + explore %s %s.", n.chooser(parent), n.name(node),
		d.Number(mean), d.Number(explore), d.equals(mean+explore, d.rounded(chosen.Score())))
	return n.whyAhead(highest, chosen, next, d)
}

func (n narrator) whyAhead(highest string, chosen, next trace.Candidate, d Decimals) Explanation {
	rival := fmt.Sprintf("%s (UCB1 %s)", n.name(next.Node), d.Number(d.rounded(next.Score())))
	visits := fmt.Sprintf("%s against %s", Counted(chosen.Visits, "visit"), Count(next.Visits))
	switch {
	case trees.Tied(chosen.Score(), next.Score()):
		return say("Select", highest, fmt.Sprintf("It ties with %s, and goes first because it was tried first.", rival))
	case trees.Tied(chosen.Mean, next.Mean):
		return say("Select", highest, fmt.Sprintf("It has done as well as %s, and has been tried less: %s.", rival, visits))
	case chosen.Mean < next.Mean:
		return say("Select", highest, fmt.Sprintf("It has done worse than %s, but has been tried less: %s.", rival, visits)).aside("This is exploring.")
	case chosen.Visits > next.Visits:
		return say("Select", highest, fmt.Sprintf("It has been tried more than %s, but its better mean keeps it ahead.", rival)).aside("This is exploiting.")
	}
	return say("Select", highest, fmt.Sprintf("It has done better than %s, in %s visits.", rival, pick(chosen.Visits == next.Visits, "as many", "fewer")))
}

func (n narrator) expansion() Explanation {
	node, parent := n.At, n.At.Parent
	if parent.Role() == trees.Average {
		return say("Expand", fmt.Sprintf("Chance draws %s%s, which has not come up there before, so it joins the tree as a new node.", n.name(node), odds(node)))
	}
	added := say("Expand", fmt.Sprintf("%s has not yet tried %s, so that joins the tree as a new node.", Capital(n.chooser(parent)), pick(n.Written(), n.name(node), node.Doing())))
	where := pick(n.Written() || parent.Parent == nil, n.at(parent), "there")
	switch left := len(parent.Children()) - len(parent.ByVisits()) - 1; {
	case left > 0:
		return added.aside(fmt.Sprintf("That leaves %s %s.", Counted(left, "untried move"), where))
	case len(parent.Children()) > 1:
		return added.aside(fmt.Sprintf("It was the last untried move %s: from now on, UCB1 chooses.", where))
	}
	return added
}

func (n narrator) simulation() Explanation {
	node := n.At
	if tallied, ok := n.Root.Position().(games.Tallied); ok && n.Iteration <= len(tallied.Results()) {
		return say("Simulate", fmt.Sprintf("No rollout is played from %s: its result is given, as number %d in the list.", n.name(node), n.Iteration), n.shares())
	}
	end := node.Position().Clone()
	for _, move := range n.Rollout {
		end.Play(move)
	}
	told := say("Simulate", n.rollout(end), n.reward(end))
	return told.aside(pick(len(n.Rollout) > 0, "The rollout's moves are not kept.", ""))
}

// rollout says how the iteration played on from its node to the position end.
func (n narrator) rollout(end games.Position) string {
	switch {
	case len(n.Rollout) > 0:
	case n.Written():
		return fmt.Sprintf("The tree ends at %s, so there is nothing to play out.", n.name(n.At))
	case end.Over():
		return "There is nothing to play out, for the game is over" + ending(end) + "."
	default:
		return fmt.Sprintf("There is nothing to play out: this is already the horizon, %s from the root.", n.depth(n.options.Horizon))
	}
	style := "at random"
	switch n.options.Rollout {
	case trees.RolloutHeuristic:
		style = "mostly by rule of thumb"
	case trees.RolloutEval:
		style = "mostly by the evaluation"
	}
	// Where a "move" is the unit of depth, it may be more than one of these.
	length := Counted(len(n.Rollout), pick(n.traits.DepthUnit == "move", "ply", "move"))
	played := fmt.Sprintf("From %s, a rollout plays %s %s", pick(n.Written(), n.name(n.At), "the new node"), length, style)
	switch {
	case n.Written():
		return played + ", down to a leaf."
	case end.Over():
		return played + ", until the game ends" + ending(end) + "."
	}
	return fmt.Sprintf("%s, up to the horizon of %s.", played, n.depth(n.options.Horizon))
}

func (n narrator) reward(end games.Position) string {
	switch written, _ := end.(games.Written); {
	case written != nil && !written.HasValue():
		return "No value is written there, so the reward is " + Number(n.Reward) + "."
	case !n.traits.Scored:
		return n.shares()
	case end.Score() != n.Reward:
		return fmt.Sprintf("Its value, %s, is off the scale, so the reward is %s.", Number(end.Score()), Number(n.Reward))
	}
	return fmt.Sprintf("The reward is %s, %s.", pick(n.Written(), "the leaf's value", "the score"), Number(n.Reward))
}

// shares says what the iteration's reward is worth to each side.
func (n narrator) shares() string {
	share := func(role trees.Role) string {
		x := n.Scale.For(role, n.Reward)
		return pick(x == 0.5, "½", Number(x)) + " for " + n.side(role)
	}
	return fmt.Sprintf("That counts %s and %s.", share(trees.Maximise), share(trees.Minimise))
}

func (n narrator) credit() Explanation {
	path := n.At.Ancestry()
	if len(path) == 1 {
		return say("Back up", fmt.Sprintf("Only the root is on the path. It has now had %s.", Counted(n.Root.Visits, "visit")))
	}
	first := path[1]
	each := fmt.Sprintf("%s nodes on the path gain a visit and the result, each %s.", pick(len(path) == 2, "Both", "All "+Count(len(path))),
		pick(slices.ContainsFunc(path, hasOwnRule), "as the handout counts it", "from its chooser's side"))
	return say("Back up", each, fmt.Sprintf("%s has now had %s.", n.name(first), n.record(first)), n.lead())
}

// hasOwnRule reports whether a node shows wins that are not its chooser's.
func hasOwnRule(node *trace.Node) bool {
	return node.Parent != nil && node.Parent.Role() != trees.Average && node.Side() != node.Parent.Role()
}

// record words a node's statistics.
func (n narrator) record(node *trace.Node) string {
	visits, side := Counted(node.Visits, "visit"), n.side(node.Side())
	if !n.countsWins() {
		return fmt.Sprintf("%s, with a mean of %s (scaled, %s for %s)", visits,
			scoreDecimals.Number(node.Value.Number), scoreDecimals.Number(scoreDecimals.rounded(node.Won()/float64(node.Visits))), side)
	}
	wins := scoreDecimals.Number(scoreDecimals.rounded(node.Won()))
	// Only a record of all wins, or of none, cannot hide a draw.
	draws := pick(node.Won() > 0 && node.Won() < float64(node.Visits), " (a draw counts ½)", "")
	return fmt.Sprintf("%s, with %s %s for %s%s", visits, wins, pick(wins == "1", "win", "wins"), side, draws)
}

func (n narrator) lead() string {
	if next, ok := n.Trace.NextMark(n.Step - 1); ok && next == n.Step {
		return "It is the new best move."
	}
	return ""
}

func (n narrator) sampledAnswer(result trees.Result) Explanation {
	after := "After " + Counted(result.Iterations, "iteration")
	if n.options.Threads > 1 {
		after += fmt.Sprintf(" in %d trees (the first is shown)", min(n.options.Threads, result.Iterations))
	}
	if !result.HasBest {
		return say("Done", fmt.Sprintf("%s, the mean reward is %s.", after, scoreDecimals.Number(result.Value.Number)), "Nobody chooses at the root, so there is no best move.")
	}
	best := n.Find([]games.Move{result.Best})
	if n.options.Threads > 1 || !n.Sampled || best.Parent == nil {
		return say("Done", fmt.Sprintf("%s, the most visited move is %s.", after, clip(n.Root.Position().MoveName(result.Best))))
	}
	told := say("Done", fmt.Sprintf("%s, MCTS answers with the most visited move: %s. It has had %s.", after, n.name(best), n.record(best)))
	if ranked := n.Root.ByVisits(); len(ranked) > 1 && ranked[1].Visits == best.Visits {
		why := pick(trees.Tied(ranked[1].Value.Number, best.Value.Number), "and the same mean, but was tried later", "but a worse mean")
		told = say("Done", told.Text, fmt.Sprintf("%s has as many visits %s.", n.name(ranked[1]), why))
	}
	return told.aside("That is an estimate, not a proof.")
}
