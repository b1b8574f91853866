package weights

import (
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// keeper outlives the pane: it holds the sliders' history, and follows the file
// given with --weights.
type keeper struct {
	host    app.Host
	sliders Sliders
	file    *File
}

func attach(host app.Host) (app.Listener, tea.Cmd) {
	k := &keeper{host: host, file: Watch(host.Player().Setup())}
	return k, k.file.Init()
}

func (k *keeper) Update(msg tea.Msg) tea.Cmd {
	return k.file.Update(msg, k.host.Player().Setup(), k.host.Player().Change)
}

// File reloads the file given with --weights when it changes. It polls, because
// editors replace a file rather than write to it.
type File struct {
	path string
	// taken is the text last acted on, and seen that of the last poll.
	taken, seen string
	weights     games.Weights
}

type polled struct {
	file *File
	text string
}

const pollEvery = 150 * time.Millisecond

// Watch follows a setup's weights file, if it has one.
func Watch(s setup.Setup) *File {
	f := &File{path: s.Flag("weights")}
	if f.path != "" {
		f.taken, _ = plaintext.ReadFile(f.path)
		f.seen, f.weights = f.taken, s.Options().Weights
		if read, err := s.With("weights", f.path); err == nil {
			f.weights = read.Options().Weights
		}
	}
	return f
}

// Init starts polling.
func (f *File) Init() tea.Cmd {
	if f.path == "" {
		return nil
	}
	return tea.Tick(pollEvery, func(time.Time) tea.Msg {
		text, _ := plaintext.ReadFile(f.path) // reloading reports the fault
		return polled{f, text}
	})
}

// Update calls change once the file has changed and has stayed so for a poll.
func (f *File) Update(msg tea.Msg, s setup.Setup, change func(setup.Setup) tea.Cmd) tea.Cmd {
	poll, ok := msg.(polled)
	if !ok || poll.file != f {
		return nil
	}
	settled := poll.text == f.seen
	if f.seen = poll.text; !settled || poll.text == f.taken {
		return f.Init()
	}
	f.taken = poll.text
	next, err := f.reload(s)
	if err != nil {
		return screen.Batch(f.Init(), screen.Complain(fmt.Errorf("%w; the last good weights stay", err)))
	}
	return screen.Batch(f.Init(), change(next), screen.Say("Reloaded "+f.path+"."))
}

// reload takes only the weights that changed in the file, so that those set with
// --weight or a slider stay.
func (f *File) reload(s setup.Setup) (setup.Setup, error) {
	read, err := s.With("weights", f.path)
	if err != nil {
		return s, err
	}
	weights := slices.Clone(s.Options().Weights)
	for i, weight := range read.Options().Weights {
		if weight != f.weights[i] {
			weights[i] = weight
		}
	}
	f.weights = read.Options().Weights
	return s.WithWeights(weights)
}
