package twenty48

import (
	"math/bits"

	"github.com/plywalk/plywalk/games"
)

const (
	featureScore = iota
	featureOutcome
	featureMonotonicity
	featureSmoothness
	featureEmpty
	featureCorner
	featureDisorder
	featureMerges
	featureMass
	featureNextEmpty
	featureNextDisorder
	featureNextMerges
	featureNextMass
	featureCount
)

var features = []games.Feature{
	featureScore:        {Name: "score", About: "points from merges since the given position"},
	featureOutcome:      {Name: "outcome", About: "-1 once no slide is left, otherwise 0"},
	featureMonotonicity: {Name: "monotonicity", About: "side-by-side pairs whose left cell is no smaller"},
	featureSmoothness:   {Name: "smoothness", About: "minus the doublings between touching tiles, summed"},
	featureEmpty:        {Name: "empty", About: "empty cells"},
	featureCorner:       {Name: "corner", About: "1 if a largest tile is in a corner"},
	featureDisorder:     {Name: "disorder", About: "how far rows and columns are from sorted, large tiles most"},
	featureMerges:       {Name: "merges", About: "tiles next in line to their equal, by row and by column"},
	featureMass:         {Name: "mass", About: "the bulk of the tiles, which merging large ones lowers"},
	featureNextEmpty:    {Name: "next_empty", About: "empty, after the tidiest next slide"},
	featureNextDisorder: {Name: "next_disorder", About: "disorder, after the tidiest next slide"},
	featureNextMerges:   {Name: "next_merges", About: "merges, after the tidiest next slide"},
	featureNextMass:     {Name: "next_mass", About: "mass, after the tidiest next slide"},
}

var presets = []games.Preset{
	{Name: "classic", About: "room, order and a large tile in a corner", Weights: map[string]float64{
		"monotonicity": 1, "smoothness": 0.1, "empty": 2.5, "corner": 1,
	}},
	{Name: "score", About: "only the points scored", Weights: map[string]float64{"score": 1}},
	{Name: "strong", About: "keeps large tiles in order, merges them, and fears losing", Weights: map[string]float64{
		"outcome": 100000, "next_empty": nextEmptyWeight, "next_merges": nextMergesWeight,
		"next_disorder": nextDisorderWeight, "next_mass": nextMassWeight,
	}},
}

func (p *position) Measure(wanted games.FeatureSet, values []float64) {
	g, v := p.grid, (*[featureCount]float64)(values)
	if p.Over() {
		*v = [featureCount]float64{featureScore: p.Score(), featureOutcome: float64(games.MinWon)}
		return
	}
	v[featureScore], v[featureOutcome] = p.Score(), 0
	if wanted.Has(featureMonotonicity) {
		v[featureMonotonicity] = float64(g.monotonicity())
	}
	if wanted.Has(featureSmoothness) {
		v[featureSmoothness] = float64(-g.roughness())
	}
	if wanted.Has(featureEmpty) {
		v[featureEmpty] = float64(g.empties())
	}
	if wanted.Has(featureCorner) {
		v[featureCorner] = float64(g.corner())
	}
	if wanted&(1<<featureDisorder|1<<featureMerges|1<<featureMass) != 0 {
		s := g.shape()
		v[featureDisorder], v[featureMerges], v[featureMass] = s.disorder(), s.merges(), s.mass()
	}
	if wanted>>featureNextEmpty != 0 {
		s := p.nextShape()
		v[featureNextEmpty], v[featureNextDisorder], v[featureNextMerges], v[featureNextMass] = s.empty(), s.disorder(), s.merges(), s.mass()
	}
}

func (g grid) monotonicity() int {
	return bits.OnesCount64(atLeast(g.top, g.top>>8)&hasRight | (atLeast(g.bottom, g.bottom>>8)&hasRight)>>1)
}

// roughness sums the differences in exponent between touching tiles.
func (g grid) roughness() int {
	sums := gaps(g.top, g.top>>8, hasRight) + gaps(g.bottom, g.bottom>>8, hasRight) +
		gaps(g.top, g.middle(), allFlags) + gaps(g.bottom, g.bottom>>32, upperOfPair)
	// The total can pass 255, so the bytes are widened before they are added up.
	const evenBytes, eachPair = 0x00ff00ff00ff00ff, 0x0001000100010001
	return int((sums&evenBytes + sums>>8&evenBytes) * eachPair >> 48)
}

// gaps gives |a − b| in each flagged cell where both hold a tile, and 0 elsewhere.
func gaps(a, b, flags uint64) uint64 {
	swap := (a ^ b) & (atLeast(a, b) >> 7 * 0xff)
	return ((b ^ swap) - (a ^ swap)) & (flags & filled(a) & filled(b) >> 7 * 0xff)
}

func (g grid) corner() int {
	best := max(g.top&0xff, g.top>>24&0xff, g.bottom>>32&0xff, g.bottom>>56) * eachByte
	if best != 0 && atLeast(best, g.top)&atLeast(best, g.bottom) == allFlags {
		return 1
	}
	return 0
}

const heuristic = "slides that free cells and sort the rows; tiles that cannot merge and unsort them"

// Rank counts for the player a point for each pair in order, and two for each
// cell that a slide leaves empty. The placer counts against the pairs in order
// and the tiles that could merge next.
func (p *position) Rank(moves []games.Move, buffer []float64) []float64 {
	for _, move := range moves {
		if p.turn == games.Max {
			g, _ := p.grid.slid(games.Direction(move))
			buffer = append(buffer, float64(2*g.empties()+g.monotonicity()))
		} else {
			g := p.grid.with(placed(move))
			buffer = append(buffer, -float64(g.monotonicity())-g.shape().merges())
		}
	}
	return buffer
}
