package plaintext

import (
	"regexp"
	"strings"
)

// likeTOML matches a table's heading, or a key with what may be meant as a value.
var likeTOML = regexp.MustCompile(`^\[|=|^[\w.-]+\s*[:\s]\s*[-+.\d]+$`)

var loudSwitch = regexp.MustCompile(`(?i)=\s*(true|false)\s*$`)

// TOML unwraps a TOML file for its parser: a code fence, titles above and //
// comments become blank lines, so that line numbers stay right, and look-alike
// signs and quotes become ASCII. True and false may be in either case.
func TOML(text string) []string {
	lines := make([]string, strings.Count(text, "\n")+1)
	inside, _ := Unfence(Narrow(text))
	begun := false
	for _, line := range inside {
		content := withoutComment(line.Text)
		if begun = begun || likeTOML.MatchString(strings.TrimSpace(content)); begun {
			lines[line.Number-1] = loudSwitch.ReplaceAllStringFunc(content, strings.ToLower)
		}
	}
	return lines
}
