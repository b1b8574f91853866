// Package tomlfile reads the app's own TOML files, with errors that name the line.
package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/plywalk/plywalk/games/plaintext"
)

// File is a file that has been decoded.
type File struct {
	path  string
	lines []string
}

// Read decodes a file, whose version must be at most newest, into a struct that has
// a field for each of its keys.
func Read[T any](path string, newest int, into *T) (File, error) {
	text, err := plaintext.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	f := File{path, plaintext.TOML(text)}
	text = strings.Join(f.lines, "\n")
	var head struct{ Version int }
	if _, err := toml.Decode(text, &head); err == nil && head.Version > newest {
		return f, f.Fault("version", fmt.Errorf("version %d is from a newer plywalk; this one reads up to %d", head.Version, newest))
	}
	meta, err := toml.Decode(text, into)
	if syntax := (toml.ParseError{}); errors.As(err, &syntax) {
		return f, f.at(syntax.Position.Line, syntax.Message)
	} else if err != nil {
		// The library words a value of the wrong type, line and all, as plain text.
		if parts := wrongType.FindStringSubmatch(err.Error()); parts != nil {
			line, _ := strconv.Atoi(parts[1])
			return f, f.at(line, parts[2]+" has the wrong kind of value")
		}
		return f, fmt.Errorf("%s: %w", path, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		name := unknown[0][len(unknown[0])-1]
		return f, f.Fault(name, fmt.Errorf("%s is no key of this file", plaintext.Quote(name)))
	}
	return f, nil
}

var wrongType = regexp.MustCompile(`line (\d+) \(last key "([^"]*)"\)`)

// Fault places an error at the line that sets a key.
func (f File) Fault(key string, err error) error {
	return f.at(plaintext.LineOfKey(f.lines, key), err.Error())
}

func (f File) at(line int, cause string) error {
	return fmt.Errorf("%s: %w", f.path, plaintext.Errorf(line, 0, "%s", cause))
}
