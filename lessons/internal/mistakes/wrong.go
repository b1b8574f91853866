package mistakes

import (
	"cmp"
	"math"
	"slices"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
)

// wrongSearch is a depth-first search with a flaw in it.
type wrongSearch struct {
	flaw
	position  games.Position
	options   trees.Options
	evaluator games.Evaluator
	roles     [3]trees.Role
	// global is the one window of globalBounds.
	global trees.Window
	run    Run
}

// place is what a node is told by its parent.
type place struct {
	path   []games.Move
	depth  int
	window trees.Window
	// mover is the player who is taken to have moved last.
	mover games.Turn
}

func fullWindow() trees.Window { return trees.Window{Alpha: math.Inf(-1), Beta: math.Inf(1)} }

func (f flaw) search(root games.Position, options trees.Options) (Run, error) {
	options.Algorithm = cmp.Or(options.Algorithm, trees.AlphaBeta)
	s := wrongSearch{
		flaw: f, position: root.Clone(), options: options, global: fullWindow(),
		evaluator: games.NewEvaluator(options.Weights), roles: trees.Roles(options.Algorithm, root),
	}
	depth := options.Depth
	switch {
	case depth == 0:
		depth = math.MaxInt
	case f.has(depthShort):
		depth--
	case f.has(depthLong):
		depth++
	}
	s.run.Value = s.value(place{depth: depth, window: fullWindow(), mover: games.Chance})
	if len(s.run.Visits) > mostVisits {
		return Run{}, errTooLarge
	}
	return s.run, nil
}

func (s *wrongSearch) value(at place) float64 {
	index := len(s.run.Visits)
	if index > mostVisits {
		return 0
	}
	s.run.Visits = append(s.run.Visits, Visit{})
	visit := Visit{Path: at.path, Window: at.window, Final: at.window, Leaf: s.isLeaf(at)}
	at.mover = s.mover(at)
	switch role := s.role(at); {
	case visit.Leaf:
		visit.Value.Number = s.evaluator.Value(s.position)
	case role == trees.Average:
		visit.Value.Number = s.average(at)
	default:
		visit.Value.Number, visit.Final = s.choose(at, role)
	}
	s.run.Visits[index] = visit
	return visit.Value.Number
}

func (s *wrongSearch) isLeaf(at place) bool {
	misses := minMissesGameOver
	if s.position.Turn() == games.Max {
		misses = maxMissesGameOver
	}
	if s.position.Over() && !s.has(misses) {
		return true
	}
	if len(at.path) == 0 && s.has(rootApart) || s.has(depthTestedAtMax) && s.position.Turn() != games.Max {
		return false
	}
	return at.depth <= 0
}

// mover is the player who is taken to move here or, at a chance node, last.
func (s *wrongSearch) mover(at place) games.Turn {
	turn := s.position.Turn()
	switch {
	case turn == games.Chance:
		return at.mover
	case s.has(turnsAlternate) && at.mover != games.Chance:
		return games.Min - at.mover
	}
	return turn
}

func (s *wrongSearch) role(at place) trees.Role {
	role := s.roles[at.mover]
	if s.position.Turn() == games.Chance {
		role = s.roles[games.Chance]
	}
	switch {
	case role == trees.Average && s.has(chanceMinimises):
		return trees.Minimise
	case role != trees.Average && s.has(rolesSwapped):
		return trees.Minimise - role
	}
	return role
}

// child searches below one move, with the window that its parent offers.
func (s *wrongSearch) child(at place, move games.Move, role trees.Role, v float64) float64 {
	spent := s.position.Play(move)
	defer s.position.Undo()
	if s.has(depthEachPair) {
		spent = len(at.path)%2 == 1
	}
	if spent || s.has(depthEachMove) {
		at.depth--
	}
	at.path = append(slices.Clip(at.path), move)
	if s.has(parentBoundOnly) && (!s.has(teamSharesWindow) || s.roles[s.position.Turn()] != role) {
		if s.has(inheritsOwnBound) {
			v = boundOf(at.window, role == trees.Maximise)
		}
		if at.window = fullWindow(); role == trees.Maximise {
			at.window.Alpha = v
		} else {
			at.window.Beta = v
		}
	}
	return s.value(at)
}

func (s *wrongSearch) choose(at place, role trees.Role) (float64, trees.Window) {
	entry, atRoot, maximises := at.window, len(at.path) == 0, role == trees.Maximise
	v := boundOf(fullWindow(), maximises)
	if fromZero := maximises && s.has(maxFromZero) || !maximises && s.has(minFromZero); fromZero && (!atRoot || !s.has(rootApart)) {
		v = 0
	}
	for i, move := range s.position.Moves(nil) {
		w := s.child(at, move, role, v)
		better := maximises && w > v || !maximises && w < v
		if better {
			v = w
		}
		if atRoot && (better || i == 0 || w == v && s.has(rootTakesTies)) {
			s.run.Best, s.run.HasBest = move, s.position.Turn() != games.Chance
		}
		if !s.options.Algorithm.Prunes() || atRoot && s.has(rootKeepsWindow) {
			continue
		}
		if s.advance(&at.window, maximises, v, atRoot && s.has(rootApart)) {
			if s.has(returnsBounds) && !s.has(comparesBounds) {
				return boundOf(at.window, !maximises), at.window
			}
			break
		}
	}
	switch {
	case s.has(returnsBounds):
		v = boundOf(at.window, maximises)
	case s.options.Fail == trees.FailHard && entry.Alpha <= entry.Beta:
		v = min(max(v, entry.Alpha), entry.Beta)
	}
	return v, at.window
}

// boundOf gives α for MAX and β for MIN.
func boundOf(window trees.Window, maximises bool) float64 {
	if maximises {
		return window.Alpha
	}
	return window.Beta
}

// advance tightens the window with v, and reports whether to cut off.
func (s *wrongSearch) advance(window *trees.Window, maximises bool, v float64, spared bool) bool {
	if s.has(globalBounds) {
		*window = s.global
		defer func() { s.global = *window }()
	}
	tighter := *window
	if maximises {
		tighter.Alpha = max(tighter.Alpha, v)
	} else {
		tighter.Beta = min(tighter.Beta, v)
	}
	if s.has(updatesFirst | comparesBounds) {
		*window = tighter
	}
	if !spared && s.cuts(*window, maximises, v) {
		return true
	}
	*window = tighter
	return false
}

func (s *wrongSearch) cuts(window trees.Window, maximises bool, v float64) bool {
	high, low := v, boundOf(window, maximises == s.has(testsOwnBound|testsOwnBoundReversed))
	if maximises == s.has(testsOwnBoundReversed) {
		high, low = low, high
	}
	if s.has(comparesBounds) {
		high, low = window.Alpha, window.Beta
	}
	return !s.has(neverCuts) && (high > low || high == low && s.options.Ties != trees.TiesKeep)
}

func (s *wrongSearch) average(at place) float64 {
	moves, odds := trees.Outcomes(s.position, nil, nil)
	sum := 0.0
	for i, move := range moves {
		p := odds[i]
		if s.has(ignoresOdds) {
			p = 1 / float64(len(moves))
		}
		w := s.child(at, move, trees.Average, 0)
		if s.has(roundsEachTerm) {
			sum += s.rounded(p * w)
		} else if p > 0 {
			sum += p * w
		}
	}
	return s.rounded(sum)
}

func (s *wrongSearch) rounded(x float64) float64 {
	switch whole := math.Round(x); {
	case trees.Tied(x, whole):
		return whole + 0
	case s.has(floorsAverage):
		return math.Floor(x)
	case s.has(truncatesAverage):
		return math.Trunc(x) + 0
	}
	return x
}
