package pacman

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// source is a text with its wrapping taken off.
type source struct {
	// picture is the maze, and raw every line with its trailing spaces.
	picture []plaintext.Line
	raw     []string
	details details
	// heroMark is how this spelling writes Pac-Man, if not with a P.
	heroMark string
	notes    []string
	defaults games.Options
}

func (src *source) note(format string, args ...any) {
	src.notes = append(src.notes, fmt.Sprintf(format, args...))
}

const mazeMarks = "%#.oOPpGg1234<>^vV "

var (
	// wrapping is the code round a maze that says nothing about it.
	wrapping     = regexp.MustCompile(`\br?(?:"""|''')\\?|(?:"""|''')\\?|\b(?:(?:np|numpy)\.)?array\b|\bLayout\b\(|,\s*dtype=[\w.]+`)
	layoutBlock  = regexp.MustCompile(`(?is)(?:^|\n)[ \t]*layout[ \t]*:[ \t]*"""(.*?)("""|$)`)
	testProperty = regexp.MustCompile(`(?im)^[ \t]*(alg|depth)[ \t]*:[ \t]*"(\w+)"`)
	agents       = map[string]string{"minimaxagent": "minimax", "alphabetaagent": "alphabeta", "expectimaxagent": "expectimax"}
)

func unwrap(text string) (*source, error) {
	src := &source{}
	text, err := src.openTestFile(plaintext.Narrow(text))
	if err != nil {
		return nil, err
	}
	text = wrapping.ReplaceAllStringFunc(text, func(code string) string {
		return strings.Map(func(r rune) rune {
			if r == '\n' {
				return r
			}
			return ' '
		}, code)
	})
	src.raw = strings.Split(text, "\n")
	isRow := src.findHashRows()
	lines, notes := plaintext.Body(strings.Join(src.raw, "\n"), plaintext.Syntax{IsContent: isContent, IsRow: isRow})
	src.notes = notes
	for _, line := range lines {
		isDetail, err := src.details.read(line)
		if err != nil {
			return nil, err
		}
		if !isDetail {
			src.picture = append(src.picture, line)
		}
	}
	if len(src.picture) == 0 {
		return nil, errNoMaze
	}
	return src, nil
}

var errNoMaze = place{1, 1}.errorf("there is no maze here: write rows such as %%P . G%%")

// openTestFile keeps only the layout of a CS188 .test file, on the same lines.
func (src *source) openTestFile(text string) (string, error) {
	block := layoutBlock.FindStringSubmatchIndex(text)
	if block == nil {
		return text, nil
	}
	above := text[:block[2]]
	lines, columns := strings.Count(above, "\n"), len(above)-strings.LastIndexByte(above, '\n')-1
	if block[4] == block[5] {
		return "", place{lines + 1, columns - 2}.errorf(`the layout's """ is never closed`)
	}
	src.defaults = games.Options{}
	for _, property := range testProperty.FindAllStringSubmatch(text, -1) {
		if strings.EqualFold(property[1], "depth") {
			src.defaults["depth"] = property[2]
		} else if algo, known := agents[strings.ToLower(property[2])]; known {
			src.defaults["algo"] = algo
		}
	}
	if src.defaults["algo"] == "alphabeta" {
		src.defaults["ties"] = "keep"
	}
	return strings.Repeat("\n", lines) + strings.Repeat(" ", columns) + text[block[2]:block[3]], nil
}

func allMarks(line string) bool { return strings.Trim(line, mazeMarks) == "" }

// findHashRows gives the test that tells rows with # walls from comments. In a
// maze of such rows it cuts their comments off, and counts a row with a slip in
// it as a row: dropping either as a comment would misread the maze.
func (src *source) findHashRows() func(string) bool {
	width := 0
	for _, line := range src.raw {
		if line = strings.TrimSpace(line); allMarks(line) && strings.Count(line, "#") > 1 && !strings.Contains(line, "%") {
			width = len(line)
			break
		}
	}
	if width == 0 {
		width = src.commentedWallWidth()
	}
	if width == 0 {
		return func(line string) bool { return allMarks(line) && strings.ContainsAny(line, "%P.") }
	}
	for i, line := range src.raw {
		start := len(line) - len(strings.TrimLeft(line, " \t"))
		if end := start + width; end < len(line) && line[start] == '#' && line[end-1] == '#' && trailingComment.MatchString(line[end:]) && !allMarks(line[start:]) {
			src.raw[i] = line[:end]
		}
	}
	return func(line string) bool {
		walled := len(line) > 1 && line[0] == '#' && line[len(line)-1] == '#'
		return line != "#" && allMarks(line) || walled && (utf8.RuneCountInString(line) == width || mostlyMarks(line)) ||
			strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "# ") && strings.Count(line, "#") > 1 && mostlyMarks(line)
	}
}

var (
	trailingComment = regexp.MustCompile(`^(?:\s+#|\s*//|\s*;\s*$)`)
	commentedWall   = regexp.MustCompile(`^\s*(###+|#[#.oPG1-4 ]*P[#.oPG1-4 ]*?#)\s+(?:#|//)`)
)

// commentedWallWidth finds the width of a maze whose every row has a comment.
func (src *source) commentedWallWidth() int {
	for _, line := range src.raw {
		if wall := commentedWall.FindStringSubmatch(line); wall != nil {
			return len(wall[1])
		}
	}
	return 0
}

// mostlyMarks reports whether a line is more like a row, in any spelling, than
// like words.
func mostlyMarks(line string) bool {
	balance := 0
	for _, r := range line {
		switch {
		case strings.ContainsRune(" \t,;/[](){}\"'", r):
		case strings.ContainsRune("%#.oPG<>^0123456789", r):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

func isContent(line string) bool {
	var scratch details
	if isDetail, err := scratch.read(plaintext.Line{Text: line}); isDetail {
		return err == nil
	}
	walled := line[0] == '%' && line[len(line)-1] == '%'
	return walled || mostlyMarks(line) && !numberedTitle.MatchString(line) || strings.Trim(line, mazeMarks+"[](){},\"'/") == ""
}

// numberedTitle matches the likes of "Q2", "CS188" and "HW3 2024".
var numberedTitle = regexp.MustCompile(`^[A-FH-OQ-Za-fh-nq-z][^%#]*$`)
