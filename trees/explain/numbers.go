package explain

import (
	"math"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/trees"
)

// Decimals is how many decimal places numbers are written to, at most.
type Decimals int

const usualDecimals Decimals = 4

// DecimalsFor gives enough places to tell apart any of these numbers that are
// not tied.
func DecimalsFor(numbers ...float64) Decimals { return usualDecimals.Telling(numbers...) }

// Telling raises d until no two of the numbers look alike unless they are tied.
func (d Decimals) Telling(numbers ...float64) Decimals {
	const most = 10
	for i, a := range numbers {
		for _, b := range numbers[:i] {
			for d < most && !trees.Tied(a, b) && math.Abs(a-b) < 1 && d.Number(a) == d.Number(b) {
				d++
			}
		}
	}
	return d
}

// Number writes x without trailing zeros. A small x keeps its first digits.
func (d Decimals) Number(x float64) string {
	switch size := math.Abs(x); {
	case math.IsInf(x, 1):
		return "+∞"
	case math.IsInf(x, -1):
		return "-∞"
	case x == 0:
		return "0"
	case size >= 1e15:
		return strconv.FormatFloat(x, 'g', 6+int(d), 64)
	case size < math.Pow10(-int(d)):
		return strconv.FormatFloat(x, 'g', 2, 64)
	}
	text := strconv.FormatFloat(x, 'f', int(d), 64)
	if d > 0 {
		text = strings.TrimRight(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Value writes a value with what is proved of it: "=3", "≥3", "≤3" or "3".
func (d Decimals) Value(v trees.Value) string {
	return [...]string{trees.AtLeast: "≥", trees.AtMost: "≤", trees.Exact: "="}[v.Bound] + d.Number(v.Number)
}

// Number writes x to at most four decimal places.
func Number(x float64) string { return usualDecimals.Number(x) }

// Value writes a value to at most four decimal places.
func Value(v trees.Value) string { return usualDecimals.Value(v) }

// Probability writes p as a fraction if it is a simple one, and otherwise as a
// decimal. Tenths stay decimals.
func Probability(p float64) string {
	const largestDenominator = 16
	for d := 2.0; d <= largestDenominator; d++ {
		if n := math.Round(p * d); n > 0 && n < d && math.Abs(p*d-n) < 1e-9 {
			if d == 10 || d == 5 {
				break
			}
			return strconv.Itoa(int(n)) + "/" + strconv.Itoa(int(d))
		}
	}
	return Number(p)
}

// Count writes a whole number with commas: "2,176".
func Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Counted writes a count and its noun: "1 leaf", "7 leaves", "2,176 moves".
func Counted(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return Count(n) + " " + noun
}

func plural(noun string) string {
	switch noun {
	case "leaf":
		return "leaves"
	case "child":
		return "children"
	case "ply":
		return "plies"
	case "pass", "loss":
		return noun + "es"
	}
	return noun + "s"
}

// shown is x as a reader will take it from the screen.
func (d Decimals) shown(x float64) float64 {
	if rounded, err := strconv.ParseFloat(d.Number(x), 64); err == nil {
		return rounded
	}
	return x
}

// rounded drops what lies past the last place, which Number keeps of a small x.
func (d Decimals) rounded(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', int(d), 64), 64)
	return rounded
}

// equals ends a sum with its result. A reader who works the sum out from its
// rounded terms gets redone, and is warned if that is not the same.
func (d Decimals) equals(redone, result float64) string {
	return pick(d.Number(redone) == d.Number(result), "= ", "≈ ") + d.Number(result)
}
