package weights

import (
	"testing"

	"github.com/plywalk/plywalk/trees/whatif"
)

func TestNudge(t *testing.T) {
	weight := func(typical float64) whatif.Knob { return whatif.Knob{Least: -1e15, Most: 1e15, Typical: typical} }
	iterations := whatif.Knob{Least: 1, Most: 1e7, Typical: 500, Whole: true}
	for _, c := range []struct {
		knob   whatif.Knob
		from   float64
		by     int
		length stride
		want   float64
	}{
		{weight(3), -3, -1, usual, -4}, {weight(3), -3, 1, usual, -2.5}, {weight(3), 3.3, 1, usual, 4}, {weight(3), 3.3, -1, usual, 3},
		{weight(3), 1, -1, usual, 0.8}, {weight(3), 0.1, -1, usual, 0}, {weight(3), 0, -1, usual, -0.1},
		{weight(0.0005), 0.0005, 1, usual, 0.0006}, {weight(1e5), 1e5, 1, usual, 120000}, {weight(1e5), 1e15, 1, tenfold, 1e15},
		{weight(3), 0.3, 1, fine, 0.301}, {weight(3), 0.001, -1, fine, 0}, {weight(3), -3, 1, tenfold, -0.3},
		{iterations, 1, 1, usual, 2}, {iterations, 3, -1, usual, 2}, {iterations, 1, -1, usual, 1}, {iterations, 20, 1, fine, 21},
	} {
		if got := nudge(c.knob, c.from, c.by, c.length); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAClickLandsOnItsCell(t *testing.T) {
	for _, typical := range []float64{0.0005, 1, 100000} {
		slider := trackOf(whatif.Knob{Least: -1e15, Most: 1e15, Typical: typical}, 41)
		for cell := range 41 {
			if got := slider.cellOf(slider.valueAt(cell)); got != cell {
				t.Errorf("typical %v: a click on cell %d puts the thumb on %d", typical, cell, got)
			}
		}
	}
}
