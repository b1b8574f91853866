package games_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

const mostHeaps, mostStones = 8, 99

// heaps is a game of Nim in progress.
type heaps struct {
	stones [mostHeaps]uint8
	count  int
	turn   games.Turn
	played []games.Move
}

// A move packs which heap to take from, and how many stones.
func pack(heap int, take uint8) games.Move { return games.Move(heap)<<8 | games.Move(take) }

func unpack(move games.Move) (heap int, take uint8) { return int(move >> 8), uint8(move) }

func (h *heaps) Turn() games.Turn { return h.turn }

func (h *heaps) Over() bool { return h.stones == [mostHeaps]uint8{} }

func (h *heaps) Moves(buffer []games.Move) []games.Move {
	for heap, stones := range h.stones {
		for take := range stones {
			buffer = append(buffer, pack(heap, take+1))
		}
	}
	return buffer
}

func (h *heaps) Play(move games.Move) (depthSpent bool) {
	heap, take := unpack(move)
	h.stones[heap] -= take
	h.turn = games.Max + games.Min - h.turn
	h.played = append(h.played, move)
	return true
}

func (h *heaps) Undo() {
	last := len(h.played) - 1
	heap, take := unpack(h.played[last])
	h.stones[heap] += take
	h.turn = games.Max + games.Min - h.turn
	h.played = h.played[:last]
}

// Outcome gives the game to whoever took the last stone.
func (h *heaps) Outcome() games.Outcome {
	switch {
	case !h.Over():
		return games.NoWinner
	case h.turn == games.Min:
		return games.MaxWon
	}
	return games.MinWon
}

func (h *heaps) Score() float64 { return 0 }

// Hash gives each heap seven bits and the turn one, so no two positions collide.
func (h *heaps) Hash() uint64 {
	hash := uint64(h.turn)
	for _, stones := range h.stones {
		hash = hash<<7 | uint64(stones)
	}
	return hash
}

func (h *heaps) Clone() games.Position {
	return &heaps{stones: h.stones, count: h.count, turn: h.turn}
}

func (h *heaps) Traits() games.Traits {
	return games.Traits{MaxName: "the first player", MinName: "the second player", DepthUnit: "ply", Depth: 4}
}

var nimFeatures = []games.Feature{
	{Name: "outcome", About: "1 if the first player has won, -1 if the second has"},
	{Name: "nim_sum", About: "1 if the heaps' exclusive or favours the first player, else -1"},
}

// Measure is cheap enough here to ignore which features are wanted.
func (h *heaps) Measure(_ games.FeatureSet, values []float64) {
	var sum uint8
	for _, stones := range h.stones {
		sum ^= stones
	}
	values[0] = float64(h.Outcome())
	switch moverWins := sum != 0; {
	case h.Over():
		values[1] = 0
	case moverWins == (h.turn == games.Max):
		values[1] = 1
	default:
		values[1] = -1
	}
}

// MoveName writes "b2" for taking two stones from the second heap.
func (h *heaps) MoveName(move games.Move) string {
	heap, take := unpack(move)
	return fmt.Sprintf("%c%d", 'a'+heap, take)
}

func (h *heaps) ParseMove(text string) (games.Move, error) {
	for _, move := range h.Moves(nil) {
		if strings.EqualFold(text, h.MoveName(move)) {
			return move, nil
		}
	}
	return 0, fmt.Errorf("%s is no move here: name a heap and up to as many stones as it has, as in a1", plaintext.Quote(text))
}

func (h *heaps) Text() string {
	var words []string
	for _, stones := range h.stones[:h.count] {
		words = append(words, strconv.Itoa(int(stones)))
	}
	return strings.Join(append(words, h.turn.String()), " ")
}

// readNim reads the heaps' sizes, and "min" if the second player is to move.
func readNim(text string, _ games.Options) (games.Reading, error) {
	lines, notes := plaintext.Body(text, plaintext.Syntax{
		IsContent: func(line string) bool { return line[0] >= '0' && line[0] <= '9' },
	})
	h := &heaps{}
	for _, line := range lines {
		for _, word := range strings.Fields(line.Text) {
			if turn := slices.Index([]string{"max", "min"}, word); turn >= 0 {
				h.turn = games.Turn(turn)
				continue
			}
			stones, err := strconv.Atoi(word)
			if err != nil || stones < 0 || stones > mostStones {
				return games.Reading{}, plaintext.Errorf(line.Number, 0, "a heap has 0 to %d stones, not %s", mostStones, plaintext.Quote(word))
			}
			if h.count == mostHeaps {
				return games.Reading{}, plaintext.Errorf(line.Number, 0, "there are more than %d heaps", mostHeaps)
			}
			h.stones[h.count] = uint8(stones)
			h.count++
		}
	}
	if h.count == 0 {
		return games.Reading{}, plaintext.Errorf(0, 0, "there are no heaps: write their sizes, as in 3 4 5")
	}
	return games.Reading{Position: h, Notes: notes}, nil
}

var nim = &games.Game{
	Name:     "nim",
	Title:    "Nim",
	About:    "With a perfect evaluation, one ply of search is enough",
	Features: nimFeatures,
	Presets: []games.Preset{
		{Name: "outcome", About: "only who has won", Weights: map[string]float64{"outcome": 1}},
		{Name: "strong", About: "perfect play", Weights: map[string]float64{"outcome": 2, "nim_sum": 1}},
	},
	Examples: []games.Example{
		{Name: "small", Shows: "The only win is to make the heaps equal", Text: "1 2"},
		{Name: "classic", Shows: "The only win is to take two from the first heap", Text: "3 4 5"},
	},
	Read: readNim,
}
