package picture

import (
	"fmt"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

const (
	// MaxNodes is the most nodes that a picture of a search has.
	MaxNodes = 1000
	// gameNodes is about as many nodes of a game's tree as a page can show.
	gameNodes = 40
)

// Options says how a step is drawn.
type Options struct {
	// HideUnread leaves out the values that the search has not read.
	HideUnread bool
	// Bare leaves out the caption and the legend.
	Bare bool
	// Nodes is about how many nodes to draw, before the rest are folded. With 0
	// it is MaxNodes for a written tree, and a page's worth for a game.
	Nodes int
}

// Of draws the tree as it stands in a frame.
func Of(f *trace.Frame, options Options) *Picture {
	p := newArtist(f, options).picture()
	if !options.Bare {
		said := explain.Step(f)
		step := "step " + explain.Count(f.Step+1)
		if f.Trace.Complete() {
			step += " of " + explain.Count(f.Trace.Steps())
		}
		p.Legend, p.Caption = true, []string{strings.Join(append(f.Trace.Setup().Summary(), step), " · "), said.Title + ": " + said.Text}
	}
	return p
}

// Blank draws a written tree as an exercise sets it: names, kinds, probabilities,
// written values and given MCTS counts, with nothing that the search finds.
func Blank(t *trace.Trace) *Picture {
	a := newArtist(t.Frame(0), Options{})
	a.blank = true
	return a.picture()
}

// artist turns a frame's nodes into a picture's.
type artist struct {
	*trace.Frame
	options   Options
	blank     bool
	evaluator games.Evaluator
	// best is the best line, and vital that and the path to the search's node.
	best, vital map[*trace.Node]bool
	folded      bool
	// static is set once an inner node's written value has been drawn.
	static bool
	// These are set once a node's wins are not its chooser's, or not the root's side's.
	notChoosers, notRoots bool
}

func newArtist(f *trace.Frame, options Options) *artist {
	if options.Nodes == 0 && !f.Written() {
		options.Nodes = gameNodes
	} else if options.Nodes <= 0 || options.Nodes > MaxNodes {
		options.Nodes = MaxNodes
	}
	a := &artist{Frame: f, options: options, best: map[*trace.Node]bool{}, vital: map[*trace.Node]bool{}}
	a.evaluator = games.NewEvaluator(f.Trace.Setup().Options().Weights)
	line := explain.BestLine(f.Root)
	if result, _ := f.Trace.Result(); f.Kind == trace.Finish && result.Check != nil && result.HasBest {
		// The hybrid's answer need not be the choice of its alpha-beta.
		line = f.Find([]games.Move{result.Best}).Ancestry()[1:]
	}
	for _, node := range line {
		a.best[node], a.vital[node] = true, true
	}
	for _, node := range f.At.Ancestry() {
		a.vital[node] = true
	}
	if f.Child != nil {
		a.vital[f.Child] = true
	}
	return a
}

func (a *artist) picture() *Picture {
	traits := a.Trace.Setup().Traits()
	p := &Picture{Root: a.tree(), sides: [2]string{traits.MaxName, traits.MinName}, unfinished: a.Kind != trace.Finish}
	if p.Folded = a.folded; a.static {
		p.remarks = append(p.remarks, "(n) static value")
	}
	if a.Sampled {
		p.remarks = append(p.remarks, a.whoseWins(traits))
	}
	return p
}

// whoseWins words the rule that the counts drawn so far have all followed.
func (a *artist) whoseWins(traits games.Traits) string {
	names := [...]string{trees.Maximise: traits.MaxName, trees.Minimise: traits.MinName}
	own := names[a.Root.Side()]
	switch {
	case !a.notChoosers:
		return "wins/visits: of the player who chose the node; at the root, of " + own
	case !a.notRoots:
		return "wins/visits: of " + own
	}
	return "wins/visits: of the player to move"
}

func (a *artist) node(n *trace.Node, decimals explain.Decimals) *Node {
	drawn := &Node{Name: shortened(n.Name()), index: n.Index}
	drawn.Shape = [...]Shape{trees.Maximise: Max, trees.Minimise: Min, trees.Average: Chance}[n.Role()]
	if _, evaluated := n.Leaf(); n.Over() || evaluated && !a.Written() {
		drawn.Shape = Leaf
	}
	if n.Parent != nil && n.MoveName() != n.Name() {
		drawn.Edge = shortened(n.MoveName())
	}
	if n.Parent != nil && n.Parent.Role() == trees.Average {
		drawn.Edge = strings.TrimSpace(drawn.Edge + " " + explain.Probability(n.Odds))
	}
	if !a.blank {
		drawn.Look, drawn.Best, drawn.Current = look(n), a.best[n], n == a.At && a.Kind != trace.Finish
	}
	if a.Sampled {
		a.counts(n, drawn)
	} else if !a.blank {
		a.values(n, drawn, decimals)
	}
	a.writtenValue(n, drawn, decimals)
	return drawn
}

func look(n *trace.Node) Look {
	switch {
	case n.Reached():
		return Plain
	case n.State == trace.Pruned:
		return Pruned
	}
	return Unreached
}

func (a *artist) values(n *trace.Node, drawn *Node, decimals explain.Decimals) {
	_, evaluated := n.Leaf()
	entry, _ := n.TableEntry()
	switch {
	case !n.HasValue:
	case drawn.Shape == Leaf && n.Value.Bound == trees.Exact:
		drawn.Value = decimals.Number(n.Value.Number)
	case n.State == trace.Open && n.Value.Bound == trees.Unproved:
		drawn.Value = decimals.Number(n.Value.Number) + " so far"
	default:
		drawn.Value = decimals.Value(n.Value)
	}
	switch window := n.Window(); {
	case entry.Used:
		drawn.Notes = []string{"from table"}
	case a.Prunes() && n.Reached() && !evaluated:
		d := decimals.Telling(window.Alpha, window.Beta, n.Value.Number)
		drawn.Notes = []string{"α " + d.Number(window.Alpha), "β " + d.Number(window.Beta)}
	}
}

func (a *artist) counts(n *trace.Node, drawn *Node) {
	if !n.Reached() {
		return
	}
	drawn.Value = fmt.Sprintf("%s/%d", explain.Decimals(2).Number(n.Won()), n.Visits)
	if n.Parent != nil {
		a.notChoosers = a.notChoosers || n.Parent.Role() != trees.Average && n.Side() != n.Parent.Role()
		a.notRoots = a.notRoots || n.Side() != a.Root.Side()
	}
	if a.blank || a.Kind != trace.Select || n.Parent == nil || n.Parent != a.At.Parent || n.Parent.Role() == trees.Average {
		return
	}
	candidates := n.Parent.Candidates()
	for _, candidate := range candidates {
		if candidate.Node == n {
			telling := explain.Decimals(2).Telling(candidates[0].Score(), candidates[min(1, len(candidates)-1)].Score())
			drawn.Notes = []string{"UCB1", telling.Number(candidate.Score())}
		}
	}
}

// writtenValue adds the value written at a node that has not shown it.
func (a *artist) writtenValue(n *trace.Node, drawn *Node, decimals explain.Decimals) {
	position := n.Position()
	written, ok := position.(games.Written)
	if !ok || !written.HasValue() {
		return
	}
	value := position.Score()
	if !a.Sampled {
		value = a.Trace.Setup().Options().Curve.Apply(a.evaluator.Value(position))
	}
	_, read := n.Leaf()
	switch hidden := a.options.HideUnread && !read && (!a.Sampled || !n.Reached()); {
	case hidden && drawn.Shape == Leaf:
		drawn.Value = "?"
	case hidden:
	case drawn.Shape == Leaf && drawn.Value == "":
		drawn.Value = decimals.Number(value)
	case drawn.Shape == Leaf && a.Sampled:
		drawn.Notes, drawn.Value = append([]string{drawn.Value}, drawn.Notes...), decimals.Number(value)
	case drawn.Shape != Leaf:
		drawn.Name, a.static = drawn.Name+" ("+decimals.Number(value)+")", true
	}
}

// decimalsFor gives enough places to tell siblings apart.
func (a *artist) decimalsFor(siblings []*trace.Node) explain.Decimals {
	var numbers []float64
	for _, n := range siblings {
		if n.HasValue && !a.Sampled {
			numbers = append(numbers, n.Value.Number)
		}
	}
	if a.Written() {
		return explain.DecimalsFor(numbers...)
	}
	return explain.Decimals(2).Telling(numbers...)
}
