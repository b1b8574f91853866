package textbook

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// place is a line and a column of the text.
type place struct{ line, column int32 }

func (p place) errorf(format string, args ...any) error {
	return plaintext.Errorf(int(p.line), int(p.column), format, args...)
}

// placeIn is the place of the byte at offset in a line.
func placeIn(line plaintext.Line, offset int) place {
	return place{int32(line.Number), int32(utf8.RuneCountInString(line.Text[:offset]) + 1)}
}

// item is a node as it was written, in any spelling.
type item struct {
	place
	label, move string
	// word is a bare name that stands for a node; target is that node, once found.
	word     string
	target   *item
	children []*item
	value    float64
	odds     odds
	wins     float64
	visits   int32
	// size and height are set by measure.
	size, height int32
	kind         games.Turn
	outcome      games.Outcome
	// bracket opened the list of children; it is 0 where there is no list.
	bracket                              byte
	hasKind, hasValue, hasOdds, hasTally bool
	// quoted is set if word was in quotes, and spaced if the kind stood apart
	// from its bracket.
	quoted, spaced bool
}

// node gives the item that this one stands for.
func (it *item) node() *item {
	if it.target != nil {
		return it.target
	}
	return it
}

// anonymous reports whether nothing was written about the item but its value
// or its children.
func (it *item) anonymous() bool {
	return it.label == "" && it.move == "" && !it.hasKind && !it.hasOdds && !it.hasTally && it.outcome == 0
}

func (it *item) isNumber() bool { return it.anonymous() && it.hasValue && it.bracket == 0 }
func (it *item) isList() bool   { return it.anonymous() && !it.hasValue && it.bracket != 0 }
func (it *item) isWord() bool   { return it.anonymous() && it.word != "" }

func (it *item) isDictionary() bool {
	return it.isList() && it.bracket == '{' && len(it.children) > 0 &&
		!slices.ContainsFunc(it.children, func(entry *item) bool { return entry.label == "" })
}

// walk visits an item and those written inside it, parents first.
func (it *item) walk(visit func(*item) error) error {
	if err := visit(it); err != nil {
		return err
	}
	for _, child := range it.children {
		if err := child.walk(visit); err != nil {
			return err
		}
	}
	return nil
}

func (it *item) setKind(kind games.Turn, at place) error {
	if it.hasKind && it.kind != kind {
		return at.errorf("this node is given two kinds, %s and %s", it.kind, kind)
	}
	it.kind, it.hasKind = kind, true
	return nil
}

// kindOf reads a word that names a kind of node.
func kindOf(word string) (games.Turn, bool) {
	switch strings.ToLower(word) {
	case "max", "maximizer", "maximiser", "▲", "△":
		return games.Max, true
	case "min", "minimizer", "minimiser", "▼", "▽":
		return games.Min, true
	case "chance", "exp", "expect", "expectation", "avg", "average", "random", "○":
		return games.Chance, true
	}
	return 0, false
}

// outcomeOf reads a word that marks a leaf as won or lost.
func outcomeOf(word string) games.Outcome {
	switch strings.ToLower(word) {
	case "won":
		return games.MaxWon
	case "lost":
		return games.MinWon
	}
	return games.NoWinner
}

// tidyName makes a label or a move's name fit to show on one line.
func tidyName(name string) string {
	return strings.TrimSpace(plaintext.Safe(strings.ReplaceAll(plaintext.Clean(name), "\n", " ")))
}

// document is a tree as it was written, with what its text said beside it.
type document struct {
	root *item
	// agents is 0 unless depth is counted in rounds.
	agents int
	// agent moves first: 0 is MAX, and the MIN layers follow.
	agent    int
	hasAgent bool
	wins     winsOf
	results  []float64
	// tallied is set if some node has wins and visits.
	tallied bool
	// strays is set once a state outside the graph has been noted.
	strays   bool
	notes    []string
	defaults games.Options
}

func (d *document) isHandout() bool { return d.tallied || len(d.results) > 0 }

const mostNotes = 12

// notef adds a note once, and only while there are few enough to read.
func (d *document) notef(format string, args ...any) {
	if len(d.notes) >= mostNotes {
		return
	}
	if note := fmt.Sprintf(format, args...); !slices.Contains(d.notes, note) {
		d.notes = append(d.notes, note)
	}
}

func (d *document) noteTitle(line plaintext.Line) {
	if len(d.notes) < mostNotes {
		d.notef("skipped line %d as a title: %s", line.Number, plaintext.Quote(strings.TrimSpace(line.Text)))
	}
}

func tooDeep(at place) error {
	return at.errorf("the tree is nested deeper than the limit of %d levels", maxLevels)
}

func tooBig(at place) error {
	return at.errorf("the tree has more nodes than the limit of %d", maxNodes)
}
