package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games/plaintext"
)

// looks holds the flags that say how output is drawn.
type looks struct{ ascii bool }

func (p *program) addASCIIFlag(command *cobra.Command) {
	command.Flags().BoolVar(&p.looks.ascii, "ascii", false, "draw with ASCII only")
}

// textOut is standard output for text that people read.
func (p *program) textOut() io.Writer {
	if p.looks.ascii {
		return asciiWriter{p.out}
	}
	return p.out
}

type asciiWriter struct{ out io.Writer }

func (w asciiWriter) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.out, plaintext.ASCII(string(text)))
	return len(text), err
}
