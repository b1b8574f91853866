package compare

import (
	"fmt"
	"math"
	"time"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
)

// Cells is a row as people read it. A figure that it lacks is "-".
type Cells struct {
	Label, Value, Best          string
	Nodes, Leaves, Cutoffs      string
	Saved, FirstMove, Branching string
	Time, Sorting               string
}

// Cells writes a row out. An oracle has no time: nobody could have its order.
func (t Table) Cells(row Row) Cells {
	c := Cells{row.Label, "-", "-", "-", "-", "-", "-", "-", "-", "-", "-"}
	if row.Status != Done {
		c.Nodes = string(row.Status)
		return c
	}
	c.Value, c.Nodes, c.Leaves, c.Cutoffs = explain.Number(row.Value.Number), explain.Count(row.Nodes), explain.Count(row.Leaves), explain.Count(row.Cutoffs)
	if row.HasBest {
		c.Best = plaintext.Safe(row.BestName())
	}
	if saved, ok := t.Saved(row); ok {
		c.Saved = Percent(saved)
	}
	if share, ok := row.firstMoveShare(); ok {
		c.FirstMove = Percent(share)
	}
	if b, ok := t.Branching(row); ok && b < 100 {
		c.Branching = fmt.Sprintf("%.2f", b)
	} else if ok {
		c.Branching = fmt.Sprintf("%.0f", b)
	}
	if o := row.Setup.Options(); !o.Order.IsOracle() {
		if c.Time = duration(row.Elapsed); o.Order != trees.OrderNone && !o.Algorithm.Samples() {
			c.Sorting = duration(row.Sorting)
		}
	}
	return c
}

// Percent writes a share, and never rounds it to none or all.
func Percent(share float64) string {
	switch percent := 100 * share; {
	case percent >= 99.95 && percent < 100:
		return ">99.9%"
	case percent != 0 && math.Abs(percent) < 0.05:
		return "≈0%"
	case percent != 0 && math.Abs(percent) < 1, percent > 99 && percent < 100:
		return fmt.Sprintf("%.1f%%", percent)
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

func duration(d time.Duration) string {
	amount, unit := float64(d)/float64(time.Microsecond), "µs"
	if amount >= 999.5e3 {
		amount, unit = amount/1e6, "s"
	} else if amount >= 999.5 {
		amount, unit = amount/1e3, "ms"
	}
	if amount < 9.95 {
		return fmt.Sprintf("%.1f %s", amount, unit)
	}
	return fmt.Sprintf("%.0f %s", amount, unit)
}
