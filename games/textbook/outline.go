package textbook

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// indentation gives the size in bytes of what sets a line in: spaces, the
// strokes that the tree command prints, and a bullet, which it gives too.
func indentation(line string) (size int, bullet string) {
	rest := line
	for {
		r, width := utf8.DecodeRuneInString(rest)
		after := rest[width:]
		switch r {
		case ' ', '\t', '│', '├', '└', '─':
			rest = after
			continue
		case '|', '+', '`', '\\':
			if strings.HasPrefix(after, "--") {
				rest = strings.TrimLeft(after, "-")
				continue
			} else if r == '|' {
				rest = after
				continue
			}
		}
		if strings.ContainsRune("-*+•◦▪", r) && (after == "" || after[0] == ' ' || after[0] == '\t') {
			return len(line) - len(after), rest[:width]
		}
		return len(line) - len(rest), ""
	}
}

func indentOf(line plaintext.Line) int {
	size, _ := indentation(line.Text)
	return utf8.RuneCountInString(line.Text[:size])
}

// outlineRoot finds the first line that has a child below it, or gives -1. Rows
// of numbers that merely start unevenly are a flat list, not an outline.
func outlineRoot(lines []plaintext.Line) int {
	for i := 0; i+1 < len(lines); i++ {
		if indentOf(lines[i+1]) <= indentOf(lines[i]) || startsWithSetting(lines[i].Text) {
			continue
		}
		if l := newLexer(lines[i]); isNumber(l.take().text) && (isNumber(l.now.text) || l.now.class == ',') {
			return -1
		}
		// So is a column of numbers that is aligned on the right.
		if width := len(lines[i].Text); isNumber(strings.TrimSpace(lines[i].Text)) &&
			!slices.ContainsFunc(lines[i:], func(line plaintext.Line) bool { return len(line.Text) != width }) {
			return -1
		}
		return i
	}
	return -1
}

// restoreName puts back the "R =" of a root "R = 5", which looks like the name
// of a variable.
func restoreName(text string, first *plaintext.Line) {
	original := []rune(strings.SplitN(text, "\n", first.Number+1)[first.Number-1])
	rest := strings.TrimLeft(first.Text, " ")
	first.Text = string(original[:min(len(original), len(first.Text)-len(rest))]) + rest
}

// readOutline reads a node a line, each child set in further than its parent.
func (d *document) readOutline(lines []plaintext.Line) error {
	lines = slices.DeleteFunc(lines, func(line plaintext.Line) bool { return strings.Trim(line.Text, "|│ \t") == "" })
	if len(lines) > maxNodes {
		return tooBig(placeIn(lines[maxNodes], 0))
	}
	lines, err := d.skipTitles(lines)
	if err != nil {
		return err
	}
	type level struct {
		indent int
		node   *item
	}
	var open []level
	count, blanks := 0, ""
	bulleted := !slices.ContainsFunc(lines[1:], func(line plaintext.Line) bool {
		_, bullet := indentation(line.Text)
		return bullet == ""
	})
	for i, line := range lines {
		size, bullet := indentation(line.Text)
		indent, at, above := indentOf(line), placeIn(line, size), blanks
		blanks = line.Text[:len(line.Text)-len(strings.TrimLeft(line.Text, " \t"))]
		if !strings.HasPrefix(blanks, above) && !strings.HasPrefix(above, blanks) {
			return at.errorf("this line and the last mix tabs and spaces, so their levels cannot be told")
		}
		if strings.HasSuffix(line.Text[:size], "---") && isNumber(line.Text[size:]) {
			return at.errorf("the last dash before this number may be a minus; put a space after the stroke")
		}
		line.Text = strings.Repeat(" ", indent) + line.Text[size:]
		if bullet == "-" && !bulleted && isNumber(strings.TrimSpace(line.Text)) {
			return at.errorf("the dash before this number may be a bullet or a minus; write a minus against its number")
		}
		closed := indent
		for len(open) > 0 && open[len(open)-1].indent >= indent {
			closed, open = open[len(open)-1].indent, open[:len(open)-1]
		}
		switch {
		case i > 0 && len(open) == 0:
			return at.errorf("a second root starts here; in an outline, every line is set in further than the first")
		case closed != indent:
			return at.errorf("this line's indentation matches none of the levels above it")
		case len(open) > maxLevels:
			return tooDeep(at)
		}
		parent := &item{}
		if i > 0 {
			parent = open[len(open)-1].node
		}
		nodes, err := d.outlineLine(line, parent, i+1 < len(lines) && indentOf(lines[i+1]) > indent)
		if err != nil {
			return err
		}
		if i == 0 && len(nodes) > 1 {
			return nodes[1].errorf("a second root starts here; an outline has one")
		}
		if count += len(nodes) + len(nodes[0].children); count > maxNodes {
			return tooBig(at)
		}
		if parent.children, parent.bracket = append(parent.children, nodes...), '['; i == 0 {
			d.root = nodes[0]
		}
		open = append(open, level{indent, nodes[0]})
	}
	return nil
}

// skipTitles drops the lines above the root. A sentence with a whole tree as
// its only child is a title too.
func (d *document) skipTitles(lines []plaintext.Line) ([]plaintext.Line, error) {
	root := outlineRoot(lines)
	if root < 0 {
		return nil, plaintext.Errorf(1, 1, "expected a tree, such as %s", sample)
	}
	if below := lines[root+1:]; len(below) > 1 && !isContent(lines[root].Text, false) &&
		!slices.ContainsFunc(below[1:], func(line plaintext.Line) bool { return indentOf(line) <= indentOf(below[0]) }) {
		if first, err := new(document).outlineLine(lines[root], &item{}, true); err != nil || strings.Contains(first[0].label, " ") {
			root++
		} else if !first[0].hasKind {
			d.notef("line %d is read as a root with one child; if it is a title, put # before it", lines[root].Number)
		}
	}
	for _, title := range lines[:root] {
		if isContent(title.Text, false) {
			return lines, nil
		}
	}
	for _, title := range lines[:root] {
		d.noteTitle(title)
	}
	return lines[root:], nil
}

// outlineLine reads a line's node, or its several leaves.
func (d *document) outlineLine(line plaintext.Line, parent *item, inner bool) ([]*item, error) {
	p := parser{lexer: newLexer(line), doc: d}
	it := &item{place: p.now.place}
	if p.next.class == '*' || p.next.class == arrowToken {
		if err := p.prefixes(it); err != nil {
			return nil, err
		}
	}
	var words []string
	var leaves []*item
	for marked := false; p.now.class != endToken; {
		if p.now.class == '=' || p.now.class == '@' {
			if err := p.numbers(it); err != nil {
				return nil, err
			}
			continue
		}
		t := p.take()
		kind, isKind := kindOf(t.text)
		var err error
		switch plain := t.class == atomToken; {
		case t.class == ':' && len(leaves) == 0, t.opens():
			marked = true
		case t.closes(), t.class == ',':
		case !t.isText() || t.text == "-" || t.text == "+":
			err = t.unexpected("a label, a kind or a value")
		case plain && p.now.class == '=' && (t.text == "p" && len(words) > 0 || t.text == "prob"):
			p.take()
			odds := p.take()
			err = it.setOdds(odds.text, odds.place)
		case plain && isKind:
			err = it.setKind(kind, t.place)
		case plain && outcomeOf(t.text) != games.NoWinner && p.now.class == '=':
			it.outcome = outcomeOf(t.text)
		case plain && strings.HasSuffix(t.text, "%") && isNumber(strings.TrimSuffix(t.text, "%")),
			plain && inner && isNumber(t.text) && strings.Contains(plainFraction(t.text), "/"):
			err = t.errorf("mark what this number is: 1/2* before a node is its probability, @1/2 its wins and visits, and =1/2 its value")
		case plain && isNumber(t.text) && len(words) > 0 && !marked && (inner || p.now.class == ':' || p.now.class == '='):
			if words = append(words, t.text); p.now.class == endToken {
				d.notef("read a number after an inner node's name as part of that name; a value is written A = 5")
			}
		case plain && isNumber(t.text):
			leaf := &item{place: t.place}
			leaves, err = append(leaves, leaf), leaf.setValue(t.text, t.place)
		case len(leaves) > 0:
			err = t.unexpected("the end of the line after a value")
		default:
			words = append(words, t.text)
		}
		if err == nil && len(leaves)+len(words) > maxChildren {
			err = t.errorf("this line has more children than the limit of %d", maxChildren)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(words) > 0 {
		it.label = strings.TrimSpace(it.label + " " + strings.Join(words, " "))
	}
	return outlineNodes(it, leaves, parent, inner)
}

// outlineNodes decides what the numbers on a line are.
func outlineNodes(it *item, numbers []*item, parent *item, inner bool) ([]*item, error) {
	underChance := parent.hasKind && parent.kind == games.Chance && !it.hasOdds
	switch {
	case len(numbers) == 0:
		if !inner && !it.hasValue && !it.hasTally && !it.hasKind {
			it.word, it.label = it.label, ""
		}
	case underChance && (inner || len(numbers) > 1) && numbers[0].value > 0 && numbers[0].value < 1:
		return nil, numbers[0].errorf("if this is a probability, put a * after it, as in 0.5* 3; if it is a value, put = before it")
	case len(numbers) == 1 && it.hasValue, len(numbers) > 1 && inner:
		return nil, numbers[0].errorf("this node is given two values")
	case len(numbers) == 1 && (inner || !it.hasKind):
		it.value, it.hasValue = numbers[0].value, true
	case it.anonymous() && !it.hasValue:
		return numbers, nil
	default:
		it.children, it.bracket = numbers, '['
	}
	return []*item{it}, nil
}
