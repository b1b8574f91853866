package trees

import (
	"context"
	"time"
)

const (
	// workPerLook is how many nodes pass between looks at the clock.
	workPerLook    = 256
	reportInterval = 50 * time.Millisecond
)

// clock decides when a search must stop, for one decrement a node.
type clock struct {
	stop      Stop
	untilLook int
	ctx       context.Context
	began     time.Time
	limit     time.Duration
	report    func()
	reported  time.Duration
}

func newClock(ctx context.Context, limit time.Duration) *clock {
	return &clock{ctx: ctx, began: time.Now(), limit: limit, untilLook: workPerLook}
}

func (c *clock) spend(work int) {
	if c.untilLook -= work; c.untilLook < 0 {
		c.look()
	}
}

func (c *clock) look() {
	c.untilLook = workPerLook
	elapsed := time.Since(c.began)
	switch {
	case c.stop != Finished:
	case c.ctx.Err() != nil:
		c.stop = Cancelled
	case c.limit > 0 && elapsed >= c.limit:
		c.stop = outOfTime
	case c.report != nil && elapsed-c.reported >= reportInterval:
		c.reported = elapsed
		c.report()
	}
}

func (c *clock) stopped() bool { return c.stop != Finished }

// ending is the stop that a caller is told of.
func (c *clock) ending() Stop {
	if c.stop == outOfTime {
		return Finished
	}
	return c.stop
}
