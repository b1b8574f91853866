package trace

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/plywalk/plywalk/trees"
)

// heldBytes records a search, and measures the memory that its trace keeps.
func heldBytes(record func() *Trace) (perNode float64) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	recorded := record()
	runtime.GC()
	runtime.ReadMemStats(&after)
	return (float64(after.HeapAlloc) - float64(before.HeapAlloc)) / float64(recorded.Nodes())
}

func TestARecordingTakesAtMost64BytesANode(t *testing.T) {
	for _, flags := range []string{"--depth 9", "--depth 10 --order heuristic"} {
		s := parse(t, "pacman", "arcade", flags)
		if perNode := heldBytes(func() *Trace { return Record(t.Context(), s) }); perNode > 64 {
			t.Errorf("%s: %.1f bytes a node", flags, perNode)
		}
	}
}

// Most of these have a million nodes or more.
var benchmarks = []struct{ name, game, position, flags string }{
	{"pacman-alphabeta", "pacman", "arcade", "--depth 11"},
	{"pacman-sorted", "pacman", "arcade", "--depth 12 --order heuristic"},
	{"2048-expectimax", "2048", "start", "--algo expectimax --depth 3"},
	{"amazons-alphabeta", "amazons", "small", "--depth 4"},
	{"amazons-sorted", "amazons", "six", "--depth 4 --order heuristic"},
	{"amazons-opening", "amazons", "start", "--algo minimax --depth 2 --eval outcome"},
	{"gomoku-alphabeta", "gomoku", "middle-game", "--depth 4 --near 1"},
	{"gomoku-mcts", "gomoku", "middle-game", "--algo mcts --iterations 100000"},
}

// BenchmarkRecord gives what recording costs, as a multiple of the same search
// unobserved. The two take turns, and each is judged by its best time, so that
// other work on the machine does not bend the ratio.
func BenchmarkRecord(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			s, plain, recorded, nodes := parse(b, c.game, c.position, c.flags), time.Hour, time.Hour, 0
			for b.Loop() {
				result, _ := s.Search(b.Context(), trees.Watch{})
				plain, nodes = min(plain, result.Elapsed), result.Nodes
				result, _ = Record(b.Context(), s).Result()
				recorded = min(recorded, result.Elapsed)
			}
			b.ReportMetric(float64(nodes), "nodes")
			b.ReportMetric(float64(nodes)/plain.Seconds(), "unobserved-nodes/s")
			b.ReportMetric(float64(recorded)/float64(plain), "x-unobserved")
			b.ReportMetric(heldBytes(func() *Trace { return Record(b.Context(), s) }), "B/node")
		})
	}
}

// BenchmarkFrame jumps to any step, and lists every child along the path there.
func BenchmarkFrame(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			recorded, random := Record(b.Context(), parse(b, c.game, c.position, c.flags)), rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				for _, node := range recorded.Frame(random.IntN(recorded.Steps())).At.Ancestry() {
					node.Children()
				}
			}
			b.ReportMetric(float64(recorded.Nodes()), "nodes")
		})
	}
}
