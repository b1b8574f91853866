package textbook

import (
	"slices"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

const sample = "[[3, 5], [2, 9]]"

// parser reads every spelling that has brackets, and flat lists. A node is
//
//	[probability *] [move ->] [label :] [kind] [= value] [@ wins/visits] [children]
//
// and lists and dictionaries from programs are special cases of that.
type parser struct {
	*lexer
	doc   *document
	items int
	// called holds the names that stood before a round bracket.
	called map[string]bool
}

func (d *document) readBrackets(lines []plaintext.Line) error {
	p := parser{lexer: newLexer(lines...), doc: d, called: map[string]bool{}}
	top := &item{place: p.now.place, bracket: '['}
	if err := p.children(top, token{}, 0); err != nil {
		return err
	}
	if err := d.setRoot(top); err != nil {
		return err
	}
	return d.nameLists()
}

// setRoot finds the tree in what stands outside all brackets.
func (d *document) setRoot(top *item) error {
	all := top.children
	some := func(test func(*item) bool) bool { return slices.ContainsFunc(all, test) }
	isNamed := func(it *item) bool { return it.label != "" || it.move != "" }
	d.root = top
	switch first := all[0]; {
	case len(all) == 1:
		d.root = first
	case !some(func(it *item) bool { return !it.isDictionary() }):
		// A program often keeps its children in one dictionary and its values in another.
		top.children, top.bracket = nil, '{'
		for _, dictionary := range all {
			top.children = append(top.children, slices.DeleteFunc(dictionary.children, func(entry *item) bool {
				return entry.bracket != 0 && len(entry.children) == 0
			})...)
		}
	case first.bracket != 0 && all[1].bracket == 0:
		return all[1].errorf("the tree has ended, but the text goes on; put # before a comment, or brackets round all of the tree")
	case some(func(it *item) bool { return it.bracket != 0 }):
		return all[1].errorf("a second tree starts here; to make them the children of one root, put brackets round them all")
	case slices.ContainsFunc(all[1:], isNamed) && some(func(it *item) bool { return !isNamed(it) }):
		return first.errorf("only some of these leaves have names; to list each node's children, write {A: [B, C], B: [3, 5], C: [2, 9]}")
	case first.label != "" && all[1].label == "" && first.line != all[1].line:
		return first.errorf("this line may be a title or a labelled leaf; put # before a title, or brackets round the leaves")
	case first.label != "" && all[1].label == "":
		// The word in "leaves: 3 5 2 9" is about them all.
		kind, isKind := kindOf(first.label)
		top.kind, top.hasKind, first.label = kind, isKind, ""
	}
	return nil
}

var closerOf = map[byte]byte{'[': ']', '(': ')', '{': '}'}

// children reads nodes up to the bracket that closes opener, or with no opener
// to the end of the text.
func (p *parser) children(parent *item, opener token, depth int) error {
	// A JSON object takes two brackets a level.
	if depth > 2*maxLevels+3 {
		return tooDeep(opener.place)
	}
	closer := closerOf[opener.class]
	// tight is a comma with a digit on each side, as a decimal comma would be.
	var tight, spaced place
	for apart := true; ; {
		switch t := p.now; {
		case t.class == closer && (depth > 0 || len(parent.children) > 0):
			p.take()
			return nil
		case t.class == endToken && depth > 0:
			return opener.errorf("this %c is never closed: a %c is missing", opener.class, closer)
		case t.closes() && depth == 0:
			return t.errorf("this %c closes no bracket", t.class)
		case t.closes():
			return t.errorf("this %c does not close the %c at line %d, column %d", t.class, opener.class, opener.line, opener.column)
		case !apart && (t.class == ',' || t.class == ';' && depth == 0):
			if t.glued && p.next.glued && p.next.class == atomToken && isDigit(p.next.text[0]) && parent.children[len(parent.children)-1].isNumber() {
				tight = t.place
			}
			p.take()
			apart = true
			continue
		case depth == 0 && len(parent.children) > 0 && parent.children[0].bracket == '{' && t.class == atomToken && p.next.class == '=':
			p.take()
			p.take()
		case apart:
			p.joinSign()
		}
		child, err := p.node(depth, opener.class == '(' && len(parent.children) == 0)
		if err != nil {
			return err
		}
		if !apart && child.isNumber() {
			if last := parent.children[len(parent.children)-1]; last.isNumber() && last.line == child.line {
				spaced = child.place
			}
		}
		if tight.line != 0 && tight.line == spaced.line {
			return tight.errorf("this comma may be a decimal point, as spaces part the other leaves; write 3.5 with a point, or commas between all leaves")
		}
		parent.children, apart = append(parent.children, child), false
	}
}

// joinSign mends "- 5" where it cannot be a subtraction.
func (p *parser) joinSign() {
	if sign := p.now; sign.class == atomToken && (sign.text == "-" || sign.text == "+") &&
		p.next.class == atomToken && p.next.line == sign.line && isNumber(sign.text+p.next.text) {
		p.take()
		p.now.text, p.now.place = sign.text+p.now.text, sign.place
	}
}

// node reads one node. At the head of a round list, a kind that stands alone
// is the list's own, as in Lisp.
func (p *parser) node(depth int, head bool) (*item, error) {
	it := &item{place: p.now.place}
	// An object's fields count until it is closed, so there is room for them.
	if p.items++; p.items > maxNodes+10*maxLevels {
		return nil, tooBig(it.place)
	}
	if err := p.prefixes(it); err != nil {
		return nil, err
	}
	t, called := p.now, false
	if t.isText() {
		kind, isKind := kindOf(t.text)
		plain := t.class == atomToken
		listed := p.next.opens() && (p.next.glued && (plain || p.next.class == '[') || depth == 0 && p.next.line == t.line)
		described := p.next.class == '=' || p.next.class == '@'
		p.take()
		switch {
		case plain && isNumber(t.text):
			return it, p.leaf(it, t)
		case plain && isKind && (listed || described || p.now.opens() && !head):
			it.kind, it.hasKind, it.spaced = kind, true, p.now.opens() && !p.now.glued
		case plain && outcomeOf(t.text) != games.NoWinner && p.now.class == '=':
			it.outcome = outcomeOf(t.text)
		case (listed || described) && it.label == "":
			it.label, called = t.text, p.now.class == '('
		case listed || described:
			return nil, t.errorf("%s is not a kind of node; the kinds are max, min and chance", plaintext.Quote(t.text))
		case t.text == "":
			return nil, t.errorf("this name is empty")
		default:
			it.word, it.quoted = t.text, !plain
			return it, nil
		}
	} else if !t.opens() && t.class != '=' && t.class != '@' {
		return nil, t.unexpected("a number or an opening bracket")
	}
	if err := p.numbers(it); err != nil || !p.now.opens() {
		return it, err
	}
	if it.hasValue && !p.now.glued && !it.hasKind && !it.hasTally && depth > 0 {
		return nil, p.now.errorf("put a comma before this bracket if it starts a new node, or no space if it holds the last one's children")
	}
	if called && p.called[it.label] {
		return nil, it.errorf("%s(...) looks like a call in a program; write the tree as nested lists, as in %s", plaintext.Safe(it.label), sample)
	} else if called {
		p.called[it.label] = true
	}
	opener := p.take()
	it.bracket = opener.class
	if err := p.children(it, opener, depth+1); err != nil {
		return nil, err
	}
	return it, p.closed(it, depth)
}

// prefixes reads a node's probability, move and label.
func (p *parser) prefixes(it *item) error {
	if p.now.class == atomToken && p.next.class == '*' {
		t := p.take()
		p.take()
		if err := it.setOdds(t.text, t.place); err != nil {
			return err
		}
	}
	if p.now.isText() && p.next.class == arrowToken {
		it.move = p.take().text
		p.take()
	}
	if p.now.isText() && p.next.class == ':' {
		if p.now.class == atomToken && (isNumber(p.now.text) || strings.HasSuffix(p.now.text, "%")) {
			return p.now.errorf("a number before a colon is ambiguous: write a probability as 0.5*3, and put a numbered name in quotes wherever it stands")
		}
		name := p.take()
		p.take()
		p.joinSign()
		if kind, isKind := kindOf(name.text); isKind && name.class == atomToken && p.now.opens() {
			it.kind, it.hasKind = kind, true
		} else if it.label = name.text; it.label == "" {
			return name.errorf("this name is empty")
		}
	}
	return nil
}

// leaf reads the rest of a node that began with its value.
func (p *parser) leaf(it *item, value token) error {
	if p.now.class == '[' && p.now.glued {
		return p.now.errorf("a comma is missing before this bracket; to give an inner node a value, write A=%s[...]", value.text)
	}
	if err := it.setValue(value.text, value.place); err != nil {
		return err
	}
	return p.numbers(it)
}

// numbers reads "= value" and "@ wins/visits".
func (p *parser) numbers(it *item) error {
	for p.now.class == '=' || p.now.class == '@' {
		mark := p.take()
		p.joinSign()
		t := p.take()
		var err error
		switch {
		case t.class != atomToken:
			err = t.unexpected("a number after " + mark.text)
		case mark.class == '=':
			err = it.setValue(t.text, t.place)
		default:
			err = p.doc.setTally(it, t.text, t.place)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// closed gives a list that has just ended the meaning it has in a program.
func (p *parser) closed(it *item, depth int) error {
	switch {
	case it.bracket == '{' && isObject(it):
		p.items -= len(it.children)
		return p.doc.readObject(it, depth)
	case it.bracket == '(' && len(it.children) == 1 && it.children[0].isList() && it.children[0].bracket == '[':
		// In max([3, 5]) and array([3, 5]) the round brackets are no level.
		it.children, it.bracket = it.children[0].children, '['
		if name := strings.ToLower(it.label); strings.HasSuffix(name, "array") || strings.HasSuffix(name, "tensor") {
			delete(p.called, it.label)
			it.label = ""
		}
	}
	return nil
}
