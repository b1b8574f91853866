package trees

import "math"

// Bound says what a search has proved about a number and the true value.
type Bound uint8

// Exact is AtLeast and AtMost together.
const (
	Unproved Bound = 0
	AtLeast  Bound = 1
	AtMost   Bound = 2
	Exact    Bound = AtLeast | AtMost
)

// String gives "lower" for AtLeast, "upper" for AtMost, "exact" or "none".
func (b Bound) String() string { return [...]string{"none", "lower", "upper", "exact"}[b] }

// Value is a number from MAX's side, and how the true value stands to it.
type Value struct {
	Number float64
	Bound  Bound
}

// Window is alpha-beta's pair of bounds. Alpha is the most that MAX, and Beta
// the least that MIN, can already make sure of on the way to a node.
type Window struct{ Alpha, Beta float64 }

var infinity = math.Inf(1)

func fullWindow() Window { return Window{-infinity, infinity} }

// Tied reports whether two values are equal but for rounding.
func Tied(a, b float64) bool {
	gap := math.Abs(a - b)
	return a == b || gap < infinity && gap <= 1e-9+1e-12*min(math.Abs(a), math.Abs(b))
}

// Apply bends a value.
func (c Curve) Apply(value float64) float64 {
	switch c {
	case CurveSquare:
		return value * math.Abs(value)
	case CurveRoot:
		return math.Copysign(math.Sqrt(math.Abs(value)), value)
	}
	return value
}

// tidy takes the noise off a sum such as 17.999999999999996.
func tidy(sum float64) float64 { return tidySum(sum, math.Abs(sum)) }

// tidySum is tidy for terms that may cancel, whose sizes add up to size.
func tidySum(sum, size float64) float64 {
	if short := math.RoundToEven(sum*1e8) / 1e8; math.Abs(short-sum) <= 1e-14*size {
		return short + 0 // adding 0 turns -0 into 0
	}
	return sum
}
