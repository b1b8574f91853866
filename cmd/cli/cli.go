// Package cli is plywalk's command line: flags in, one call, output out. A
// program that brings its own games calls [Main] with them.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/catalog"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/setup"
)

const (
	exitFault       = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errFaultFound ends a command that has already reported what its check found.
var errFaultFound = errors.New("a check found a fault")

// Main runs plywalk with the built-in games and any extra ones, and exits.
func Main(extra ...*games.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	code := run(ctx, append(catalog.All(), extra...), os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})
	stop()
	os.Exit(code)
}

type streams struct {
	in       io.Reader
	out, err io.Writer
}

// program is what every command shares.
type program struct {
	streams
	catalog games.Catalog
	looks   looks
}

func (p *program) commands() []*cobra.Command {
	return []*cobra.Command{
		p.stepCommand(),
		p.compareCommand(),
		p.learnCommand(),
		p.drillCommand(),
		p.playCommand(),
		p.searchCommand(),
		p.showCommand(),
		p.perftCommand(),
		p.arenaCommand(),
		p.bookCommand(),
		p.checkCommand(),
		p.benchCommand(),
		p.versionCommand(),
	}
}

func run(ctx context.Context, all games.Catalog, arguments []string, std streams) int {
	p := &program{streams: std, catalog: all}
	p.in = interruptible{ctx, std.in}
	root := p.rootCommand()
	root.AddCommand(p.commands()...)
	root.SetArgs(setup.Shield(append([]string{}, arguments...)))
	root.SetOut(std.out)
	root.SetErr(std.err)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	switch err := root.ExecuteContext(ctx); {
	case ctx.Err() != nil:
		return exitInterrupted
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errFaultFound):
		return exitFault
	default:
		p.note(err.Error())
		return exitUsage
	}
}

// note tells the user something on standard error.
func (p *program) note(text string) { fmt.Fprintln(p.err, "plywalk: "+plaintext.Safe(text)) }

// interruptible lets ctrl+c end a command that is waiting for standard input.
type interruptible struct {
	ctx    context.Context
	source io.Reader
}

func (r interruptible) Read(buffer []byte) (int, error) {
	type outcome struct {
		count int
		err   error
	}
	done, own := make(chan outcome, 1), make([]byte, len(buffer))
	go func() {
		count, err := r.source.Read(own)
		done <- outcome{count, err}
	}()
	select {
	case read := <-done:
		return copy(buffer, own[:read.count]), read.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
