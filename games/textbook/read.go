package textbook

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

func read(text string, options games.Options) (games.Reading, error) {
	d := &document{defaults: games.Options{}}
	branching, flat := options["branching"]
	if err := d.parse(text, flat); err != nil {
		return games.Reading{}, err
	}
	if !flat {
		d.suggestBranching()
	} else if err := d.branch(branching); err != nil {
		return games.Reading{}, err
	}
	if err := d.setTurn(options["turn"]); err != nil {
		return games.Reading{}, err
	}
	if err := d.heedTitles(text, options["turn"]); err != nil {
		return games.Reading{}, err
	}
	t, err := d.build()
	if err != nil {
		return games.Reading{}, err
	}
	return games.Reading{Position: &position{tree: t, node: &t.nodes[0]}, Notes: d.notes, Defaults: d.defaults}, nil
}

// emptyRow is how a spreadsheet saves a blank line.
var emptyRow = regexp.MustCompile(`(?m)^[ \t]*[,;]{2,}[ \t]*$`)

// parse picks the reader for the text's spelling.
func (d *document) parse(text string, flat bool) error {
	if strings.Count(text, "\n") > maxLines {
		return plaintext.Errorf(maxLines+1, 1, "the text has more lines than the limit of %d", maxLines)
	}
	text = strings.ToValidUTF8(text, "\ufffd")
	if isTestFile(text) {
		return d.readTestFile(text)
	}
	// Only the check is wanted: tabs may be an outline's indentation.
	if _, err := plaintext.Cells(text); err != nil {
		return err
	}
	if !strings.ContainsAny(text, "[({") {
		text = emptyRow.ReplaceAllString(text, "")
	}
	lines, notes := plaintext.Body(text, plaintext.Syntax{IsContent: func(string) bool { return true }})
	bracketed := slices.ContainsFunc(lines, func(line plaintext.Line) bool { return hasBracketedTree(line.Text) })
	titles := 0
	syntax := plaintext.Syntax{IsContent: func(line string) bool {
		titles++
		return titles > maxTitles || isContent(line, bracketed)
	}}
	outline := false
	if !bracketed {
		if err := refuseDrawing(lines); err != nil {
			return err
		}
		outline = !flat && outlineRoot(lines) >= 0
	}
	if outline {
		restoreName(text, &lines[0])
	} else if len(lines) > 1 && !syntax.IsContent(lines[0].Text) {
		lines, notes = plaintext.Body(text, syntax)
	}
	d.notes = notes
	lines, err := d.takeSettings(lines)
	switch {
	case err != nil:
	case len(lines) == 0:
		err = plaintext.Errorf(1, 1, "the tree is empty; write one such as %s", sample)
	case outline:
		err = d.readOutline(lines)
	default:
		err = d.readBrackets(lines)
	}
	if err != nil {
		return err
	}
	return d.link()
}

// setTurn applies --turn, and refuses it where the text says otherwise.
func (d *document) setTurn(flag string) error {
	root := d.root
	decided := root.hasKind && root.kind != games.Chance
	if d.agent >= d.layers() {
		return root.errorf("the turn is that of MIN layer %d, but with %d agents there is no such layer", d.agent, d.layers())
	}
	if decided && d.hasAgent && sideOf(d.agent) != root.kind {
		return root.errorf("the text says turn: %s, but its root is a %s node", sideOf(d.agent), root.kind)
	}
	if decided && !d.hasAgent {
		d.agent, d.hasAgent = int(root.kind), true
	}
	asked, given := kindOf(flag)
	switch {
	case given && d.hasAgent && asked != sideOf(d.agent):
		return root.errorf("--turn %s cannot apply: the text gives the first move to %s", flag, sideOf(d.agent))
	case given && !d.hasAgent:
		d.agent = int(asked)
	}
	return nil
}

// hasBracketedTree reports whether a line holds brackets that belong to a tree,
// unlike those of "Question 2 (10 points)", "Figure [3]" or "B (min)".
func hasBracketedTree(line string) bool {
	if !strings.ContainsAny(line, "[({［（｛【") || startsWithSetting(line) && !strings.Contains(line, ";") {
		return false
	}
	var opener token
	numbers, words := 0, 0
	for l, first := newLexer(plaintext.Line{Text: line}), true; l.now.class != endToken; first = false {
		switch t := l.take(); {
		case t.opens() && opener.opens():
			return true
		case t.opens():
			opener, numbers, words = t, 0, 0
			opener.glued = first || t.glued
		case !opener.opens():
		case t.closes():
			if numbers > 1 && words < numbers || opener.glued && (opener.class != '(' || words == 0) {
				return true
			}
			opener = token{}
		case t.class == quotedToken, t.class == '*', t.class == '@':
			return true
		case t.class == atomToken && isNumber(t.text):
			if numbers++; numbers > maxChildren {
				return true
			}
		case t.class == atomToken:
			words++
		}
	}
	return opener.opens()
}

var exerciseNumber = regexp.MustCompile(`^\s*\(?\d{1,3}[.)]$`)

// isContent reports whether a line could be part of the tree, which is bracketed
// or else may be a flat list, with "a: 3" for a leaf.
func isContent(line string, bracketed bool) bool {
	if hasBracketedTree(line) || startsWithSetting(line) {
		return true
	}
	if strings.Trim(line, "=-_* \t") == "" || bracketed && exerciseNumber.MatchString(line) {
		return false
	}
	longest, run, longestRun, numbers, names := 0, 0, 0, 0, 0
	for l := newLexer(plaintext.Line{Text: line}); l.now.class != endToken && longestRun < 3; {
		t := l.take()
		_, isKind := kindOf(t.text)
		switch {
		case t.class == atomToken && isNumber(t.text):
			run, numbers = run+1, numbers+1
			longestRun = max(longestRun, run)
		case isKind && l.now.class == endToken && (longest == 0 || t.glued && numbers == 0 && len(strings.Fields(line)) == 1):
			return true
		case t.class != ',':
			names += min(1, wordLength(t.text))
			labels := (l.now.class == ':' || l.now.class == '=') && isNumber(l.next.text)
			if run = 0; !isKind && (bracketed || !labels) {
				longest = max(longest, wordLength(t.text))
			}
		}
	}
	if bracketed {
		return longestRun >= 3 || longest == 0
	}
	// Lone letters are unknown leaves, or a row of a tree's nodes.
	return longestRun >= 2 || longest == 0 || longest == 1 && numbers+names > 1
}

// wordLength is a word's length, or 0 if it has no letter. A Chinese character
// is a word by itself, so bytes are the better measure.
func wordLength(word string) int {
	if !strings.ContainsFunc(word, unicode.IsLetter) {
		return 0
	}
	return len(word)
}

var branchMark = regexp.MustCompile("[|+`\\\\]--|[├└]")

// refuseDrawing refuses a tree drawn with strokes, whose columns cannot be
// trusted to say which leaf is whose.
func refuseDrawing(lines []plaintext.Line) error {
	for _, line := range lines {
		if strings.Trim(line.Text, "/\\|_-+.╱╲│─┌┐┴┬┼ \t") != "" {
			continue
		}
		stroke := strings.IndexAny(line.Text, `/\|╱╲│┌┐`)
		if stroke < 0 {
			continue
		}
		upright := strings.Trim(line.Text, "|│ \t") == ""
		if upright && slices.ContainsFunc(lines, func(line plaintext.Line) bool { return branchMark.MatchString(line.Text) }) {
			return nil
		}
		return placeIn(line, stroke).errorf("this is a drawing of a tree, which cannot be read safely; write it with brackets, as in %s", sample)
	}
	return nil
}
