package explain

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/internal/searchtest"
	"github.com/plywalk/plywalk/trees/trace"
)

// reading is a sentence's numbers, with what to hold them against.
type reading struct {
	*trace.Frame
	numbers []float64
	// slack is how far the coarsest of them may have been rounded.
	slack float64
}

// are reports whether the sentence's numbers are these.
func (r reading) are(want ...float64) bool {
	for i, x := range want {
		if x != r.numbers[i] && !(math.Abs(x-r.numbers[i]) <= r.slack) {
			return false
		}
	}
	return true
}

// truth is what a node is really worth, by brute force.
func (r reading) truth(node *trace.Node) float64 {
	s := r.Trace.Setup()
	return searchtest.NewOracle(s).Value(s.Position(), r.Pass.Depth, node.Path()...)
}

func (r reading) atLeast(node *trace.Node, i int) bool { return r.truth(node) >= r.numbers[i]-r.slack }
func (r reading) atMost(node *trace.Node, i int) bool  { return r.truth(node) <= r.numbers[i]+r.slack }

// gain is how much better the child just backed up really is than its rival.
func (r reading) gain() float64 {
	_, rival := r.Child.Before()
	if a, b := r.truth(r.Child), r.truth(rival); a != b {
		return (a - b) * (1 - 2*float64(r.At.Role()))
	}
	return 0
}

func (r reading) ucb1(node *trace.Node) (mean, explore float64) {
	if mean = 0.5; r.Scale.High > r.Scale.Low {
		mean = (node.Total/float64(node.Visits) - r.Scale.Low) / (r.Scale.High - r.Scale.Low)
	}
	if node.Parent.Role() == trees.Minimise {
		mean = 1 - mean
	}
	return mean, r.Trace.Setup().Options().C * math.Sqrt(math.Log(float64(node.Parent.Visits))/float64(node.Visits))
}

// claims are the things that sentences assert. In a pattern, # is a number.
var claims = []struct {
	kind    trace.Kind
	pattern string
	holds   func(r reading) bool
}{
	{trace.Enter, `With α = # and β = #`, func(r reading) bool { return r.are(r.At.Window().Alpha, r.At.Window().Beta) }},
	{trace.Enter, `(?:has|of its|average of|averages|lowest of) # (?:moves|children|outcomes)(?:\.|, and|, e|, all|, both)`, func(r reading) bool { return r.are(float64(len(r.At.Children()))) }},
	{trace.Enter, `\(probability #\)`, func(r reading) bool { return r.are(r.At.Odds) }},
	{trace.Enter, `wants the highest`, func(r reading) bool { return r.At.Role() == trees.Maximise }},
	{trace.Evaluate, `(?:value is|there is|it is worth|gives|bends its value from \S+ to|counts it as|for \S+ as) #`, func(r reading) bool { return r.are(r.truth(r.At)) }},
	{trace.Evaluate, `getting here, #, is under #`, func(r reading) bool { return r.are(r.At.Reach()) && r.numbers[0] < r.numbers[1] }},
	{trace.Evaluate, `uses up the depth of #`, func(r reading) bool { return r.are(float64(r.At.DepthSpent())) }},
	{trace.Probe, `worth exactly #\. That value serves`, func(r reading) bool { return r.are(r.truth(r.At)) }},
	{trace.Probe, `worth at most #\. That is only a bound, but against α = #`, func(r reading) bool { return r.atMost(r.At, 0) && r.atMost(r.At, 1) }},
	{trace.Probe, `from step #`, func(r reading) bool {
		return r.Trace.Frame(int(r.numbers[0])-1).At.Position().Hash() == r.At.Position().Hash()
	}},
	{trace.BackUp, `returns #\.(?: |$)`, func(r reading) bool { return r.are(r.truth(r.Child)) }},
	{trace.BackUp, `returns #, (?:only )?an upper bound`, func(r reading) bool { return r.are(r.Child.Value.Number) && r.atMost(r.Child, 0) }},
	{trace.BackUp, `returns #, (?:only )?a lower bound`, func(r reading) bool { return r.are(r.Child.Value.Number) && r.atLeast(r.Child, 0) }},
	{trace.BackUp, `returns #.* higher than the #`, func(r reading) bool { return r.numbers[0] > r.numbers[1] }},
	{trace.BackUp, `returns #.* lower than the #`, func(r reading) bool { return r.numbers[0] < r.numbers[1] }},
	{trace.BackUp, `prefers it`, func(r reading) bool { return r.gain() > 0 }},
	{trace.BackUp, `has no use for it`, func(r reading) bool { return r.gain() < 0 }},
	{trace.BackUp, `That ties with`, func(r reading) bool { return math.Abs(r.gain()) < 1e-6 }},
	{trace.BackUp, `v (?:=|stays) #`, func(r reading) bool { return r.are(r.At.Value.Number) }},
	{trace.BackUp, `is worth exactly #`, func(r reading) bool { return r.are(r.truth(r.At)) }},
	{trace.BackUp, `is worth at least #`, func(r reading) bool { return r.atLeast(r.At, 0) }},
	{trace.BackUp, `is worth at most #`, func(r reading) bool { return r.atMost(r.At, 0) }},
	{trace.BackUp, `is worth # on average`, func(r reading) bool { return r.are(r.truth(r.At)) }},
	{trace.BackUp, `adds # × # [=≈] #`, func(r reading) bool { return r.are(r.Child.Odds, r.truth(r.Child), r.Child.Odds*r.truth(r.Child)) }},
	{trace.BackUp, `adds # × # = #`, func(r reading) bool { return r.are(r.numbers[0], r.numbers[1], r.numbers[0]*r.numbers[1]) }},
	{trace.BackUp, `so far is #, from # of the probability: a running average of #`, func(r reading) bool {
		sum, seen := 0.0, 0.0
		for _, child := range r.At.Children()[:r.Child.Index+1] {
			sum, seen = sum+child.Odds*r.truth(child), seen+child.Odds
		}
		return r.are(sum, seen, sum/seen)
	}},
	{trace.Tighten, `sure of # or more.* α rises from # to #`, func(r reading) bool {
		return r.atLeast(r.Child, 0) && r.are(r.At.Window().Alpha, r.Trace.Frame(r.Step-1).At.Window().Alpha, r.At.Window().Alpha)
	}},
	{trace.Tighten, `value to # or less.* β falls from # to #`, func(r reading) bool {
		return r.atMost(r.Child, 0) && r.are(r.At.Window().Beta, r.Trace.Frame(r.Step-1).At.Window().Beta, r.At.Window().Beta)
	}},
	{trace.Cutoff, `to # or less.* already has # .*\(α = #`, func(r reading) bool {
		alpha := r.At.Window().Alpha
		return r.atMost(r.At, 0) && r.atLeast(r.At.Cause(), 1) && r.are(r.At.Value.Number, alpha, alpha)
	}},
	{trace.Cutoff, `get # or more.* keep it to # .*\(β = #`, func(r reading) bool {
		beta := r.At.Window().Beta
		return r.atLeast(r.At, 0) && r.atMost(r.At.Cause(), 1) && r.are(r.At.Value.Number, beta, beta)
	}},
	{trace.Cutoff, `will (?:never|avoid)`, func(r reading) bool { return r.truth(r.At) != r.truth(r.At.Cause()) }},
	{trace.Cutoff, `set # levels? up`, func(r reading) bool { return r.are(float64(r.At.Ply - r.At.Cause().Parent.Ply)) }},
	{trace.Cutoff, `other # \w+ are`, func(r reading) bool {
		unreached := 0.0
		for _, child := range r.At.Children() {
			if !child.Reached() {
				unreached++
			}
		}
		return r.are(unreached)
	}},
	{trace.EndPass, `depth # is finished: the value is #`, func(r reading) bool {
		return r.are(float64(r.Pass.Depth), r.truth(r.Root))
	}},
	{trace.Select, `mean # \+ explore # [=≈] #`, func(r reading) bool {
		mean, explore := r.ucb1(r.At)
		for _, rival := range r.At.Parent.Children() {
			if m, e := r.ucb1(rival); rival.Visits == 0 || m+e > mean+explore+1e-9 {
				return false
			}
		}
		r.slack = 0.00501
		return r.are(mean, explore, mean+explore)
	}},
	{trace.Select, `mean # \+ explore # = #`, func(r reading) bool { return r.are(r.numbers[0], r.numbers[1], r.numbers[0]+r.numbers[1]) }},
	{trace.Select, `tried less: # visits? against #`, func(r reading) bool { return r.are(float64(r.At.Visits)) && r.numbers[0] < r.numbers[1] }},
	{trace.Expand, `That leaves # untried`, func(r reading) bool {
		untried := 0.0
		for _, child := range r.At.Parent.Children() {
			if !child.Reached() {
				untried++
			}
		}
		return r.are(untried)
	}},
	{trace.Simulate, `plays # (?:move|pl)`, func(r reading) bool { return r.are(float64(len(r.Rollout))) }},
	{trace.Simulate, `reward is (?:the score, |the leaf's value, )?#`, func(r reading) bool { return r.are(r.Reward) }},
	{trace.Simulate, `counts # for \S+ and # for`, func(r reading) bool {
		share := (r.Reward - r.Scale.Low) / (r.Scale.High - r.Scale.Low)
		return r.are(share, 1-share)
	}},
	{trace.Credit, `now had # visits?, with # wins? for`, func(r reading) bool {
		first := r.At.Ancestry()[1]
		mean, _ := r.ucb1(first)
		r.slack = 0.00501
		return r.Root.Role() == trees.Average || r.are(float64(first.Visits), mean*float64(first.Visits))
	}},
	{trace.Credit, `new best move`, func(r reading) bool {
		best := r.Root.BestChild()
		return best == r.At.Ancestry()[1] && best.Move != r.Trace.Frame(r.Step-1).Root.BestChild().Move
	}},
	{trace.Finish, `is worth #`, func(r reading) bool { return r.are(r.truth(r.Root)) }},
	{trace.Finish, `entered # nodes? and evaluated # lea`, func(r reading) bool { return r.are(float64(r.Nodes), float64(r.Leaves)) }},
}

func readNumber(text string) float64 {
	text = strings.NewReplacer(",", "", "∞", "Inf", "½", "1/2").Replace(text)
	above, below, _ := strings.Cut(text, "/")
	x, _ := strconv.ParseFloat(above, 64)
	if divisor, err := strconv.ParseFloat(below, 64); err == nil {
		return x / divisor
	}
	return x
}

func TestEveryClaimIsTrue(t *testing.T) {
	const number = `([+-]∞|½|\d+/\d+|-?\d+(?:,\d\d\d)*(?:\.\d+)?(?:e[+-]\d+)?)`
	patterns, met := make([]*regexp.Regexp, len(claims)), make([]bool, len(claims))
	for i, claim := range claims {
		patterns[i] = regexp.MustCompile(strings.ReplaceAll(claim.pattern, "#", number))
	}
	eachFrame(t, 60, 4, func(f *trace.Frame) {
		text := Step(f).Text
		for i, claim := range claims {
			if claim.kind != f.Kind {
				continue
			}
			match := patterns[i].FindStringSubmatch(text)
			if match == nil {
				continue
			}
			r := reading{Frame: f, slack: 0.0000501}
			for _, digits := range match[1:] {
				r.numbers = append(r.numbers, readNumber(digits))
			}
			if met[i] = true; !claim.holds(r) {
				failAt(t, f, text, fmt.Sprintf("%q is false", match[0]))
			}
		}
	})
	for i, claim := range claims {
		if !met[i] && !testing.Short() {
			t.Errorf("no sentence matched %q", claim.pattern)
		}
	}
}
