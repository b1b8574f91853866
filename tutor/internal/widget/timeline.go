package widget

import (
	"strconv"

	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
)

// Timeline is one row that shows where a step lies in its search, with the
// cutoffs so far and the start of each pass. Its zero value is ready.
type Timeline struct {
	area  canvas.Rect
	steps int
}

// Draw fills the canvas's first row.
func (t *Timeline) Draw(c canvas.Canvas, recorded *trace.Trace, step int) {
	t.area, t.steps = c.Sub(0, 0, c.Width(), 1).Area(), recorded.Steps()
	width := c.Width()
	if width < 2 {
		return
	}
	column := func(step int) int { return step * (width - 1) / max(t.steps-1, 1) }
	here := column(step)
	c.Sub(0, 0, width, 1).Fill(canvas.Border, "─")
	c.Sub(0, 0, here, 1).Fill(canvas.Accent, "━")

	// Later cutoffs stay hidden, so that they can be guessed. Where they are
	// thicker than the row can show, they are left out.
	var marks []int
	for after := -1; ; {
		mark, found := recorded.NextMark(after)
		if !found || mark > step {
			break
		}
		marks = append(marks, mark)
		after = max(mark, (column(mark)+1)*(t.steps-1)/(width-1))
	}
	for _, mark := range marks {
		sign := canvas.Styled(canvas.Bad, "×")
		if passes := recorded.Passes(); len(passes) == 0 || mark < passes[0].First {
			sign = canvas.Styled(canvas.Good, "◇")
		}
		if t.steps <= 8*width || len(marks) <= width/6 {
			c.Write(column(mark), 0, sign)
		}
	}
	for _, pass := range recorded.Passes() {
		if pass.First > 0 {
			c.Put(min(column(pass.First), width-2), 0, canvas.Plain|canvas.Bold, strconv.Itoa(pass.Depth))
		}
	}
	c.Put(here, 0, canvas.Accent|canvas.Bold, "◆")
}

// StepAt gives the step that was drawn at a cell of the screen.
func (t *Timeline) StepAt(x, y int) (step int, ok bool) {
	if !t.area.Contains(x, y) || t.area.W < 2 {
		return 0, false
	}
	return (2*(x-t.area.X)*max(t.steps-1, 0) + t.area.W - 1) / (2 * (t.area.W - 1)), true
}
