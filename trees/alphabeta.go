package trees

// alphaBeta gives minimax's value if that lies inside the window, and otherwise
// a bound that shows on which side it lies.
func (s *searcher) alphaBeta(depth int, window Window) Value {
	if s.isLeaf(depth) {
		return s.evaluate(depth, window)
	}
	role := s.enter(window)
	if known, ok := s.recall(depth, window); ok {
		return s.clamp(known, window)
	}
	var v Value
	if role == Maximise {
		v = s.maxValue(depth, window)
	} else {
		v = s.minValue(depth, window)
	}
	return s.remember(depth, s.clamp(v, window))
}

func (s *searcher) maxValue(depth int, window Window) Value {
	v := worstFor(Maximise)
	for i, move := range s.expand(Maximise, depth) {
		w := s.alphaBeta(s.play(move, depth), window)
		if !s.undo() {
			break
		}
		v = s.max(v, w, i)
		if s.passes(v.Number, window.Beta) {
			return s.cutOff(v, AtLeast, i)
		}
		if v.Number > window.Alpha {
			window.Alpha = v.Number
			s.tightened(window)
		}
	}
	return v
}

func (s *searcher) minValue(depth int, window Window) Value {
	v := worstFor(Minimise)
	for i, move := range s.expand(Minimise, depth) {
		w := s.alphaBeta(s.play(move, depth), window)
		if !s.undo() {
			break
		}
		v = s.min(v, w, i)
		if s.passes(window.Alpha, v.Number) {
			return s.cutOff(v, AtMost, i)
		}
		if v.Number < window.Beta {
			window.Beta = v.Number
			s.tightened(window)
		}
	}
	return v
}

// passes is the test for a cutoff: a ≥ b, or a > b where ties are kept.
func (s *searcher) passes(a, b float64) bool { return a > b || a == b && !s.keepTies }

// clamp is what makes a search fail hard.
func (s *searcher) clamp(v Value, window Window) Value {
	switch {
	case !s.failHard:
	case v.Number < window.Alpha:
		return Value{window.Alpha, v.Bound & AtMost}
	case v.Number > window.Beta:
		return Value{window.Beta, v.Bound & AtLeast}
	}
	return v
}

// cutOff gives up on the moves after the i-th. If there are any, only one side
// of the node's value is proved.
func (s *searcher) cutOff(v Value, proved Bound, i int) Value {
	skipped := len(s.at.moves) - 1 - i
	if skipped == 0 {
		return v
	}
	s.stats.Cutoffs++
	if i == 0 {
		s.stats.FirstMoveCutoffs++
	}
	if s.observe != nil {
		s.event.Count = skipped
		s.emit(CutOff)
	}
	return withMovesUnseen(v, proved)
}

func (s *searcher) tightened(window Window) {
	if s.observe != nil {
		s.event.Window = window
		s.emit(Tightened)
	}
}
