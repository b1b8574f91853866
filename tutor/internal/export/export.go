// Package export is the stepper's key x: it saves the tree, as it stands at this
// step or at every step, as a picture.
package export

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/picture"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/job"
	"github.com/plywalk/plywalk/tutor/internal/saving"
	"github.com/plywalk/plywalk/tutor/internal/screen"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// Tool is the stepper's key x.
func Tool() app.Tool {
	return app.Tool{
		Key: screen.Key("x", "export the tree as a picture, or as slides"), Brief: "export",
		Use: func(host app.Host) (app.Panel, tea.Cmd) {
			return &pane{host: host, name: widget.NewField(host.Player().Setup().Game().Name + picture.SVG.Suffix())}, nil
		},
	}
}

var titles = map[picture.Format]string{picture.SVG: "SVG", picture.TikZ: "TikZ", picture.Dot: "Graphviz", picture.Mermaid: "Mermaid", picture.Text: "text"}

type pane struct {
	host     app.Host
	name     *widget.Field
	slides   bool
	writing  job.Job[string]
	finished bool
}

// format follows the name's suffix.
func (p *pane) format() (picture.Format, bool) {
	for _, format := range picture.Formats() {
		if strings.EqualFold(filepath.Ext(strings.TrimSpace(p.name.Text())), format.Suffix()) {
			return format, true
		}
	}
	return picture.SVG, false
}

// steps are those to draw: a search too long for slides is drawn from this step on.
func (p *pane) steps() (first, last int) {
	step, total := p.host.Player().Step(), max(p.host.Player().Trace().Steps(), 1)
	switch {
	case !p.slides:
		return step, step
	case total <= picture.MaxSlides:
		return 0, total - 1
	}
	return step, min(step+picture.MaxSlides, total) - 1
}

func (p *pane) Update(msg tea.Msg) (tea.Cmd, bool) {
	press, isKey := msg.(tea.KeyMsg)
	if !isKey {
		command, done := p.writing.Update(msg)
		if done && p.writing.Err != nil {
			return screen.Complain(p.writing.Err), false
		}
		if p.finished = done; done {
			return screen.Say(p.writing.Value), false
		}
		return command, false
	}
	switch press.Type {
	case tea.KeyEnter:
		return p.write(), true
	case tea.KeyUp, tea.KeyDown:
		p.slides = !p.slides
	case tea.KeyTab:
		format, _ := p.format()
		formats := picture.Formats()
		next := formats[(slices.Index(formats, format)+1)%len(formats)]
		p.name.SetText(strings.TrimSuffix(p.name.Text(), filepath.Ext(p.name.Text())) + next.Suffix())
	default:
		p.name.Update(press)
	}
	return nil, true
}

func (p *pane) write() tea.Cmd {
	format, known := p.format()
	path, err := saving.Path(p.name.Text(), format.Suffix())
	if err == nil && !known && filepath.Ext(path) != format.Suffix() {
		err = fmt.Errorf("%s is the suffix of no format; tab goes through them", plaintext.Quote(filepath.Ext(path)))
	}
	if err != nil {
		return screen.Complain(err)
	}
	first, last := p.steps()
	paths := []string{path}
	if p.slides {
		paths = picture.SlidePaths(path, first+1, last+1)
	}
	recorded, options := p.host.Player().Trace(), picture.Options{HideUnread: p.host.HideUnread()}
	return saving.UnlessReplacing(paths, func() tea.Cmd {
		return p.writing.Start(p.host.Env().Context, func(ctx context.Context, _ func(string)) (string, error) {
			slides, err := picture.Slides(ctx, recorded, first, last, options)
			for i := 0; i < len(slides) && err == nil; i++ {
				if err = ctx.Err(); err == nil {
					err = plaintext.WriteFile(paths[i], []byte(slides[i].Render(format)))
				}
			}
			if err != nil {
				return "", err
			}
			said := "Wrote " + paths[0] + "."
			if len(paths) > 1 {
				said = fmt.Sprintf("Wrote %s, %s to %s.", explain.Counted(len(paths), "file"), paths[0], paths[len(paths)-1])
			}
			if slides[len(slides)-1].Folded {
				said += " Part of the tree is folded; plywalk search --nodes draws more."
			}
			return said, nil
		})
	})
}

func (p *pane) Typing() bool        { return true }
func (p *pane) Finished() bool      { return p.finished }
func (p *pane) Close()              { p.writing.Clear() }
func (p *pane) Height(_, _ int) int { return 5 }

func (p *pane) Draw(c canvas.Canvas) {
	labels, values := c.Pane("Export", true).Inset(1, 0).CutLeft(8)
	for y, label := range []string{"file", "format", "steps"} {
		labels.Put(0, y, canvas.Dim, label)
	}
	p.name.Draw(values)
	chosen, _ := p.format()
	var formats canvas.Text
	for _, format := range picture.Formats() {
		formats = addChoice(formats, titles[format], format == chosen)
	}
	values.Write(0, 1, formats)
	every := "a file for each step"
	if first, last := p.steps(); p.slides {
		every = fmt.Sprintf("a file each, %s to %s", explain.Count(first+1), explain.Count(last+1))
	}
	values.Write(0, 2, addChoice(addChoice(nil, "this one", !p.slides), every, p.slides))
	if p.writing.Running() {
		c.Corner(canvas.Styled(canvas.Notable, "writing…"))
	}
}

func addChoice(text canvas.Text, name string, chosen bool) canvas.Text {
	if chosen {
		return text.Add(canvas.Accent|canvas.Bold, "["+name+"]")
	}
	return text.Add(canvas.Dim, " "+name+" ")
}

func (p *pane) Keys() screen.Keys {
	return screen.Keys{Now: []key.Binding{screen.Key("enter", "write"), screen.Key("tab", "format"), screen.Key("↑↓", "steps")}}
}
