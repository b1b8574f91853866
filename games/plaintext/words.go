package plaintext

import (
	"fmt"
	"strings"
	"unicode"
)

// Words cuts a line of arguments at its spaces. Quotes keep a word together where
// they open it or follow --flag=; elsewhere they are ordinary characters, as in a
// label such as B'. So is the backslash, for the sake of Windows paths.
func Words(line string) (words []string, err error) {
	for line = strings.TrimSpace(Narrow(line)); line != ""; line = strings.TrimSpace(line) {
		end := strings.IndexFunc(line+" ", unicode.IsSpace)
		opening := 0
		if strings.HasPrefix(line, "--") {
			opening = strings.IndexByte(line[:end], '=') + 1
		}
		word, rest := line[:end], line[end:]
		if opening < end && strings.ContainsRune(`"'`, rune(line[opening])) {
			quoted, after, closed := strings.Cut(line[opening+1:], line[opening:opening+1])
			if !closed {
				return nil, fmt.Errorf("a %c is never closed", line[opening])
			}
			word, rest = line[:opening]+quoted, after
		}
		words, line = append(words, word), rest
	}
	return words, nil
}
