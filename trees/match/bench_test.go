package match_test

import (
	"runtime"
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/setup"
)

func search(b *testing.B, s setup.Setup) trees.Result {
	result, err := s.Search(b.Context(), trees.Watch{})
	if err != nil {
		b.Fatal(err)
	}
	return result
}

// BenchmarkThreads sets two threads of MCTS against one. Each counts with its
// best run, so that a busy moment spoils neither.
func BenchmarkThreads(b *testing.B) {
	for _, game := range []string{"gomoku", "amazons"} {
		b.Run(game, func(b *testing.B) {
			var most [2]int
			for b.Loop() {
				for i, threads := range []string{"1", "2"} {
					most[i] = max(most[i], search(b, engine(b, game+" --algo mcts --time 200ms --threads "+threads).Setup).Iterations)
				}
			}
			b.ReportMetric(float64(most[0]), "iterations/thread")
			b.ReportMetric(float64(most[1])/float64(most[0]), "speed-up")
		})
	}
}

// BenchmarkAmazonsFiveSeconds searches three stages of one game. MB is all that
// the process has taken from the system.
func BenchmarkAmazonsFiveSeconds(b *testing.B) {
	player := engine(b, "amazons --depth 1 --no-book")
	for _, stage := range []struct {
		name  string
		plies int
	}{{"opening", 0}, {"middle", 24}, {"ending", 56}} {
		b.Run(stage.name, func(b *testing.B) {
			s := player.Setup
			for range stage.plies {
				s, _ = s.After(choose(b, player, s).Move)
			}
			var result trees.Result
			for b.Loop() {
				result = search(b, engine(b, "amazons --strength hard --time 5s", s.Position().Text()).Setup)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
			b.ReportMetric(float64(result.Depth), "depth")
			b.ReportMetric(float64(len(games.LegalMoves(s.Position()))), "moves")
		})
	}
}
