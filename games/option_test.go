package games_test

import (
	"strings"
	"testing"

	"github.com/plywalk/plywalk/games"
)

func TestOptionCheck(t *testing.T) {
	onOff := games.Option{Name: "flag", Kind: games.Switch}
	choice := games.Option{Name: "flag", Kind: games.Choice, Choices: []string{"each", "joint"}}
	whole := games.Option{Name: "flag", Kind: games.Whole, Least: 3, Most: 20}
	share := games.Option{Name: "flag", Kind: games.Real, Most: 1}
	for _, c := range []struct {
		option games.Option
		// tidy is "" for a value that is refused.
		typed, tidy string
	}{
		{onOff, "1", "true"}, {onOff, "maybe", ""},
		{choice, " Joint ", "joint"}, {choice, "both", ""},
		{whole, "+03", "3"}, {whole, "20", "20"}, {whole, "2", ""}, {whole, "21", ""}, {whole, "4.5", ""},
		{share, "0.25", "0.25"}, {share, "1.5", ""}, {share, "NaN", ""},
		{games.Option{Kind: games.Free}, " White ", "White"},
	} {
		got, err := c.option.Check(c.typed)
		if refused := err != nil && strings.HasPrefix(err.Error(), "--flag takes"); got != c.tidy || refused != (c.tidy == "") {
			t.Errorf("%q: got %q, %v, want %q", c.typed, got, err, c.tidy)
		}
	}
}

func TestOptionsFallBack(t *testing.T) {
	given := games.Options{"exact": "true", "size": "9", "keenness": "0.5"}
	if !given.On("exact") || given.Int("size", 15) != 9 || given.Float("keenness", 0.8) != 0.5 {
		t.Error("a given option is not used")
	}
	var none games.Options
	if none.On("exact") || none.Int("size", 15) != 15 || none.Float("keenness", 0.8) != 0.8 {
		t.Error("a missing option does not fall back")
	}
}
