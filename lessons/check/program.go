package check

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/plywalk/plywalk/lessons/check/internal/child"
)

const (
	// mostOutput and mostLines cap what a program prints for one case.
	mostOutput = 4 << 20
	mostLines  = 100_000
	// startFactor stretches the time limit of a process's first case.
	startFactor = 4
	// keptLines is how much of a stream is shown.
	keptLines = 8
	// glance is how often standard error is measured.
	glance = 50 * time.Millisecond
)

// reply is what came of asking one case: an answer, or else trouble.
type reply struct {
	answer
	trouble *trouble
	// printed is the last debugging lines, of so many in all.
	printed      []string
	printedCount int
}

func (r *reply) print(line string) {
	if line = clip(line); line != "" {
		r.printedCount++
		r.printed = append(r.printed[max(0, len(r.printed)-keptLines+1):], line)
	}
}

// program is the student's program. One process serves every case, unless it
// has to be replaced after trouble.
type program struct {
	command    []string
	limit      time.Duration
	needsValue bool

	process *child.Process
	// unread is output that has not been taken as a line yet.
	unread []byte
	// answered counts this process's answers.
	answered int
}

// stop ends the process, if there is one, and gives the end of its errors.
func (p *program) stop() []string {
	if p.process == nil {
		return nil
	}
	p.process.Stop()
	var tail reply
	for line := range strings.SplitSeq(p.process.Errors(), "\n") {
		tail.print(line)
	}
	p.process, p.unread, p.answered = nil, nil, 0
	return tail.printed
}

// ask fails only if the program cannot be started, or ctx ends.
func (p *program) ask(ctx context.Context, c Case) (reply, error) {
	limit := p.limit
	if p.process == nil {
		process, err := child.Start(p.command)
		if err != nil {
			return reply{}, whyNotStarted(p.command, err)
		}
		p.process, limit = process, startFactor*limit
	}
	p.process.Send(c.line())
	var r reply
	switch p.listen(ctx, &r, limit) {
	case heardAnswer:
		p.answered++
	case heardEnd:
		r.trouble = p.whyEnded(&r)
	case heardNothing:
		r.trouble = p.whySilent(ctx, &r, limit)
	}
	if r.trouble != nil {
		r.trouble.stderr = p.stop()
	}
	return r, ctx.Err()
}

type heard uint8

const (
	heardAnswer heard = iota
	heardTrouble
	heardEnd
	heardNothing
)

// listen reads into r until there is an answer, or a reason to stop waiting.
func (p *program) listen(ctx context.Context, r *reply, limit time.Duration) heard {
	deadline, ticker := time.NewTimer(limit), time.NewTicker(glance)
	defer deadline.Stop()
	defer ticker.Stop()
	output, size, errorsBefore := p.process.Output, 0, p.process.ErrorBytes()
	var ended <-chan struct{}
	for {
		if found := p.takeLines(r); found != heardNothing {
			return found
		}
		if size > mostOutput || r.printedCount > mostLines || p.process.ErrorBytes()-errorsBefore > mostOutput {
			r.trouble = flooded()
			return heardTrouble
		}
		select {
		case chunk, open := <-output:
			if !open {
				chunk, output, ended = []byte("\n"), nil, p.process.Ended
			}
			p.unread, size = append(p.unread, chunk...), size+len(chunk)
		case <-ended:
			return heardEnd
		case <-ticker.C:
		case <-deadline.C:
			return heardNothing
		case <-ctx.Done():
			r.trouble = &trouble{}
			return heardTrouble
		}
	}
}

// takeLines consumes whole lines, up to the first that is meant as an answer.
func (p *program) takeLines(r *reply) heard {
	for {
		line, rest, whole := bytes.Cut(p.unread, []byte("\n"))
		if !whole {
			return heardNothing
		}
		p.unread = rest
		found, before := fieldsOf(string(line))
		if !found.isAnswer(p.needsValue) {
			r.print(string(line))
			continue
		}
		r.print(strings.TrimPrefix(before, "\ufeff"))
		var err error
		if r.answer, err = found.answer(p.needsValue); err != nil {
			r.trouble = misshapen(fmt.Sprintf("In %s, %v.", clip(string(line[len(before):])), err))
			return heardTrouble
		}
		return heardAnswer
	}
}

// saysMore reports whether the program has a second answer to the last case.
func (p *program) saysMore(ctx context.Context) bool {
	if p.process == nil {
		return false
	}
	p.process.CloseInput()
	return p.listen(ctx, &reply{}, p.limit) == heardAnswer
}
