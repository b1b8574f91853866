package amazons

import "github.com/plywalk/plywalk/games"

// race holds the empty squares that each side reaches no later than the other.
type race struct{ white, black squares }

func (r race) tied() squares { return r.white.and(r.black) }

// lead is how many more of these squares White reaches first than Black does.
func (r race) lead(among squares) float64 {
	return float64(r.white.and(among).count() - r.black.and(among).count())
}

// queenRace spreads both sides a queen move at a time, from what they reach in
// one. A side goes on only from squares where it was not beaten: whatever lies
// beyond the others, its opponent gets there sooner too.
func queenRace(white, black, empty squares) race {
	r := race{white, black}
	for {
		open := empty.without(r.white).without(r.black)
		if !open.some() || !white.or(black).some() {
			return r
		}
		white, black = reachOfAll(white, empty).and(open), reachOfAll(black, empty).and(open)
		r = race{r.white.or(white), r.black.or(black)}
	}
}

// kingRace is the same a step at a time, which favours what is near.
func (p *position) kingRace() (r race) {
	white, black := p.queens[games.Max], p.queens[games.Min]
	for open := p.empty; white.or(black).some(); open = open.without(white).without(black) {
		white, black = white.halo().and(open), black.halo().and(open)
		r = race{r.white.or(white), r.black.or(black)}
	}
	return r
}

// ownMoves counts the moves that queens can make in the regions where no rival
// is. A region is empty squares and queens joined by king steps.
func ownMoves(queens, rivals, empty squares) (moves int) {
	open := empty.or(queens).or(rivals)
	for rest := queens.without(rivals.flood(open)); rest.some(); {
		region := only[rest.first()].flood(open)
		moves += longestFill(queens.and(region), empty.and(region))
		rest = rest.without(region)
	}
	return moves
}

// longestFill is how many moves queens can make on their own. Each uses up a
// square, but some shapes cannot be filled without cutting squares off. The
// problem is NP-hard, so this is the longest fill found with bounded effort.
func longestFill(queens, empty squares) int {
	const mostTries = 10_000
	for length := empty.count(); length > 0; length-- {
		if filled, _ := canFill(queens, empty, length, mostTries); filled {
			return length
		}
	}
	return 0
}

// canFill takes empty to hold only squares that the queens can get to, and at
// least length of them. It tries at most budget moves, and says how many it did.
func canFill(queens, empty squares, length, budget int) (filled bool, tries int) {
	if length == 1 {
		return true, 0
	}
	for movers := queens; movers.some(); movers = movers.rest() {
		from := movers.first()
		for targets := reach(from, empty); targets.some(); targets = targets.rest() {
			to := targets.first()
			path := only[from].or(only[to])
			moved, vacated := queens.xor(path), empty.xor(path)
			for arrows := reach(to, vacated); arrows.some(); arrows = arrows.rest() {
				if tries >= budget {
					return false, tries
				}
				tries++
				left := vacated.without(only[arrows.first()])
				if left = moved.flood(left.or(moved)).and(left); left.count() < length-1 {
					continue
				}
				// No one move, which may have spoilt the shape, gets the whole budget.
				filled, below := canFill(moved, left, length-1, min(budget-tries, 2*length*length))
				if tries += below; filled {
					return true, tries
				}
			}
		}
	}
	return false, tries
}
