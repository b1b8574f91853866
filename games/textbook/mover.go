package textbook

import (
	"regexp"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

var sideWord = regexp.MustCompile(`^(?:max|min)(?:imi[sz](?:er|ing))?$`)

// heedTitles takes who moves first from the words above the tree, or a comment
// that ends its only line, where nothing else says.
func (d *document) heedTitles(text, flag string) error {
	if d.hasAgent || flag != "" {
		return nil
	}
	var lines []string
	for line := range strings.Lines(text) {
		number := len(lines) + 1
		if number > maxTitles {
			break
		}
		if number < int(d.root.line) {
			lines = append(lines, line)
			continue
		}
		start := max(strings.LastIndex(line, "#"), strings.LastIndex(line, "//"))
		if start > 0 && !strings.ContainsAny(line[start:], `"']}`) && strings.Count(line, "[") == strings.Count(line, "]") {
			lines = append(lines, line[start:])
		}
		break
	}
	side, note, err := plaintext.Mover(strings.Join(lines, ""), func(word string) string {
		if sideWord.MatchString(word) {
			return strings.ToUpper(word[:3])
		}
		return ""
	})
	if side == "MIN" {
		d.agent, d.hasAgent, d.notes = int(games.Min), true, append(d.notes, note)
	}
	return err
}
