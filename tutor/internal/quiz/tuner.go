package quiz

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/lessons/task"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// tuner changes the weights that a task leaves free.
type tuner struct {
	task  *task.Task
	tuned task.Answer
	at    int
}

func newTuner(t *task.Task) *tuner { return &tuner{task: t, tuned: t.Start()} }

func (t *tuner) answer() task.Answer    { return t.tuned }
func (t *tuner) set(answer task.Answer) { t.tuned = answer }
func (t *tuner) point(pointer)          {}

func (t *tuner) standing(*trace.Trace) string {
	verdict, err := t.task.Judge(t.tuned)
	if err != nil {
		return sentence(err.Error())
	}
	return verdict.Text
}

func (t *tuner) press(msg tea.KeyMsg) bool {
	count := len(t.task.Features)
	switch name := msg.String(); name {
	case "up", "down":
		t.at = (t.at + map[string]int{"up": count - 1, "down": 1}[name]) % count
	case "left", "right":
		i, _ := t.tuned.Setup.Game().Feature(t.task.Features[t.at])
		weights := slices.Clone(t.tuned.Setup.Options().Weights)
		weights[i] += map[string]float64{"left": -0.5, "right": 0.5}[name]
		if s, err := t.tuned.Setup.WithWeights(weights); err == nil {
			t.tuned.Setup = s
		}
	default:
		return false
	}
	return true
}

func (t *tuner) draw(c canvas.Canvas) int {
	for y, name := range t.task.Features {
		i, _ := t.tuned.Setup.Game().Feature(name)
		if c.Put(2, y, canvas.Plain, name+"  "+explain.Number(t.tuned.Setup.Options().Weights[i])); y == t.at {
			c.Put(0, y, canvas.Accent, "▶")
		}
	}
	return len(t.task.Features)
}

func (t *tuner) keys() []key.Binding {
	return []key.Binding{screen.Key("←→", "change"), screen.Key("↑↓", "weight"), keys.check}
}
