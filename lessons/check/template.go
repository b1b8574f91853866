package check

import (
	"embed"

	"github.com/plywalk/plywalk/games/plaintext"
)

//go:embed templates
var templates embed.FS

// Language names a starter program, as --template does.
type Language string

// Languages lists the starters.
func Languages() []Language { return []Language{"python", "java", "cpp", "go", "js"} }

// Template gives a program that speaks the protocol and records what is read,
// with the search left to write.
func (l Language) Template() (string, error) {
	text, err := templates.ReadFile("templates/" + string(l) + ".txt")
	if err != nil {
		var known []string
		for _, language := range Languages() {
			known = append(known, string(language))
		}
		return "", plaintext.Unknown("language", string(l), known)
	}
	return string(text), nil
}
