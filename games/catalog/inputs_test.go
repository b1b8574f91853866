package catalog_test

import (
	"strings"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/catalog"
)

func read(t *testing.T, name, text string, options games.Options) (string, error) {
	t.Helper()
	game, err := catalog.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	reading, err := game.Read(text, options)
	if err != nil {
		return "", err
	}
	return reading.Position.Text(), nil
}

const (
	tree  = "[[3, 5], [2, 9]]"
	maze  = "%%%%%\n%P.G%\n%%%%%"
	tiles = "0 2 0 4\n0 0 0 0\n2 0 0 0\n0 0 0 8"
)

func TestSpellingsMeanTheCleanForm(t *testing.T) {
	for _, c := range []struct {
		game, clean string
		spellings   []string
	}{
		{"tree", tree, []string{
			">>> t = " + tree, "Out[3]: " + tree, "`" + tree + "`", "'" + tree + "'", "$" + tree + "$", "(a) " + tree, "1. " + tree + ".",
			"MAX moves first\n" + tree, "If MIN moves first, what changes?\n" + tree, "MIN moves first\nmax" + tree,
			"[\n  # MIN to move\n  [3, 5], [2, 9]]",
		}},
		{"tree", "min" + tree, []string{
			"MIN moves first\n" + tree, "Question 2 (MIN to move)\n" + tree, "# the root is a minimizer\n" + tree, "Root: min\n" + tree, tree + " // MIN starts",
		}},
		{"tictactoe", "XO./.X./...", []string{
			"X\tO\t\n\tX\t\n\t\t\n", "X|O|3\n-+-+-\n4|X|6\n-+-+-\n7|8|9", "X O 2\n3 X 5\n6 7 8", "X O 9\n4 X 6\n1 2 3", "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
			"array([[1, 2, 0],\n[0, 1, 0],\n[0, 0, 0]], dtype=int8)", ",0,1,2\n0,1,2,0\n1,0,1,0\n2,0,0,0", "[[X, O, EMPTY], [EMPTY, X, EMPTY], [EMPTY, EMPTY, EMPTY]]",
			"col1,col2,col3\n1,2,0\n0,1,0\n0,0,0",
		}},
		{"tictactoe", "X../.O./...\nO to move", []string{"O goes first\nX../.O./...", "O starts\nX 2 3\n4 O 6\n7 8 9", "O moves next\nX...O...."}},
		{"amazons", "W../.X./..B\nBlack to move", []string{"Black starts\nW\t\t\n\tX\t\n\t\tB"}},
		{"pacman", maze + "\nTurn: ghost 1", []string{"The ghost moves first\n" + maze, "# ghost 1 to move\n" + maze}},
		{"2048", tiles, []string{"\t2\t\t4\n\t\t\t\n2\t\t\t\n\t\t\t8\n", "\t" + strings.NewReplacer(" ", "\t\t", "\n", "\n\t").Replace(tiles)}},
		{"2048", tiles + " turn=chance", []string{"Chance to move\n" + tiles}},
	} {
		want, err := read(t, c.game, c.clean, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range c.spellings {
			if got, err := read(t, c.game, text, nil); got != want {
				t.Errorf("%s %q: got %q, %v; want %q", c.game, text, got, err, want)
			}
		}
	}
	if got, err := read(t, "tree", "MIN moves first\n"+tree, games.Options{"turn": "max"}); got != tree {
		t.Errorf("--turn did not overrule a title: %q, %v", got, err)
	}
}

func TestSpoiltRowsAreNeverSkipped(t *testing.T) {
	for _, c := range []struct{ game, text, cause string }{
		{"gomoku", "NaN,0,2\n0,1,0\n0,0,0\n0,0,0", "line 1, column 1: unknown mark"},
		{"gomoku", "nan nan nan\n0 1 0\n0 0 0\n0 0 0", "line 1"},
		{"gomoku", "0,1,0\n#N/A,0,0\n0,0,0\n0,0,0", "line 2, column 1: #N/A is a spreadsheet's error"},
		{"amazons", "#DIV/0!,.,.\nW,.,.\n.,.,B", "#DIV/0! is a spreadsheet's error"},
		{"pacman", "#DIV/0!,1,1,1\n1,8,2,1\n1,1,1,1", "#DIV/0! is a spreadsheet's error"},
		{"pacman", "NaN,NaN,1,1\n1,8,2,1\n1,1,1,1", `"NaN" is not a maze number`},
		{"pacman", "XXXXX\n%P.G%\n%%%%%", "line 1, column 1"},
		{"tree", "3,5,#REF!,9", "line 1, column 5: #REF!"},
		{"tree", "(a) MAX moves first\n(b) MIN moves first\n" + tree, "both MAX and MIN"},
		{"tictactoe", "X moves first\nX../.../...", "Say who moves now"},
	} {
		if got, err := read(t, c.game, c.text, nil); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s %q: got %q, %v; want an error with %q", c.game, c.text, got, err, c.cause)
		}
	}
}
