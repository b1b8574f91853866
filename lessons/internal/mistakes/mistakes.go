// Package mistakes is the catalogue of classic mistakes in game-tree search.
// Each can be explained, shown as pseudocode, and run on any position, so that
// a wrong answer can be matched with the mistake that gives it.
package mistakes

import (
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// Name is a mistake's short name, as lessons and JSON write it.
type Name string

// The classic mistakes.
const (
	DepthPerPly          Name = "depth-per-ply"
	DepthOffByOne        Name = "depth-off-by-one"
	SecondGhostMaximises Name = "second-ghost-maximises"
	RootAlphaNotRaised   Name = "root-alpha-not-raised"
	BoundsNotPassedDown  Name = "bounds-not-passed-down"
	SharedBounds         Name = "shared-bounds"
	SwappedCutoff        Name = "swapped-cutoff"
	OtherTieRule         Name = "other-tie-rule"
	NoPruning            Name = "no-pruning"
	BoundAsTie           Name = "bound-as-tie"
	ZeroInitialValue     Name = "zero-initial-value"
	TerminalNotChecked   Name = "terminal-not-checked"
	IntegerDivision      Name = "integer-division"
	MinForChance         Name = "min-for-chance"
	MaxMinSwapped        Name = "max-min-swapped"
	BoundAsValue         Name = "bound-as-value"
	UnweightedAverage    Name = "unweighted-average"
)

// Mistake is one way to get a search wrong.
type Mistake struct {
	Name Name
	// Title says it in a few words, as they stand in mid-sentence.
	Title string
	// Explanation says what goes wrong, and Fix what to do about it.
	Explanation, Fix string
	// Code is a few lines of pseudocode, of which Code[Faulty] is at fault and
	// should read as Repair.
	Code   []string
	Faulty int
	Repair string
	// Algorithms are the searches in which it can be made.
	Algorithms []trees.Algorithm

	// forms are the ways in which people make it, the commonest first.
	forms []flaw
}

// All lists the catalogue.
func All() []Mistake { return slices.Clone(catalogue) }

// For lists the mistakes that can be made in an algorithm.
func For(algorithm trees.Algorithm) []Mistake {
	return slices.DeleteFunc(All(), func(m Mistake) bool { return !slices.Contains(m.Algorithms, algorithm) })
}

// Find looks a mistake up by its name.
func Find(name Name) (Mistake, bool) {
	for _, m := range catalogue {
		if m.Name == name {
			return m, true
		}
	}
	return Mistake{}, false
}

// Search runs the search with this mistake in it, in its commonest form. Of the
// options it heeds Algorithm, Weights, Depth, Ties and Fail.
func (m Mistake) Search(root games.Position, options trees.Options) (Run, error) {
	return m.SearchForm(0, root, options)
}

// Forms counts the ways of making the mistake: a depth can be off by one in
// either direction, for example.
func (m Mistake) Forms() int { return len(m.forms) }

// SearchForm is Search for a form from 0 to Forms()-1.
func (m Mistake) SearchForm(form int, root games.Position, options trees.Options) (Run, error) {
	switch m.Name {
	case OtherTieRule:
		if options.Ties == trees.TiesKeep {
			options.Ties = trees.TiesPrune
		} else {
			options.Ties = trees.TiesKeep
		}
		return Right(root, options)
	case BoundAsValue:
		run, err := Right(root, options)
		for i := range run.Visits {
			run.Visits[i].Value.Bound = trees.Exact
		}
		return run, err
	}
	return m.forms[form].search(root, options)
}
