package amazons

import "github.com/plywalk/plywalk/games"

// Rank keys a move by the mover's lead in mobility once it is made, and a
// queen's half by that of her best arrow. One look along the queens' lines serves
// for all the arrows from a square, since each just cuts some of those lines short.
func (p *position) Rank(moves []games.Move, buffer []float64) []float64 {
	var (
		view             outlook
		seenFrom, seenTo = nowhere, nowhere
	)
	for _, move := range moves {
		from, to, arrow := parts(move)
		if from != seenFrom || to != seenTo {
			seenFrom, seenTo = from, to
			path := only[from].xor(only[to])
			view = outlook{empty: p.empty.xor(path)}
			view.add(p.queens[p.turn].xor(path), 1)
			view.add(p.queens[p.turn^1], -1)
		}
		loss := view.loss[arrow]
		if arrow == nowhere {
			loss = view.leastLoss(reach(to, view.empty))
		}
		buffer = append(buffer, float64(view.lead-int(loss)))
	}
	return buffer
}

// outlook is the board between a queen's move and her shot.
type outlook struct {
	empty squares
	lead  int
	// loss is what an arrow on each square would take off lead.
	loss [squareCount]int8
}

func (o *outlook) add(queens squares, sign int) {
	for ; queens.some(); queens = queens.rest() {
		queen := queens.first()
		for d := range 4 {
			o.addLine(queen, steps[d], openAhead(rays[queen][d], o.empty).count(), sign)
			o.addLine(queen, steps[d+4], openBehind(rays[queen][d+4], o.empty).count(), sign)
		}
	}
}

func (o *outlook) addLine(queen square, step, length, sign int) {
	o.lead += sign * length
	for at := int(queen) + step; length > 0; at, length = at+step, length-1 {
		o.loss[at&(squareCount-1)] += int8(sign * length)
	}
}

func (o *outlook) leastLoss(arrows squares) int8 {
	least := o.loss[arrows.first()]
	for ; arrows.some(); arrows = arrows.rest() {
		least = min(least, o.loss[arrows.first()])
	}
	return least
}
