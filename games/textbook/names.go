package textbook

import (
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// definitions finds the items that bear each label.
func (d *document) definitions() map[string][]*item {
	defined := map[string][]*item{}
	_ = d.root.walk(func(it *item) error {
		if it.label != "" && it.word == "" {
			defined[it.label] = append(defined[it.label], it)
		}
		return nil
	})
	return defined
}

// nameLists reads the lists whose first element is their name or their kind:
// ['L', 3, 5], ('a', 3), ('L', [3, 5]) and (min 3 5).
func (d *document) nameLists() error {
	defined := d.definitions()
	headed := func(it *item) bool {
		return len(it.children) > 1 && it.children[0].isWord() && defined[it.children[0].word] == nil
	}
	// A name without quotes could be an unknown leaf, unless every list has one.
	lisp, nested, pairs := !d.isHandout(), false, false
	_ = d.root.walk(func(it *item) error {
		if it.bracket != 0 {
			lisp = lisp && it.bracket == '(' && headed(it)
			nested = nested || it != d.root
			pairs = pairs || it.bracket == '(' && headed(it)
		}
		return nil
	})
	return d.root.walk(func(it *item) error {
		if headed(it) {
			if err := d.nameList(it, lisp && nested, pairs, headed); err != nil {
				return err
			}
		}
		if it.isList() && it.bracket == '(' && len(it.children) == 2 {
			for i, name := range it.children {
				if name.isWord() && name.quoted && defined[name.word] != nil && it.children[1-i].isNumber() {
					return it.errorf("this pair may be a node, or an edge with a number; write a probability as 0.5*%s, and a node in square brackets", quoteName(name.word))
				}
			}
		}
		d.readOddsPairs(it)
		return nil
	})
}

func (d *document) nameList(it *item, lisp, pairs bool, headed func(*item) bool) error {
	head, rest := it.children[0], it.children[1:]
	kind, isKind := kindOf(head.word)
	x, isNumeral := number(head.word)
	switch {
	case isKind && slices.ContainsFunc(rest, func(child *item) bool { return child.spaced }):
		return head.errorf("this kind may be its list's or the next one's; write each kind against its bracket, as in max[min[3, 5], 2]")
	case isKind:
		if err := it.setKind(kind, head.place); err != nil {
			return err
		}
	case it.label != "" || it.hasKind || !head.quoted && !lisp:
		return nil
	case isNumeral && (math.IsInf(x, 0) || !slices.ContainsFunc(rest, func(child *item) bool { return !child.quoted })):
		return nil
	case isNumeral:
		return head.errorf("%s may be a leaf or this list's name; drop the quotes from a leaf, and write a name before its list, as in \"1\":[3, 5]", plaintext.Quote(head.word))
	default:
		it.label = head.word
	}
	it.children = rest
	switch only := rest[0]; {
	case len(rest) > 1:
	case only.isNumber() && !isKind && (it.bracket == '(' || !pairs):
		it.value, it.hasValue, it.children, it.bracket = only.value, true, nil, 0
	case only.isList() && only.bracket == '[' && len(only.children) > 0 && !headed(only):
		it.children = only.children
		d.notef("read a name and one list, as in ('B', [3, 5]), as a node and its children")
	}
	return nil
}

// readOddsPairs reads chance[(0.5, 3), (0.5, 9)], where the first numbers of
// the pairs are all probabilities.
func (d *document) readOddsPairs(it *item) {
	isPair := func(child *item) bool {
		return child.isList() && child.bracket == '(' && len(child.children) == 2 && !child.children[1].hasOdds &&
			child.children[0].isNumber() && child.children[0].value > 0 && child.children[0].value < 1
	}
	if !it.hasKind || it.kind != games.Chance || slices.ContainsFunc(it.children, func(c *item) bool { return !isPair(c) }) {
		return
	}
	for i, pair := range it.children {
		p := pair.children[0]
		it.children[i] = pair.children[1]
		_ = it.children[i].setOdds(formatNumber(p.value), p.place) // isPair rules out its faults
	}
	d.notef("read the pairs under a chance node as (probability, child)")
}

// link finds the node that each bare name stands for.
func (d *document) link() error {
	defined := d.definitions()
	used := map[string]bool{}
	err := d.root.walk(func(it *item) error {
		if it.word == "" {
			return nil
		}
		twins := defined[it.word]
		if twins == nil {
			return d.undefined(it)
		}
		for i := 1; i < len(twins) && !used[it.word]; i++ {
			if !sameItems(twins[0], twins[i]) {
				return it.errorf("%s could be either of two different nodes, on lines %d and %d", plaintext.Quote(it.word), twins[0].line, twins[i].line)
			}
		}
		if it.move == "" {
			it.move = it.label
		}
		it.target, used[it.word] = twins[0], true
		return nil
	})
	if err != nil {
		return err
	}
	return d.openDictionary(used)
}

// undefined deals with a bare name that labels no node.
func (d *document) undefined(it *item) error {
	word := it.word
	it.word = ""
	_, isKind := kindOf(word)
	switch {
	case isNumber(word):
		return it.setValue(word, it.place)
	case isKind:
		return it.errorf("%s has no children; write them after it, as in min[3, 5]", plaintext.Quote(word))
	case d.isHandout() && it.label == "" && (it.quoted || isPlainName(word)):
		it.label = word
		return nil
	}
	return it.errorf("unknown leaf %s: a leaf is a number, or the label of a node written elsewhere in the tree. For an unknown, write any number: e in the stepper then shows what each value would do", plaintext.Quote(word))
}

func sameItems(a, b *item) bool {
	return a.label == b.label && a.word == b.word && a.hasKind == b.hasKind && a.kind == b.kind &&
		a.hasValue == b.hasValue && a.value == b.value && a.outcome == b.outcome && a.wins == b.wins && a.visits == b.visits &&
		slices.EqualFunc(a.children, b.children, func(a, b *item) bool {
			return a.move == b.move && a.odds == b.odds && sameItems(a, b)
		})
}

// openDictionary finds the root of {'R': ['L', 'M'], 'L': ...}: the one entry
// that no other names.
func (d *document) openDictionary(used map[string]bool) error {
	entries := d.root.children
	if !d.root.isDictionary() {
		return nil
	}
	var roots []*item
	seen := map[string]bool{}
	for _, entry := range entries {
		if seen[entry.label] {
			return entry.errorf("the dictionary has two entries for %s", plaintext.Quote(entry.label))
		}
		if seen[entry.label] = true; !used[entry.label] {
			roots = append(roots, entry)
		}
	}
	switch {
	case len(roots) == len(entries) && len(roots) > 1:
		d.notef("no entry of the dictionary names another, so they are read as the children of one root")
		return nil
	case len(roots) > 1:
		return roots[1].errorf("the dictionary has two roots: neither %s nor %s is any node's child", plaintext.Quote(roots[0].label), plaintext.Quote(roots[1].label))
	}
	// With no root, or entries that it does not reach, there is a cycle to report.
	for _, entry := range entries {
		if err := d.measure(entry.node(), entry.place, 0); err != nil {
			return err
		}
	}
	if len(roots) == 0 {
		return d.root.errorf("the dictionary has no root: every entry is some node's child")
	}
	d.root = roots[0].node()
	return nil
}
