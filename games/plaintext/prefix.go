package plaintext

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	assignment = regexp.MustCompile(`^\s*(?:(?:const|let|var|int)\s+)?[\pL_][\pL\d_.]*(?:\[\d*\])*\s*:?=(?:\s+|$|[\[({"'])`)
	// declaration is a name with its type, as in C, Java or annotated Python.
	declaration = regexp.MustCompile(`^\s*(?:(?:(?:static|final|const|auto|int|float|double|char)(?:\[\])*\s+|[\w:]+<[\w<>:, ]+>\s+|\w+(?:\[\])+\s+)+\w+(?:\[\d*\])*|(?:(?:const|let|var)\s+)?\w+:\s*[\w.]+(?:\[[\w\[\], |]*\])?)\s*=\s*[\[{(]`)
	// prompt is what an interpreter, or a list of exercises, puts in front.
	prompt = regexp.MustCompile(`^\s*(?:(?:>>>|In \[\d+\]:|Out\[\d+\]:)\s|(?:\d{1,2}[.)]|\(?[a-h]\))\s+\[\s*\[)`)
)

// longestName is how far into a line its "name =" is looked for.
const longestName = 200

func withoutAssignment(line string) string {
	equals := strings.IndexByte(line[:min(len(line), longestName)], '=')
	if equals < 0 {
		return line
	}
	start := line[:min(len(line), equals+longestName)]
	name := strings.TrimRight(cmp.Or(assignment.FindString(start), declaration.FindString(start)), `[({"'`)
	return strings.Repeat(" ", utf8.RuneCountInString(name)) + line[len(name):]
}

func withoutPrompt(line string) string {
	found := prompt.FindString(line[:min(len(line), longestName)])
	if strings.HasSuffix(found, "[") {
		found = found[:strings.IndexByte(found, '[')]
	}
	return strings.Repeat(" ", len(found)) + line[len(found):]
}

// withoutQuotes frees a list from Markdown's backticks, TeX's dollars, or the
// quotes that cmd.exe passes on.
func withoutQuotes(line string) string {
	text := strings.TrimLeft(line, " \t")
	last := len(text) - 1
	if last < 3 || !strings.ContainsAny(text[:1], "`$'\"") || strings.IndexByte(text[1:], text[0]) != last-1 ||
		text[0] != '`' && (text[1] != '[' || text[last-1] != ']') {
		return line
	}
	return strings.Repeat(" ", len(line)-last) + text[1:last]
}

// withoutFullStop drops the end of a sentence that ends in a list.
func withoutFullStop(line string) string {
	if strings.HasSuffix(line, "].") {
		return line[:len(line)-1]
	}
	return line
}
