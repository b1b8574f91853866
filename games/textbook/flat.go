package textbook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games/plaintext"
)

// isFlat reports whether the root has only leaves below it.
func (d *document) isFlat() bool {
	return !slices.ContainsFunc(d.root.children, func(child *item) bool { return len(child.node().children) > 0 })
}

// suggestBranching tells of the deeper tree that a flat list may stand for.
func (d *document) suggestBranching() {
	count := len(d.root.children)
	if !d.root.isList() || count < 4 || !d.isFlat() {
		return
	}
	for b := 2; b*b <= count; b++ {
		if levels, ok := levelsOf(b, count); ok {
			d.notef("read as one node with %d leaves; --branching %d makes them the leaves of a tree of %d levels", count, b, levels)
			return
		}
	}
	d.notef("read as one node with %d leaves; --branching builds a deeper tree over a flat list", count)
}

// levelsOf gives how many levels of b children hold this many leaves, and
// whether the leaves fill them.
func levelsOf(b, leaves int) (levels int, fills bool) {
	room := b
	for levels = 1; room < leaves; levels++ {
		room *= b
	}
	return levels, room == leaves
}

// branch builds the levels that --branching asks for over a flat list.
func (d *document) branch(flag string) error {
	var figures []int
	for _, field := range strings.FieldsFunc(plaintext.Narrow(flag), func(r rune) bool { return strings.ContainsRune(", x×", r) }) {
		figure, err := strconv.Atoi(field)
		if err != nil || figure < 1 || figure > maxChildren {
			figures = nil
			break
		}
		figures = append(figures, figure)
	}
	if len(figures) == 0 || len(figures) > maxLevels {
		return fmt.Errorf("--branching takes a number of children from 1 to %d, or one for each level, as in 3,2; not %s", maxChildren, plaintext.Quote(flag))
	}
	if !d.isFlat() {
		return d.root.errorf("--branching needs a flat list of leaves, and this tree has its own shape")
	}
	if d.root.bracket == 0 {
		d.root = &item{place: d.root.place, bracket: '[', children: []*item{d.root}}
	}
	row := d.root.children
	if b := figures[0]; len(figures) == 1 && b > 1 {
		levels, fills := levelsOf(b, len(row))
		if !fills {
			return d.root.errorf("%d leaves do not fill a tree with --branching %d, which takes %d, %d, %d and so on", len(row), b, b, b*b, b*b*b)
		}
		figures = slices.Repeat(figures, levels)
	}
	room, nodes := 1, 1
	for _, figure := range figures {
		room *= figure
		if nodes += room; nodes > maxNodes {
			return tooBig(d.root.place)
		}
	}
	if room != len(row) {
		return d.root.errorf("%d leaves do not fill a tree with --branching %s, which takes %d", len(row), flag, room)
	}
	for _, figure := range slices.Backward(figures[1:]) {
		var above []*item
		for family := range slices.Chunk(row, figure) {
			above = append(above, &item{place: family[0].place, bracket: '[', children: family})
		}
		row = above
	}
	d.root.children = row
	return nil
}
