package explain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An explanation is written for the stepper's box in a window of 80 columns.
const (
	boxColumns = 76
	boxLines   = 3
)

func say(title string, sentences ...string) Explanation {
	sentences = slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
	return Explanation{title, strings.Join(sentences, " ")}
}

// aside adds a sentence that the reader can do without, if the box has room.
func (e Explanation) aside(sentence string) Explanation {
	if longer := say(e.Title, e.Text, sentence); lines(longer.Text) <= boxLines {
		return longer
	}
	return e
}

func lines(text string) (count int) {
	used := boxColumns
	for word := range strings.FieldsSeq(text) {
		width := utf8.RuneCountInString(word)
		if used += 1 + width; used > boxColumns {
			count, used = count+1, width
		}
	}
	return count
}

// capital starts a sentence with words of ours; never with a move or a label.

func pick(when bool, then, otherwise string) string {
	if when {
		return then
	}
	return otherwise
}

// list joins the first few of count items, and counts the rest. It asks only for
// the items that it shows, and keeps to about a line.
func list(count int, item func(i int) string) string {
	const most, room = 4, 56
	var items []string
	for width := 0; len(items) < count; {
		next := item(len(items))
		width += utf8.RuneCountInString(next)
		if len(items) > 0 && (width > room || len(items) == most-1 && count > most) {
			items = append(items, Count(count-len(items))+" more")
			break
		}
		items = append(items, next)
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// clip shortens a name so that a sentence can afford to repeat it.
func clip(name string) string {
	const most = 24
	if utf8.RuneCountInString(name) <= most {
		return name
	}
	return string([]rune(name)[:most-1]) + "…"
}

// Capital starts a phrase with a capital letter.
func Capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + words[size:]
}
