package games_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/plywalk/plywalk/games/gamestest"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
)

func TestNim(t *testing.T) { gamestest.Run(t, nim) }

func FuzzNim(f *testing.F) {
	f.Add("3 4 5 min")
	f.Fuzz(func(t *testing.T, text string) { gamestest.RoundTrip(t, nim, text, nil) })
}

// A game that meets the contract can be searched. This one is Nim, as written
// in docs/adding-a-game.md: its strong preset finds at one ply what takes the
// bare outcome a search to the end.
func Example_nim() {
	for _, example := range nim.Examples {
		reading, _ := nim.Read(example.Text, nil)
		for depth, preset := range []string{"outcome", "strong"} {
			weights, _ := nim.Weights(preset)
			result, _ := trees.Search(context.Background(), reading.Position, trees.Options{Weights: weights, Depth: depth}, trees.Watch{})
			fmt.Println(example.Text, preset, reading.Position.MoveName(result.Best), result.Value.Number)
		}
	}
	// Output:
	// 1 2 outcome b1 1
	// 1 2 strong b1 1
	// 3 4 5 outcome a2 1
	// 3 4 5 strong a2 1
}

func TestGuideShowsTheCodeThatIsTested(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return plaintext.Clean(string(data))
	}
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../docs/adding-a-game.md"), -1) {
		blocks = append(blocks, match[1])
	}
	files := strings.Split(strings.Join(blocks, "\n"), "package main\n")[1:]
	if len(files) != 3 {
		t.Fatalf("the guide has %d files, want nim.go, nim_test.go and main.go", len(files))
	}
	if diff := cmp.Diff(read("example_nim_test.go"), "package games_test\n"+strings.TrimSuffix(files[0], "\n")); diff != "" {
		t.Errorf("the guide's nim.go is not example_nim_test.go:\n%s", diff)
	}
	if _, tests, _ := strings.Cut(files[1], "\n)\n"); tests == "" || !strings.Contains(read("nim_test.go"), tests) {
		t.Errorf("the guide's tests are not those of nim_test.go:\n%s", tests)
	}
}
