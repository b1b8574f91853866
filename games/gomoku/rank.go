package gomoku

import (
	"math/bits"
	"sync"

	"github.com/plywalk/plywalk/games"
)

// prospect is the best that one more stone on a cell would make in one line.
type prospect uint8

const (
	makesNothing prospect = iota
	makesClosedTwo
	makesLiveTwo
	makesClosedThree
	makesLiveThree
	makesFour
	makesOpenFour
	makesFive

	prospectBits = 3
	prospectMask = 1<<prospectBits - 1
)

var prospectOf = [...]prospect{
	five:     makesFive,
	openFour: makesOpenFour, closedFour: makesFour, brokenFour: makesFour,
	openThree: makesLiveThree, brokenThree: makesLiveThree, closedThree: makesClosedThree,
	openTwo: makesLiveTwo, brokenTwo: makesLiveTwo, closedTwo: makesClosedTwo,
}

// stretchProspects packs the prospect of each empty cell of a stretch.
func (t *shapeTable) stretchProspects(s stretch) uint64 {
	packed := t.prospects[s].Load()
	if packed == 0 {
		var buffer [maxSize]group
		for i := range s.length() {
			if s>>i&1 != 0 {
				continue
			}
			best := makesNothing
			for _, g := range t.groups(s|1<<i, buffer[:0]) {
				if g.stones>>i&1 != 0 {
					best = max(best, prospectOf[g.shape])
				}
			}
			packed |= uint64(best) << (prospectBits * i)
		}
		t.prospects[s].Store(packed | known)
	}
	return packed &^ known
}

// lineProspects packs the prospect of each cell of a line, for the side with own.
func (t *shapeTable) lineProspects(own, theirs uint32, length uint8) (packed uint64) {
	low := uint(0)
	for ends := theirs | 1<<length; ends != 0; ends &= ends - 1 {
		high := uint(bits.TrailingZeros32(ends))
		if int(high-low) >= t.line {
			packed |= t.stretchProspects(stretchOf(own, low, high)) << (prospectBits * low)
		}
		low = high + 1
	}
	return packed
}

// outlook caches each line's prospects, with the stones that they were worked
// out for. Moves leave it alone, so a search that does not sort never pays for it.
type outlook struct {
	filled    bool
	stones    [2][maxLines]uint32
	prospects [maxLines][2]uint64
}

func (p *position) refreshOutlook() {
	o := &p.outlook
	for line, length := range p.lengths {
		line %= maxLines
		xs, os := p.lines[games.Max][line], p.lines[games.Min][line]
		if (xs^o.stones[games.Max][line])|(os^o.stones[games.Min][line]) != 0 || !o.filled {
			o.stones[games.Max][line], o.stones[games.Min][line] = xs, os
			o.prospects[line] = [2]uint64{p.shapes.lineProspects(xs, os, length), p.shapes.lineProspects(os, xs, length)}
		}
	}
	o.filled = true
}

// cellProspects packs each side's four prospects on a cell, from a fresh outlook.
func (p *position) cellProspects(index games.Move) (forX, forO uint64) {
	for _, at := range &p.cells[index].crossings {
		line, shift := &p.outlook.prospects[at.line%maxLines], prospectBits*at.bit&63
		forX = forX<<prospectBits | line[games.Max]>>shift&prospectMask
		forO = forO<<prospectBits | line[games.Min]>>shift&prospectMask
	}
	return forX, forO
}

// worth is what a cell's four prospects add to a move's key: by side, make if
// they are the mover's and spoil if they are the other side's.
type worth struct{ make, spoil float32 }

const prospectSets = 1 << (4 * prospectBits)

var worths = sync.OnceValue(func() *[prospectSets]worth {
	var table [prospectSets]worth
	for packed := range table {
		var lines [makesFive + 1]int
		for d := range directions {
			lines[packed>>(prospectBits*d)&prospectMask]++
		}
		table[packed] = worthOf(lines)
	}
	return &table
})

// worthOf weighs a cell from how many of its lines have each prospect. A threat
// that cannot be answered outranks any number that can.
func worthOf(lines [makesFive + 1]int) worth {
	switch fours, threes := lines[makesFour], lines[makesLiveThree]; {
	case lines[makesFive] > 0:
		return worth{100000, 50000}
	case lines[makesOpenFour] > 0, fours > 1:
		return worth{20000, 4000}
	case fours > 0 && threes > 0:
		return worth{10000, 2000}
	case threes > 1:
		return worth{1000, 500}
	}
	var sum worth
	for kind, each := range [...]worth{
		makesClosedTwo: {2, 1}, makesLiveTwo: {10, 7}, makesClosedThree: {12, 8},
		makesLiveThree: {40, 30}, makesFour: {45, 25},
	} {
		sum.make += float32(lines[kind]) * each.make
		sum.spoil += float32(lines[kind]) * each.spoil
	}
	return sum
}

// Rank adds what a stone would make for the mover to what it would spoil for the
// other side.
func (p *position) Rank(moves []games.Move, buffer []float64) []float64 {
	p.refreshOutlook()
	table := worths()
	for _, move := range moves {
		own, theirs := p.cellProspects(move)
		if p.turn == games.Min {
			own, theirs = theirs, own
		}
		buffer = append(buffer, float64(table[own%prospectSets].make+table[theirs%prospectSets].spoil))
	}
	return buffer
}

// hasTwoWins reports whether a side could win at once on two different cells.
func (p *position) hasTwoWins(side games.Turn) bool {
	if c := &p.census[side]; c.count(openFour) > 0 || c.fours() < 2 {
		return c.count(openFour) > 0
	}
	// Two fours may lack the same stone.
	p.refreshOutlook()
	wins := 0
	for i := range p.cells {
		for _, at := range &p.cells[i].crossings {
			if prospect(p.outlook.prospects[at.line][side]>>(prospectBits*at.bit)&prospectMask) == makesFive {
				wins++
				break
			}
		}
	}
	return wins > 1
}
