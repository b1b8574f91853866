package picture

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
)

// MaxSlides is the most steps that are drawn in one go.
const MaxSlides = 500

// Slides draws the steps from first to last, counted from 0. Where their trees
// together fit one picture, they all get its size, and nodes hold still.
func Slides(ctx context.Context, t *trace.Trace, first, last int, options Options) ([]*Picture, error) {
	if count := last - first + 1; count > MaxSlides {
		return nil, fmt.Errorf("%s steps are more than the limit of %d pictures at a time", explain.Count(count), MaxSlides)
	}
	var slides []*Picture
	union, size := &Node{}, 0
	for step := first; step <= last; step++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		slides = append(slides, Of(t.Frame(step), options))
		size += union.absorb(slides[len(slides)-1].Root)
	}
	if size <= min(2*newArtist(t.Frame(first), options).options.Nodes, MaxNodes) {
		for _, slide := range slides {
			slide.Root.pad(union)
			slide.slides = slides
		}
	}
	return slides, nil
}

// absorb adds a tree's nodes and forms to a union, and counts the new nodes.
func (n *Node) absorb(other *Node) (added int) {
	form := *other
	form.Children = nil
	if !slices.ContainsFunc(n.widest, form.writtenAs) {
		n.widest = append(n.widest, form)
	}
	for i, child := range other.Children {
		twin := n.child(child.index, i)
		if twin == nil {
			twin = &Node{index: child.index, absent: true}
			n.Children = append(n.Children, twin)
			added++
		}
		added += twin.absorb(child)
	}
	return added
}

func (n *Node) writtenAs(other Node) bool {
	return n.Shape == other.Shape && n.Look == other.Look && n.Current == other.Current && n.Name == other.Name &&
		n.Value == other.Value && n.Edge == other.Edge && n.Under == other.Under && slices.Equal(n.Notes, other.Notes)
}

// child finds a child by its index, which is likely to stand at a given place.
func (n *Node) child(index, likely int) *Node {
	if likely < len(n.Children) && n.Children[likely].index == index {
		return n.Children[likely]
	}
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.index == index }); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// pad gives a tree the room that the union takes.
func (n *Node) pad(union *Node) {
	n.widest = union.widest
	for i, twin := range union.Children {
		if child := n.child(twin.index, i); child != nil {
			child.pad(twin)
		} else {
			n.Children = slices.Insert(n.Children, min(i, len(n.Children)), twin)
		}
	}
}

// SlidePaths numbers a file's name from first to last, so that the names sort:
// "ab.svg" gives "ab-08.svg", "ab-09.svg", "ab-10.svg".
func SlidePaths(path string, first, last int) (paths []string) {
	suffix := filepath.Ext(path)
	for number := first; number <= last; number++ {
		paths = append(paths, fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, suffix), len(strconv.Itoa(last)), number, suffix))
	}
	return paths
}
