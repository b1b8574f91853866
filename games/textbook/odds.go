package textbook

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

// odds is a probability and how it was written.
type odds struct {
	probability float64
	// denominator is set for a fraction, and decimals otherwise.
	denominator, decimals int32
}

// setOdds gives an item the probability that text spells.
func (it *item) setOdds(text string, at place) error {
	digits, percent := strings.CutSuffix(text, "%")
	p, ok := number(digits)
	var o odds
	if _, under, isFraction := strings.Cut(plainFraction(digits), "/"); isFraction {
		if d, err := strconv.ParseInt(under, 10, 32); err == nil && !percent {
			o.denominator = int32(d)
		}
	} else if _, after, hasPoint := strings.Cut(digits, "."); hasPoint {
		o.decimals = int32(len(after))
	}
	if percent {
		// Shifting the point keeps 33.3% the same number as 0.333.
		if shifted, plain := decimal(digits + "e-2"); plain {
			p = shifted
		} else {
			p /= 100
		}
		o.decimals += 2
	}
	if inRange := p >= 0 && p <= 1; !ok || !inRange {
		return at.errorf("a probability is a number from 0 to 1, such as 0.5, 1/2 or 50%%, not %s", plaintext.Quote(text))
	}
	if it.hasOdds {
		return at.errorf("this node is given two probabilities")
	}
	o.probability = p
	it.odds, it.hasOdds = o, true
	return nil
}

// checkOdds makes sure that the probabilities of a node's children are all
// there and add up to 1, or that there are none.
func (d *document) checkOdds(parent *item) error {
	var with, without *item
	sum := 0.0
	for _, child := range parent.children {
		if child.hasOdds && with == nil {
			with = child
		} else if !child.hasOdds && without == nil {
			without = child
		}
		sum += child.odds.probability
	}
	switch {
	case with == nil:
		return nil
	case !parent.hasKind || parent.kind != games.Chance:
		return with.errorf("only the children of a chance node have probabilities, as in chance[1/2*3, 1/2*5]")
	case without != nil:
		return without.errorf("this child has no probability; give one to every child of a chance node, or to none")
	case math.Abs(sum-1) <= 1e-9:
		return nil
	}
	for _, denominator := range []int{len(parent.children), 3, 6, 7, 8, 9, 11, 12, 16, 18, 36} {
		if unround(parent.children, denominator) {
			d.notef("line %d: read probabilities that add up to %.10g as rounded multiples of 1/%d", parent.line, sum, denominator)
			return nil
		}
	}
	return parent.errorf("the probabilities of this chance node add up to %.10g, not 1", sum)
}

// unround replaces probabilities by fractions over denominator, if those add up
// to 1 and each was written exactly or cut to two decimals or more.
func unround(children []*item, denominator int) bool {
	whole, total := float64(denominator), 0.0
	for _, child := range children {
		o := child.odds
		parts := math.Round(o.probability * whole)
		slack := 1e-12
		if o.decimals >= 2 {
			slack = max(slack, 0.99*math.Pow10(-int(o.decimals)))
		}
		if math.Abs(parts/whole-o.probability) > slack {
			return false
		}
		total += parts
	}
	if total != whole {
		return false
	}
	for _, child := range children {
		child.odds = odds{probability: math.Round(child.odds.probability*whole) / whole, denominator: int32(denominator)}
	}
	return true
}

// formatOdds writes p over denominator if that is exact. Otherwise it writes a
// short decimal, or failing that a simple fraction, or failing that every digit.
func formatOdds(p float64, denominator int32) string {
	over := func(d int32) (string, bool) {
		if parts := math.Round(p * float64(d)); d > 1 && parts/float64(d) == p {
			return fmt.Sprintf("%.0f/%d", parts, d), true
		}
		return "", false
	}
	if text, ok := over(denominator); ok {
		return text
	}
	digits := formatNumber(p)
	for d := int32(2); len(digits) > 10 && d <= 100; d++ {
		if text, ok := over(d); ok {
			return text
		}
	}
	return digits
}
