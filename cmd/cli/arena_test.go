package cli

import (
	"os"
	"strings"
	"testing"
)

func TestABookIsBuiltShownPlayedAndNeverOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	build := strings.Fields("book build amazons small --depth 1 --games 20 --output small.book")
	expectExit(t, 0, build...)
	if out, _ := expectExit(t, 0, strings.Fields("book show amazons small --book small.book")...); strings.Count(out, " won ") != 3 {
		t.Error(out)
	}
	play := strings.Fields("arena amazons small --depth 1 --games 4 --book small.book")
	if out, _ := expectExit(t, 0, play...); !strings.Contains(out, "from its book") {
		t.Error(out)
	}
	const spoilt = "version 1\ngame amazons\nstart small\nz9\n"
	if err := os.WriteFile("small.book", []byte(spoilt), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, errs := expectExit(t, exitUsage, play...); !strings.Contains(errs, "small.book: line 4") {
		t.Error(errs)
	}
	expectExit(t, exitUsage, build...)
	if kept, _ := os.ReadFile("small.book"); string(kept) != spoilt {
		t.Errorf("the book is now %q", kept)
	}
}

func TestArenaTakesSeveralPositionsAndAnOpponentsFlags(t *testing.T) {
	out, _ := expectExit(t, 0, "arena", "amazons", "tiny", "small", "--depth", "1", "--games", "2", "--format", "csv", "--opponent", "--depth 1 --eval classic")
	if strings.Count(out, "\ntiny,") != 2 || strings.Count(out, "\nsmall,") != 2 {
		t.Error(out)
	}
}
