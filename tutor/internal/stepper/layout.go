package stepper

import (
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees/trace"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/canvas"
	"github.com/plywalk/plywalk/tutor/internal/widget"
)

// The layout depends on the window, the position and the algorithm, and never on
// the step, so that nothing jumps while stepping.
const (
	progressRows                   = 2
	leastTreeWidth                 = 42
	roomyTreeWidth                 = 54
	leastBoardPane                 = 20
	ucbWidth                       = 48
	leastTermsWidth, leastTermRows = 30, 8
	// sentenceRoom is the length that nearly every step's sentence is within.
	sentenceRoom = 220
)

// Draw lays the panes out.
func (s *Stepper) Draw(c canvas.Canvas) {
	f := s.player.Frame()
	s.tree.Forget()
	s.board.Forget()
	if s.options.Caption != "" && s.asOpened() {
		_, c = c.CutTop(c.Inset(1, 0).Sub(0, 0, c.Width()-2, 3).Paragraph(0, canvas.Styled(canvas.Notable, s.options.Caption)))
	}

	var board canvas.Canvas
	boardWidth, boardHeight := s.boardPaneSize(c, f)
	// A tall board takes the whole left side, and the rest goes beside it.
	tall := boardHeight > c.Height()-progressRows-sentenceHeight(c.Width()) && s.panel == nil
	if tall && boardHeight > c.Height()-progressRows {
		board, c = c.CutLeft(boardWidth)
		boardWidth = 0
	}
	c, progress := c.CutBottom(progressRows)
	if tall && boardWidth > 0 {
		board, c = c.CutLeft(boardWidth)
		boardWidth = 0
	}
	top, bottom := c.CutBottom(sentenceHeight(c.Width()))
	if s.panel != nil {
		top, bottom = c.CutBottom(min(s.panel.Height(c.Width(), c.Height()-5), c.Height()-5))
	}
	panes := top
	if boardWidth > 0 {
		board, panes = top.CutLeft(boardWidth)
	}
	termsDrawn := s.usesWeights(f) && board.Width() >= leastTermsWidth && board.Height() >= boardHeight+boardStatusRows+1+leastTermRows
	if termsDrawn {
		var terms canvas.Canvas
		board, terms = board.CutTop(min(boardHeight+boardStatusRows+3, board.Height()-leastTermRows))
		s.drawTerms(terms, f)
	}
	if boardHeight > 0 {
		s.drawBoard(board)
	}
	s.drawSearch(panes, f, !termsDrawn)
	if s.player.Stale() {
		top.Dim()
	}
	if s.panel != nil {
		s.panel.Draw(bottom)
	} else {
		s.drawSentence(c, bottom.Height(), f)
	}
	s.drawProgress(progress.Inset(1, 0), f)
}

func sentenceHeight(width int) int { return 2 + min((sentenceRoom+width-5)/max(width-4, 1), 7) }

// boardPaneSize is 0 for a game without a board.
func (s *Stepper) boardPaneSize(c canvas.Canvas, f *trace.Frame) (width, height int) {
	boarded, ok := f.Root.Position().(games.Boarded)
	if !ok {
		return 0, 0
	}
	board := boarded.Board()
	rows := c.Height() - progressRows - sentenceHeight(c.Width()) - 2 - boardStatusRows
	most := c.Width() - leastTreeWidth - 2
	// A board grows only into room that the tree and the code can spare, but two
	// columns a square are worth more than either.
	roomy := max(c.Width()-roomyTreeWidth-widget.CodeWidth(c)-6, min(2*board.Width+3, most), min(29, most-4))
	width, height = widget.BoardSize(board, roomy, rows)
	width = min(max(width+4, leastBoardPane), max(most+2, leastBoardPane))
	return width, height + 2
}

// drawSearch draws the tree and the pane beside it: the code, or UCB1. If only
// one fits, tab changes which.
func (s *Stepper) drawSearch(c canvas.Canvas, f *trace.Frame, withTerms bool) {
	view := s.treeView()
	treeWidth, sideWidth := leastTreeWidth+4, widget.CodeWidth(c)+3
	if width, _ := widget.DiagramSize(c, f, view); width > 0 && s.tree.Mode != widget.Outline {
		treeWidth = max(width+2, 30)
	}
	if f.Sampled {
		sideWidth = ucbWidth
	}
	if treeWidth+sideWidth <= c.Width() {
		if f.Sampled {
			sideWidth += min((c.Width()-treeWidth-sideWidth)/2, 16)
		} else {
			sideWidth += min(max(c.Width()-max(treeWidth, roomyTreeWidth)-sideWidth, 0), 14)
		}
		tree, side := c.CutRight(sideWidth)
		s.crowded, s.swapped = "", false
		s.drawTree(tree, f, view)
		s.drawSide(side, f, withTerms)
		return
	}
	// In a game, MCTS is easier to follow in its table than in its tree.
	sideFirst := f.Sampled && !f.Written() && s.panel == nil
	switch {
	case sideFirst:
		s.crowded = "tree"
	case f.Sampled:
		s.crowded = "UCB1"
	default:
		s.crowded = "code"
	}
	if s.swapped != sideFirst && !s.inspecting {
		s.drawSide(c, f, withTerms)
	} else {
		s.drawTree(c, f, view)
	}
}

func (s *Stepper) treeView() widget.TreeView {
	view := widget.TreeView{HideUnread: s.hideUnread}
	if s.inspecting {
		view.Selected = s.Focus()
	}
	if marker, ok := s.panel.(app.Marker); ok {
		view.Mark = marker.Mark
	} else if s.options.Mark != nil && s.asOpened() {
		view.Mark = s.options.Mark
	}
	return view
}

func (s *Stepper) drawTree(c canvas.Canvas, f *trace.Frame, view widget.TreeView) {
	s.tree.Draw(c.Pane("Tree", s.inspecting && s.panel == nil), f, view)
	var legend []canvas.Text
	if marker, ok := s.panel.(app.Marker); ok {
		legend = marker.Legend()
	} else if view.Mark != nil {
		legend = s.options.Legend
	}
	c.Footer(append(slices.Clip(legend), s.tree.Legend(c, f)...)...)
}

func (s *Stepper) drawSide(c canvas.Canvas, f *trace.Frame, withTerms bool) {
	const codeRows = 16
	var below canvas.Canvas
	stacked := c.Height() >= codeRows+leastTermRows
	if f.Sampled {
		if stacked {
			c, below = c.CutBottom(9)
			widget.DrawCode(below.Pane("Code", false), f)
		}
		chooser, chosen := widget.Choice(f)
		if focus := s.Focus(); s.inspecting && focus.Parent != nil {
			chooser, chosen = focus.Parent, focus
		} else if s.inspecting {
			chooser, chosen = focus, nil
		}
		widget.DrawUCB(c, f, chooser, chosen)
		return
	}
	if stacked && withTerms && s.usesWeights(f) {
		c, below = c.CutTop(codeRows)
		s.drawTerms(below, f)
	}
	widget.DrawCode(c.Pane("Code", false), f)
}

// usesWeights reports whether leaves are valued by features worth listing.
func (s *Stepper) usesWeights(f *trace.Frame) bool {
	return !f.Written() && !f.Trace.Setup().Options().Algorithm.Samples()
}

func (s *Stepper) drawTerms(c canvas.Canvas, f *trace.Frame) {
	focus := s.Focus()
	_, leaf := focus.Leaf()
	title := "If this node were a leaf"
	if leaf {
		title = "This leaf's value"
	}
	inside := c.Pane(title, false).Inset(1, 0)
	widget.DrawTable(inside, widget.TermRows(f.Trace.Setup(), focus.Position(), inside.Height()))
	if !leaf {
		inside.Dim()
	}
}
