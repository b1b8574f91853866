package trees

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"testing"

	"github.com/plywalk/plywalk/games"
)

func TestSortByIsAStableSortForEveryKindOfKey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	extremes := []float64{math.Inf(-1), math.MinInt32, -1, 0, math.MaxInt32, 1e300, math.Inf(1)}
	kinds := map[string]func() float64{
		"close":     func() float64 { return float64(random.IntN(40) - 20) },
		"equal":     func() float64 { return 7 },
		"far apart": func() float64 { return float64(random.IntN(9) * 100_000) },
		"fractions": func() float64 { return float64(random.IntN(40)) / 4 },
		"at an end": func() float64 { return float64(math.MaxInt32 - random.IntN(5)) },
		"extreme":   func() float64 { return extremes[random.IntN(len(extremes))] },
	}
	var o sorter
	for kind, draw := range kinds {
		for round := range 60 {
			var keys []float64
			var moves []games.Move
			for move := range games.Move(2 + 3*round) {
				keys, moves = append(keys, draw()), append(moves, move)
			}
			keyOf, want, highFirst := slices.Clone(keys), slices.Clone(moves), round%2 == 0
			sort.SliceStable(want, func(i, j int) bool {
				a, b := keyOf[want[i]], keyOf[want[j]]
				return highFirst && a > b || !highFirst && a < b
			})
			o.sortBy(keys, moves, highFirst)
			if !slices.Equal(moves, want) || !slices.EqualFunc(keys, want, func(key float64, move games.Move) bool { return key == keyOf[move] }) {
				t.Fatalf("%s keys %v: moves %v with keys %v, want %v", kind, keyOf, moves, keys, want)
			}
		}
	}
}
