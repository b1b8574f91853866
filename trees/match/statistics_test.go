package match

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// The ends of Wilson's interval are the rates from which the result is 1.96
// standard errors away.
func TestWinRateSolvesWilsonsEquation(t *testing.T) {
	for _, n := range []int{1, 10, 100} {
		for wins := 0; wins <= n; wins++ {
			records := slices.Concat(slices.Repeat(Records{{Outcome: Win}}, wins), slices.Repeat(Records{{Outcome: Draw}}, n-wins))
			got := records.WinRate()
			for _, end := range []float64{got.Low, got.High} {
				if gap := math.Abs(float64(wins)/float64(n)-end) - 1.959964*math.Sqrt(end*(1-end)/float64(n)); !(math.Abs(gap) < 1e-6) || got.Low >= got.High {
					t.Fatalf("%d of %d: %+v", wins, n, got)
				}
			}
		}
	}
}

func TestStudentsPointsLeaveFivePercentOutside(t *testing.T) {
	const steps = 20_000
	for freedom := 1; freedom <= 60; freedom++ {
		n, width, inside := float64(freedom), t95(freedom)/steps, 0.0
		for i := range steps {
			x := (float64(i) + 0.5) * width
			inside += 2 * width * math.Gamma((n+1)/2) / math.Gamma(n/2) / math.Sqrt(n*math.Pi) * math.Pow(1+x*x/n, -(n+1)/2)
		}
		if math.Abs(inside-0.95) > 1e-4 {
			t.Errorf("%d degrees of freedom cover %v", freedom, inside)
		}
	}
}

func TestMeanScoreWorkedOnPaper(t *testing.T) {
	// The standard deviation is 2, so the reach is 4.303 × 2 / √3.
	if got := (Records{{Score: 1}, {Score: 3}, {Score: 5}}).MeanScore(); got.Estimate != 3 || math.Abs(got.High-7.969) > 1e-3 || math.Abs(got.Low+1.969) > 1e-3 {
		t.Errorf("%+v", got)
	}
}

func TestSignFlipTest(t *testing.T) {
	for want, differences := range map[float64][]float64{2.0 / 32: {1, 2, 3, 4, 5, 0}, 1: {2, -2}, 4.0 / 8: {3, 2, -1}} {
		if got := signFlipTest(differences); got != want {
			t.Errorf("%v: p = %v, want %v", differences, got, want)
		}
	}
	random, alarms := rand.New(rand.NewPCG(1, 0)), 0
	for range 1000 {
		noise := make([]float64, 10)
		for i := range noise {
			noise[i] = random.ExpFloat64() - random.ExpFloat64()
		}
		if signFlipTest(noise) < 0.05 {
			alarms++
		}
	}
	if alarms < 25 || alarms > 75 {
		t.Errorf("noise was taken for a difference %d times in 1000", alarms)
	}
	// 15 or more of 20 tosses one way have a chance of 0.0414.
	if got := signFlipTest(slices.Concat(slices.Repeat([]float64{1}, 15), slices.Repeat([]float64{-1}, 5))); math.Abs(got-0.0414) > 0.006 {
		t.Errorf("p = %v", got)
	}
}
