package games

import (
	"math"
	"math/bits"
)

// Feature is one named number that can be measured in a position. Every game
// has "outcome". Once a game is over, all are 0 but that, "score" and "delay".
type Feature struct {
	// Name is in lower case with underscores, as in --weight.
	Name string
	// About says in one short line what it measures.
	About string
}

// MaxFeatures is how many features a game may have.
const MaxFeatures = 64

// FeatureSet has bit i set for Game.Features[i].
type FeatureSet uint64

// AllFeatures is the set of a game's first count features.
func AllFeatures(count int) FeatureSet { return 1<<count - 1 }

// Has reports whether the feature with this index is in the set.
func (s FeatureSet) Has(feature int) bool { return s>>feature&1 != 0 }

// Weights holds a weight for each of Game.Features, in that order.
type Weights []float64

// Preset is a named choice of weights. Features that it omits weigh 0.
type Preset struct {
	Name    string
	About   string
	Weights map[string]float64
}

// Evaluator gives positions their static value, Σ weight × feature. It is not
// safe for concurrent use.
type Evaluator struct {
	weights Weights
	wanted  FeatureSet
	values  []float64
}

// NewEvaluator makes an Evaluator that measures only features with a weight.
func NewEvaluator(weights Weights) Evaluator {
	e := Evaluator{weights: weights, values: make([]float64, len(weights))}
	for i, weight := range weights {
		if weight != 0 {
			e.wanted |= 1 << i
		}
	}
	return e
}

// Value evaluates p. A sum of several terms is rounded to ten decimals, so that
// two sums that differ only by floating-point error compare as equal.
func (e *Evaluator) Value(p Position) float64 {
	p.Measure(e.wanted, e.values)
	sum := 0.0
	for rest := uint64(e.wanted); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		// The conversion forbids a fused multiply-add, which differs by machine.
		sum += float64(e.weights[i] * e.values[i])
	}
	if e.wanted&(e.wanted-1) != 0 && math.Abs(sum) < 1e5 {
		sum = math.RoundToEven(sum*1e10) / 1e10
	}
	return sum + 0 // adding 0 turns -0 into 0
}

// Term is one feature's part in a value.
type Term struct {
	Feature
	Measured, Weight float64
}

// Product is Weight × Measured, and 0 for a weight of 0 whatever was measured.
func (t Term) Product() float64 {
	if t.Weight == 0 || t.Measured == 0 {
		return 0
	}
	return t.Weight * t.Measured
}

// Terms measures every feature of p, whatever its weight.
func (g *Game) Terms(p Position, weights Weights) []Term {
	values := make([]float64, len(g.Features))
	p.Measure(AllFeatures(len(values)), values)
	terms := make([]Term, len(values))
	for i, feature := range g.Features {
		terms[i] = Term{feature, values[i], weights[i]}
	}
	return terms
}
