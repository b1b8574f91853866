package trees

import "math"

// worstFor is a node's value before any move is searched. While a node's moves
// are being searched, its Bound speaks only of those seen so far.
func worstFor(role Role) Value {
	if role == Maximise {
		return Value{-infinity, AtMost}
	}
	return Value{infinity, AtLeast}
}

// max is v ← max(v, w) for the i-th move, keeping track of what is proved: the
// node is at least v if some child is, and at most v if every child is.
func (s *searcher) max(v, w Value, i int) Value {
	better := i == 0 || w.Number > v.Number && !(s.roundsTies && Tied(v.Number, w.Number))
	return s.choose(v, w, i, better, AtLeast)
}

// min mirrors max.
func (s *searcher) min(v, w Value, i int) Value {
	better := i == 0 || w.Number < v.Number && !(s.roundsTies && Tied(v.Number, w.Number))
	return s.choose(v, w, i, better, AtMost)
}

func (s *searcher) choose(v, w Value, i int, better bool, byOne Bound) Value {
	byAll := v.Bound & w.Bound &^ byOne
	switch {
	case better:
		v = Value{w.Number, byAll | w.Bound&byOne}
	case w.Number == v.Number:
		v.Bound = byAll | (v.Bound|w.Bound)&byOne
	default:
		v.Bound = byAll | v.Bound&byOne
	}
	if s.observe == nil && s.at != s.root {
		if better {
			s.extendLine()
		}
		return v
	}
	running := v
	if i < len(s.at.moves)-1 {
		running = withMovesUnseen(v, byOne)
	}
	s.backUp(w, running, better)
	return v
}

// withMovesUnseen keeps only the side of v that one child is enough to prove.
func withMovesUnseen(v Value, byOne Bound) Value {
	v.Bound &= byOne
	if v.Bound == AtLeast && math.IsInf(v.Number, 1) || v.Bound == AtMost && math.IsInf(v.Number, -1) {
		v.Bound = Exact
	}
	return v
}

// backUp notes that the child just searched returned w.
func (s *searcher) backUp(w, running Value, best bool) {
	if best {
		s.extendLine()
	}
	if s.at == s.root {
		start := len(s.rootLines)
		s.rootLines = append(append(s.rootLines, s.at.child.move), s.at.child.line...)
		end := len(s.rootLines)
		s.rootMoves = append(s.rootMoves, RootMove{Move: s.at.child.move, Value: w, Line: s.rootLines[start:end:end]})
		s.rootValue = running
	}
	if s.observe != nil {
		s.event.Value, s.event.Running, s.event.Flag = w, running, best
		s.emit(BackedUp)
	}
}

func (s *searcher) extendLine() {
	node := s.at
	node.line = append(node.line[:0], node.child.move)
	if len(node.child.line) > 0 {
		node.line = append(node.line, node.child.line...)
	}
}
