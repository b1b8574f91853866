package plaintext

import (
	"regexp"
	"slices"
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

// LineOfKey finds the line, from 1, that sets a key or heads its table: as it is
// spelt or, failing that, in another case. It is 0 if there is none.
func LineOfKey(lines []string, key string) int {
	sets := `^[\s\["']*(?:\w+\.)?` + regexp.QuoteMeta(key) + `["'\s]*[=\].]`
	if i := slices.IndexFunc(lines, regexp.MustCompile(sets).MatchString); i >= 0 {
		return i + 1
	}
	return slices.IndexFunc(lines, regexp.MustCompile("(?i)"+sets).MatchString) + 1
}
