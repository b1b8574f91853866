// Package child runs a program that cannot be trusted to behave: it never
// blocks on it, keeps a bounded part of what it prints, and ends it together
// with every process that it started.
package child

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

const (
	chunkBytes = 32 << 10
	tailBytes  = 8 << 10
	// drainTime is how long a pipe may outlive the program.
	drainTime = time.Second
)

// Process is a running program. It must be stopped.
type Process struct {
	// Output delivers standard output as it comes, and is closed at its end.
	Output <-chan []byte
	// Ended is closed once the program and its children are gone.
	Ended <-chan struct{}

	command               *exec.Cmd
	family                family
	input, output, errors *os.File
	stopped, errorsRead   chan struct{}
	stopOnce              sync.Once

	mutex      sync.Mutex
	errorTail  []byte
	errorBytes int
}

// Start runs a command, with pipes for all three of its streams.
func Start(arguments []string) (*Process, error) {
	var ours, theirs [3]*os.File
	defer closeAll(&theirs)
	for i := range ours {
		var err error
		if ours[i], theirs[i], err = os.Pipe(); err != nil {
			closeAll(&ours)
			return nil, err
		}
	}
	ours[0], theirs[0] = theirs[0], ours[0]
	command := exec.Command(arguments[0], arguments[1:]...)
	command.Stdin, command.Stdout, command.Stderr = theirs[0], theirs[1], theirs[2]
	family, err := startFamily(command)
	if err != nil {
		closeAll(&ours)
		return nil, err
	}
	output, ended := make(chan []byte), make(chan struct{})
	p := &Process{
		Output: output, Ended: ended, command: command, family: family,
		input: ours[0], output: ours[1], errors: ours[2],
		stopped: make(chan struct{}), errorsRead: make(chan struct{}),
	}
	go p.readOutput(output)
	go p.readErrors()
	go func() {
		_ = command.Wait() // State tells how it ended.
		family.end()
		close(ended)
	}()
	return p, nil
}

func closeAll(files *[3]*os.File) {
	for _, file := range files {
		if file != nil {
			file.Close()
		}
	}
}

func (p *Process) readOutput(output chan<- []byte) {
	defer close(output)
	buffer := make([]byte, chunkBytes)
	for {
		count, err := p.output.Read(buffer)
		if err != nil {
			return
		}
		select {
		case output <- slices.Clone(buffer[:count]):
		case <-p.stopped:
			return
		}
	}
}

func (p *Process) readErrors() {
	defer close(p.errorsRead)
	buffer := make([]byte, chunkBytes)
	for {
		count, err := p.errors.Read(buffer)
		if err != nil {
			return
		}
		p.mutex.Lock()
		p.errorBytes += count
		p.errorTail = append(p.errorTail, buffer[:count]...)
		p.errorTail = slices.Delete(p.errorTail, 0, max(0, len(p.errorTail)-tailBytes))
		p.mutex.Unlock()
	}
}

// Send writes to standard input in the background. A program that does not read
// it shows that by not answering.
func (p *Process) Send(data []byte) {
	go func() { _, _ = p.input.Write(data) }()
}

// CloseInput tells the program that nothing more will come.
func (p *Process) CloseInput() { go p.input.Close() }

// Errors gives the end of standard error.
func (p *Process) Errors() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return string(p.errorTail)
}

// ErrorBytes counts the bytes of standard error so far.
func (p *Process) ErrorBytes() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.errorBytes
}

// State says how the program ended. It may be asked for after Ended or Stop.
func (p *Process) State() *os.ProcessState { return p.command.ProcessState }

// Stop ends the program and its children, and waits until it is gone.
func (p *Process) Stop() {
	p.stopOnce.Do(func() {
		p.family.end()
		<-p.Ended
		close(p.stopped)
		select {
		case <-p.errorsRead:
		case <-time.After(drainTime):
		}
		// On Windows, closing a pipe waits for whoever is reading it.
		go closeAll(&[3]*os.File{p.input, p.output, p.errors})
	})
}

// family is a program and all that it starts.
type family struct{ end func() }

// IsMissing reports whether Start failed because there is no such program.
func IsMissing(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) || errors.Is(err, os.ErrNotExist)
}
