package compare_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/trees"
)

func TestGrowthOfTicTacToe(t *testing.T) {
	plan := planOf(t, "tictactoe", "start", "--depth", "3")
	plan.Limit = 20_000
	growth := plan.StartGrowth(t.Context()).Wait()
	if want := []int{9, 72, 504, 3024, 15120}; !slices.Equal(growth.Lines[0].Leaves, want) {
		t.Fatalf("minimax reads %v, want %v", growth.Lines[0].Leaves, want)
	}
	for _, line := range growth.Lines[1:] {
		if len(line.Leaves) == 0 {
			t.Errorf("%s has no points", line.Label)
		}
		for i, leaves := range line.Leaves {
			alone := search(t, vary(t, plan, string(line.Order)+" --depth "+strconv.Itoa(growth.Depths[i])), trees.Watch{})
			if leaves != alone.Leaves {
				t.Errorf("%s at depth %d: %d leaves, but alone %d", line.Label, growth.Depths[i], leaves, alone.Leaves)
			}
		}
	}
}

func TestGrowthEndsWithTheGame(t *testing.T) {
	if growth := planOf(t, "tictactoe", "fork").StartGrowth(t.Context()).Wait(); !slices.Equal(growth.Depths, []int{1, 2, 3, 4, 5}) {
		t.Errorf("five empty cells give the depths %v", growth.Depths)
	}
}

func TestSpreadIsSeededAndBounded(t *testing.T) {
	plan := planOf(t, "tree", uniformTree(rand.New(rand.NewPCG(3, 4)), 3, 4), "--seed", "7")
	spread := plan.StartSpread(t.Context()).Wait()
	if len(spread.Leaves) != 200 || slices.Min(spread.Leaves) < 17 || slices.Max(spread.Leaves) > 81 || slices.Min(spread.Leaves) == slices.Max(spread.Leaves) {
		t.Fatalf("%v", spread.Leaves)
	}
	if alone := search(t, vary(t, plan, "random --seed 12"), trees.Watch{}); spread.Leaves[5] != alone.Leaves {
		t.Errorf("seed 12 reads %d leaves, but alone %d", spread.Leaves[5], alone.Leaves)
	}
	for bins := 1; bins < 70; bins++ {
		h, total := spread.Histogram(bins, 17, 81), 0
		for _, count := range h.Counts {
			total += count
		}
		if total != 200 || len(h.Counts) > bins || h.Bin(17) != 0 || h.Bin(81) != len(h.Counts)-1 {
			t.Errorf("%d bins: %+v", bins, h)
		}
	}
	var text strings.Builder
	if err := spread.Text(&text); err != nil {
		t.Fatal(err)
	}
	wantText(t, text.String(), "← no ordering", "With no ordering: "+strconv.Itoa(search(t, plan.Base, trees.Watch{}).Leaves)+" leaves")
}

func TestSpreadTooBig(t *testing.T) {
	plan := planOf(t, "amazons", "small")
	plan.Limit = 10
	if spread := plan.StartSpread(t.Context()).Wait(); !spread.TooBig || len(spread.Leaves) > 0 || spread.Written > 0 {
		t.Errorf("%+v", spread)
	}
}
