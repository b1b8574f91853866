package grid

import (
	"errors"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

var (
	stones = Syntax{
		Marks: map[string]rune{
			"x": 'X', "●": 'X', "1": 'X', "o": 'O', "○": 'O', "2": 'O', "-1": 'O',
			".": Empty, "-": Empty, "_": Empty, "+": Empty, "0": Empty,
		},
		Legend: "X, O or .", Sides: map[string]games.Turn{"x": games.Max, "o": games.Min}, Least: 3, Most: 20,
	}
	queens = Syntax{
		Marks:  map[string]rune{"w": 'W', "b": 'B', "x": 'X', "#": 'X', "s": 'X', ".": Empty, "-": Empty},
		Legend: "W, B, X or .", Sides: map[string]games.Turn{"white": games.Max, "black": games.Min}, Least: 2, Most: 10,
	}
)

func inline(board Board) string {
	rows := make([]string, len(board.Rows))
	for y, row := range board.Rows {
		for _, cell := range row {
			rows[y] += string(cell.Mark)
		}
	}
	return strings.Join(rows, "/")
}

var spellings = []struct {
	syntax Syntax
	want   string
	texts  []string
}{
	{stones, "X.O/.X./O..", []string{
		"X.O/.X./O..", "x.o\n.x.\no..\n", "X.O .X. O..", "X . O; . X .; O . .", "X.O,.X.,O..", "102/010/200", "Ｘ．Ｏ/．Ｘ．/Ｏ．．",
		"Exercise 3.2.1\n```\n  X.O # top\n  .X.\n  O..\n```", "Q2\nX.O\n.X.\nO..", "(a) the board\nX.O\n.X.\nO..", "Title\n=====\nX.O\n.X.\nO..",
		"X\t.\tO\n.\tX\t.\nO\t.\t.", "X,,O\n,X,\nO,,", "X,.,O,\n.,X,.,\nO,.,.", "X;.;O\n.;X;.\nO;.;.", "●+○\n+●+\n○++", "1 0 -1\n0 1 0\n-1 0 0",
		" X |   | O \n---+---+---\n   | X |   \n---+---+---\n O |   |   \n", "X| |O\n-+-+-\n |X|\n-+-+-\nO| |", "X|-|O\n-----\n-|X|-\n-----\nO|-|-",
		"+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n| O |   |   |\n+---+---+---+",
		"┌─┬─┬─┐\n│X│ │O│\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│O│ │ │\n└─┴─┴─┘", "_X_|___|_O_\n___|_X_|___\n O |   |",
		"|   | a | b | c |\n|---|---|---|---|\n| 3 | X |   | O |\n| 2 |   | X |   |\n| 1 | O |   |   |",
		"   a b c\n 3 X . O\n 2 . X .\n 1 O . .", "3 X . O 3\n2 . X . 2\n1 O . . 1\n  A B C", "  0 1 2\n0 X . O\n1 . X .\n2 O . .",
		"  +-------+\n3 | X . O |\n2 | . X . |\n1 | O . . |\n  +-------+\n    a b c", " abc\n3X.O\n2.X.\n1O..", "1. X . O\n2. . X .\n3. O . .",
		"  a b c\n3 1 0 2\n2 0 1 0\n1 2 0 0", "   a   b   c\n3  X |   | O\n2    | X |\n1  O |   |",
		"[[1, 0, 2], [0, 1, 0], [2, 0, 0]]", "[[ 1.  0. -1.]\n [ 0.  1.  0.]\n [-1.  0.  0.]]", "np.array([[1,0,2],[0,1,0],[2,0,0]])",
		"board = [['X', ' ', 'O'], ['', 'X', None], ['O', ' ', ' ']];", "b = [\n \"X O\",\n \" X \",\n \"O  \",\n]", "['X . O', '. X .', 'O . .']",
		"Sheet,,\n,,\nX,.,O\n.,X,.\n,,\nO,.,.",
		"     |     |\n  X  |     |  O\n_____|_____|_____\n     |     |\n     |  X  |\n_____|_____|_____\n     |     |\n  O  |     |\n     |     |",
		"[1,0,2,0,1,0,2,0,0]", "[1, 0, 2]\n[0, 1, 0]\n[2, 0, 0]", "{{1,0,2},{0,1,0},{2,0,0}}",
	}},
	{stones, ".../.X./...", []string{
		"---/-X-/---", "- - -\n- X -\n- - -", "+++\n+X+\n+++", "-|-|-\n-|X|-\n-|-|-", "   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |",
		"   |   |\n---|---|---\n   | X |\n---|---|---\n   |   |", "| | | |\n| |X| |\n| | | |", ",,\n,X,\n,,", "3 ---\n2 -X-\n1 ---", "|---|\n|-X-|\n|---|",
	}},
	{stones, ".XO/X../O..", []string{"0 1 2\n1 0 0\n2 0 0", "012/100/200", ".12/1../2.."}},
	{queens, "XX.B/X.../W..X", []string{
		"##.B\n#...\nW..#", "# a comment\n# # . B\n# . . . # the middle\nW . . #", "##.B/#.../W..#", "ss-b\ns--- // note\nw--s", "['##.B', '#...', 'W..#']",
		"# ---\n##.B\n# W..B\n#...\nW..#", "# # . B/# . . ./W . . #", "  a b c d\n3 # # . B\n2 # . . .\n1 W . . #",
	}},
}

func TestEverySpellingMeansTheSame(t *testing.T) {
	for _, group := range spellings {
		for _, text := range group.texts {
			if board, err := Read(text, group.syntax); err != nil || inline(board) != group.want {
				t.Errorf("%q: got %s, %v; want %s", text, inline(board), err, group.want)
			}
		}
	}
}

func TestTurnAndNotes(t *testing.T) {
	for text, note := range map[string]string{
		"W./.B\nturn: min": "", "Black to move\nW.\n.B": "", "# black's turn\nW./.B": "", "W./.B/turn=black": "", "W./.B (Black to play)": "",
		"Problem 3: Black to move\nW./.B": "took line 1", "1 W.\n2 .B\nturn: min": "row 1 is at the bottom",
	} {
		board, err := Read(text, queens)
		notes := strings.Join(board.Notes, "\n")
		if err != nil || inline(board) != "W./.B" || !board.HasTurn || board.Turn != games.Min || !strings.Contains(notes, note) || note == "" && notes != "" {
			t.Errorf("%q: got %+v, %v", text, board, err)
		}
	}
}

func TestFaultsNameThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "no board",
		"W.Q/.../..B":                `line 1, column 3: unknown mark "Q" in row 1 from the top, column 3`,
		"QZ..\nW...\n...B":           `line 1, column 1: unknown mark "Q"`,
		"W..\n#.Q\n..B":              `line 2, column 3: unknown mark "Q"`,
		"W.\n...\n..B":               "line 1, column 2: row 1 from the top has 2 cells, but row 2 has 3",
		"W./.B\nwho wins?":           `line 2: "who wins?" is not a row of marks`,
		"W.B":                        "from 2×2 to 10×10",
		"4 W.\n3 ..\n1 .B":           "numbered 4, 3, 1",
		"a b c\nW .\n. B":            "3 columns are labelled",
		"[['W','.'],['.','B']":       "line 1, column 1: this [ is never closed",
		"[['W','.'],[]]":             "row 2 from the top has no cells",
		"W./.B\nturn: blak":          `did you mean "black"`,
		"turn: max\nW./.B\nturn:min": "line 3",
	} {
		if _, err := Read(text, queens); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestNames(t *testing.T) {
	if column, row, rest, ok := CutName("H10i9"); !ok || column != 7 || row != 9 || rest != "i9" || Name(column, row) != "h10" {
		t.Errorf("got %d, %d, %q, %v", column, row, rest, ok)
	}
	for _, text := range []string{"", "h", "8h", "é1", "a123456"} {
		if _, _, _, ok := CutName(text); ok {
			t.Errorf("%q was read as a name", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, group := range spellings {
		for _, text := range group.texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, syntax := range []Syntax{stones, queens} {
			board, err := Read(plaintext.Clean(text), syntax)
			if fault := new(plaintext.Error); errors.As(err, &fault) {
				continue
			}
			if again, err := Read(inline(board), syntax); err != nil || inline(again) != inline(board) {
				t.Fatalf("%s read back as %s, %v", inline(board), inline(again), err)
			}
		}
	})
}
