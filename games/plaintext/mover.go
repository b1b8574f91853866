package plaintext

import (
	"fmt"
	"regexp"
	"strings"
)

var moverClause = regexp.MustCompile(`(?i)(?:^|[-#/(),.:;])\s*(?:` +
	`(?:the )?(\pL[\pL-]*(?: ?\d)?)(?: player)?(?: (?:is )?to (?:move|play)(?: first)?|'s (?:turn|move)| (?:moves|plays|goes) (?:first|next)| starts| begins|(?: is)? at the (?:root|top))|` +
	`(?:the )?(?:root|top)(?: node)?(?: is|\s*[:=])\s*(?:an? |the )?(\pL+)(?: node| player)?` +
	`)\s*(?:$|[-(),.:;!])`)

// Mover finds a clause such as "MIN moves first" or "root: min" in the titles and
// comments that it is given, so that a title which says whose turn it is counts. side gives the
// one name of the player that a word in lower case means, or "" for none.
func Mover(text string, side func(word string) string) (name, note string, err error) {
	const mostLines = 1000
	number := 0
	for line := range strings.Lines(text) {
		if number++; number > mostLines {
			break
		}
		for _, match := range moverClause.FindAllStringSubmatch(Narrow(line[:min(len(line), 2*longestName)]), -1) {
			switch said := side(strings.ToLower(match[1] + match[2])); {
			case said == "" || said == name:
			case name != "":
				return "", "", Errorf(number, 0, "the text gives the move to both %s and %s; choose with --turn", name, said)
			default:
				name, note = said, fmt.Sprintf("took line %d to say that %s moves first; --turn overrules it", number, said)
			}
		}
	}
	return name, note, nil
}
