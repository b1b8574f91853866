package explain

import (
	"fmt"
	"math"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/trace"
)

func (n narrator) enter() Explanation {
	node := n.At
	if node.Parent == nil {
		return say("Start", n.opening(), n.task(node), n.window(node))
	}
	return say("Go down", n.arrival(node), n.task(node), n.window(node))
}

func (n narrator) opening() string {
	switch {
	case n.options.Algorithm == trees.Hybrid:
		return fmt.Sprintf("MCTS has made its proposal. Alpha-beta now looks %s ahead for forced wins and losses; all else counts 0.", n.depth(n.Pass.Depth))
	case n.options.Deepens() && n.Pass.Depth > 1:
		return fmt.Sprintf("A new pass starts again from the root, now looking %s ahead.", n.depth(n.Pass.Depth))
	case n.Pass.Depth > 0:
		return fmt.Sprintf("The search starts at %s and looks %s ahead.", n.it(n.Root), n.depth(n.Pass.Depth))
	}
	return fmt.Sprintf("The search starts at %s and goes on to %s.", n.it(n.Root), pick(n.Written(), "the leaves", "the end of the game"))
}

// arrival says how the search got to a node.
func (n narrator) arrival(node *trace.Node) string {
	if node.Parent == nil {
		return ""
	}
	odds := ""
	if node.Parent.Role() == trees.Average {
		odds = " (probability " + Probability(node.Odds) + ")"
	}
	switch {
	case n.Written():
		return fmt.Sprintf("The search goes down to %s%s.", n.name(node), odds)
	case odds != "":
		return fmt.Sprintf("Take the case of %s %s%s.", node.Parent.Mover(), node.Doing(), odds)
	}
	return fmt.Sprintf("%s tries %s.", capital(node.Parent.Mover()), node.Doing())
}

// task says what the search will do with a node's children.
func (n narrator) task(node *trace.Node) string {
	count, mover := len(node.Children()), capital(node.Mover())
	options := Counted(count, n.option(node))
	switch role := node.Role(); {
	case count == 1:
		return fmt.Sprintf("%s has only one %s, so its value will be passed up.", mover, n.option(node))
	case role == trees.Average && node.Turn() == games.Chance:
		return fmt.Sprintf("Chance moves here, so the value is the average of %s, each weighted by its probability.", options)
	case role == trees.Average:
		return fmt.Sprintf("%s has %s. Expectimax does not expect best play: it averages them, %s.",
			mover, options, pick(evenOdds(node), "all equally likely", "each weighted by how likely it is"))
	case node.Turn() == games.Chance:
		return fmt.Sprintf("Chance has %s, but this search cannot average: chance plays as MIN, and takes the lowest.", options)
	case n.Written():
		return fmt.Sprintf("%s moves here, and wants the %s of its %s.", mover, pick(role == trees.Maximise, "highest", "lowest"), options)
	default:
		return fmt.Sprintf("%s has %s, and wants the %s value.", mover, options, pick(role == trees.Maximise, "highest", "lowest"))
	}
}

func evenOdds(node *trace.Node) bool {
	children := node.Children()
	for _, child := range children {
		if !trees.Tied(child.Odds, children[0].Odds) {
			return false
		}
	}
	return true
}

// window says what the bounds that came down mean for a node.
func (n narrator) window(node *trace.Node) string {
	if !n.Prunes() {
		return ""
	}
	w := node.EntryWindow()
	d := DecimalsFor(w.Alpha, w.Beta)
	alpha, beta := d.Number(w.Alpha), d.Number(w.Beta)
	keep := n.options.Ties == trees.TiesKeep
	var span string
	switch noAlpha, noBeta := math.IsInf(w.Alpha, -1), math.IsInf(w.Beta, 1); {
	case noAlpha && noBeta:
		return "Neither side is sure of anything yet: α = -∞, β = +∞."
	case noBeta:
		span = pick(keep, "of "+alpha+" or more", "above "+alpha)
	case noAlpha:
		span = pick(keep, "of "+beta+" or less", "below "+beta)
	default:
		span = pick(keep, "from "+alpha+" to "+beta, "between "+alpha+" and "+beta)
	}
	return fmt.Sprintf("It inherits α = %s and β = %s: only a value %s can matter.", alpha, beta, span)
}

// leaf says why the search stops at a node, and what it is worth.
func (n narrator) leaf(node *trace.Node) string {
	reason, _ := node.Leaf()
	value := Number(node.Value.Number)
	var why string
	switch {
	case reason == trees.Unlikely:
		why = fmt.Sprintf("The chance of getting here is only %s, under the limit of %g, so the search stops.", Number(node.Reach()), n.options.MinProbability)
	case reason == trees.DepthSpent:
		why = fmt.Sprintf("That uses up the depth of %s, so the search looks no further.", n.depth(n.Pass.Depth))
	case n.Written():
		why = "It is a leaf, so there is nothing to search."
	default:
		why = "The game is over" + ending(node.Position()) + "."
	}
	if n.options.Algorithm == trees.Hybrid {
		return why + pick(node.Value.Number == 0, " Nobody has won, so it counts 0.", " It counts "+value+": the sooner a win comes, the further from 0.")
	}
	return why + " " + n.evaluation(node)
}

func ending(p games.Position) string {
	if narrated, ok := p.(games.Narrated); ok {
		return ": " + narrated.Ending()
	}
	return ""
}

func (n narrator) evaluation(node *trace.Node) string {
	value := Number(node.Value.Number)
	var counted []games.Term
	var largest games.Term
	sum := 0.0
	for _, term := range n.Trace.Setup().Game().Terms(node.Position(), n.options.Weights) {
		if term.Weight != 0 {
			counted = append(counted, term)
		}
		if sum += term.Product(); math.Abs(term.Product()) > math.Abs(largest.Product()) {
			largest = term
		}
	}
	switch plain := len(counted) == 1 && counted[0].Weight == 1; {
	case n.options.Curve != trees.CurveNone:
		return fmt.Sprintf("Its value of %s is bent by the curve to %s.", Number(sum), value)
	case plain && n.Written():
		return "Its value is " + value + "."
	case plain:
		return fmt.Sprintf("Its value is its %s: %s.", counted[0].Name, value)
	case largest.Product() == 0:
		return "The evaluation gives " + value + "."
	}
	return fmt.Sprintf("The evaluation gives %s; its largest term is %s, %s × %s.", value, largest.Name, Number(largest.Measured), Number(largest.Weight))
}

func (n narrator) sort() Explanation {
	node := n.At
	children := node.Children()
	var sentences []string
	if node.Promoted() {
		source := pick(node.Parent == nil, "in the last pass", "when this position was last searched")
		sentences = append(sentences, fmt.Sprintf("%s was best %s, so it goes first.", children[0].Name(), source))
	}
	switch {
	case children[0].HasKey:
		var keys []string
		for _, child := range children[:min(len(children), 4)] {
			keys = append(keys, fmt.Sprintf("%s (%s)", child.Name(), Decimals(2).Number(child.Key)))
		}
		keys = append(keys, make([]string, len(children)-len(keys))...)
		sentences = append(sentences, fmt.Sprintf("%s %s: %s.", pick(node.Promoted(), "The rest are sorted", "The moves are sorted"), n.ordering(node), list(keys)))
	case !node.Promoted() || n.options.Algorithm == trees.Hybrid && node.Parent == nil:
		return say("Sort", fmt.Sprintf("The moves are checked in MCTS's order of preference, starting with %s.", children[0].Name()),
			"A later one takes over only if it is proved better.")
	}
	if n.Prunes() && n.options.Order != trees.OrderWorst && n.options.Order != trees.OrderRandom {
		sentences = append(sentences, "The sooner a good move is found, the more can be pruned.")
	}
	return say("Sort", sentences...)
}

func (n narrator) ordering(node *trace.Node) string {
	switch n.options.Order {
	case trees.OrderHeuristic:
		return "by a cheap guess, " + strings.TrimSuffix(n.Trace.Setup().Game().Heuristic, ".")
	case trees.OrderEval:
		return "by the evaluation one move on, best for " + n.chooser(node) + " first"
	case trees.OrderBest:
		return "by their true values, which only an oracle knows, best for " + n.chooser(node) + " first"
	case trees.OrderWorst:
		return "by their true values, which only an oracle knows, worst for " + n.chooser(node) + " first"
	}
	return "by random keys"
}

func (n narrator) probe() Explanation {
	node := n.At
	entry, _ := node.TableEntry()
	window := node.EntryWindow()
	d := DecimalsFor(entry.Value.Number, window.Alpha, window.Beta)
	met := fmt.Sprintf("This position was met before, at step %s (%s), and found to be worth %s.", Count(entry.Twin+1), n.route(entry.TwinPath), worth(entry.Value, d))
	hint := ""
	if n.Prunes() {
		hint = fmt.Sprintf("Its best move then, %s, is tried first.", node.Position().MoveName(entry.Move))
	}
	left := n.Pass.Depth - node.DepthSpent()
	switch {
	case entry.Used && entry.Value.Bound == trees.Exact:
		return say("Table hit", met, "The table's value serves, and nothing below is searched again.")
	case entry.Used:
		limit := pick(entry.Value.Bound == trees.AtMost, "α = "+d.Number(window.Alpha), "β = "+d.Number(window.Beta))
		return say("Table hit", met, fmt.Sprintf("That is only a bound, but against %s it is enough to rule the position out.", limit))
	case n.Pass.Depth > 0 && entry.Depth != left:
		return say("Table: not enough", met, fmt.Sprintf("But that was with %s left, and now it is %d: search again.", n.depth(entry.Depth), left), hint)
	}
	return say("Table: not enough", met, fmt.Sprintf("With α = %s and β = %s that bound settles nothing: search again.", d.Number(window.Alpha), d.Number(window.Beta)), hint)
}

// route names the moves from the root to a node.
func (n narrator) route(path []games.Move) string {
	const most = 4
	if len(path) == 0 {
		return "the root"
	}
	names := MoveNames(n.Trace.Setup().Position(), path)
	if len(names) > most {
		names = append(names[:most-1:most-1], "…")
	}
	return "after " + strings.Join(names, ", ")
}

// MoveNames names a line of moves from p, and leaves p as it was.
func MoveNames(p games.Position, line []games.Move) []string {
	names := make([]string, len(line))
	for i, move := range line {
		names[i] = p.MoveName(move)
		p.Play(move)
	}
	for range line {
		p.Undo()
	}
	return names
}
