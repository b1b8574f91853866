package task

import "github.com/plywalk/plywalk/lessons/progress"

// Attempt is one learner's way through a task.
type Attempt struct {
	task         *Task
	wrong, hints int
	done, shown  bool
}

// Attempt starts on the task afresh.
func (t *Task) Attempt() *Attempt { return &Attempt{task: t} }

// Check judges an answer. One that cannot be read is an error, and does not count.
func (a *Attempt) Check(answer Answer) (Verdict, error) {
	verdict, err := a.task.Judge(answer)
	switch {
	case err != nil || a.done:
	case verdict.Right:
		a.done = true
	case a.task.Kind != Tune: // that is solved by trial
		a.wrong++
	}
	return verdict, err
}

// Hint gives the next hint and its number from 1. After the last it starts again.
func (a *Attempt) Hint() (hint string, number int) {
	if len(a.task.Hints) == 0 {
		return "", 0
	}
	i := a.hints % len(a.task.Hints)
	if !a.done {
		a.hints++
	}
	return a.task.Hints[i], i + 1
}

// Show gives up: it ends the attempt with a right answer and the reason for it.
func (a *Attempt) Show() (Answer, Verdict, error) {
	answer, err := a.task.Solution()
	if err != nil {
		return Answer{}, Verdict{}, err
	}
	verdict, err := a.task.Judge(answer)
	if err == nil && !a.done {
		a.done, a.shown = true, true
	}
	return answer, verdict, err
}

// Result says how the task was finished, if it has been.
func (a *Attempt) Result() (result progress.Result, done bool) {
	switch {
	case a.shown:
		return progress.Shown, a.done
	case a.wrong+a.hints > 0:
		return progress.Helped, a.done
	}
	return progress.Unaided, a.done
}
