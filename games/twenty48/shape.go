package twenty48

import (
	"math"

	"github.com/plywalk/plywalk/games"
)

// shape packs four measures of a line, with room to add up the board's eight.
type shape uint64

const massShift, mergesShift, emptyShift = 24, 48, 56

// A board's rows and columns count each cell twice, hence the halves.
func (s shape) disorder() float64 { return float64(int(s & (1<<massShift - 1))) }
func (s shape) mass() float64     { return float64(int(s & (1<<mergesShift - 1) >> massShift / 2)) }
func (s shape) merges() float64   { return float64(uint8(s >> mergesShift)) }
func (s shape) empty() float64    { return float64(uint8(s>>emptyShift) / 2) }

// These are the strong preset's weights, and what makes one slide tidier than
// another whatever the weights are. They are exact in binary, so sums are too.
const nextEmptyWeight, nextMergesWeight, nextDisorderWeight, nextMassWeight = 6, 7, -0.5, -0.25

func (s shape) tidiness() float64 {
	return nextEmptyWeight*s.empty() + nextMergesWeight*s.merges() + nextDisorderWeight*s.disorder() + nextMassWeight*s.mass()
}

func (g grid) shape() shape {
	t := g.transposed()
	if g.beyondTables() {
		return g.computeRowShapes() + t.computeRowShapes()
	}
	return rowShapes(g.top) + rowShapes(g.bottom) + rowShapes(t.top) + rowShapes(t.bottom)
}

func rowShapes(word uint64) shape {
	first, second := indexes(word)
	return shapeTable[first] + shapeTable[second]
}

func (g grid) computeRowShapes() shape {
	return line(g.top).computeShape() + line(g.top>>32).computeShape() + line(g.bottom).computeShape() + line(g.bottom>>32).computeShape()
}

// nextShape is the shape after the tidiest slide. A search stops just after a
// new tile, when a good board often looks bad: a pair is unmerged, or the tile
// sits in the way. One slide more settles that for far less than a move of depth.
func (p *position) nextShape() (best shape) {
	if p.turn == games.Chance {
		return p.grid.shape()
	}
	most := math.Inf(-1)
	// Turning a board does not change its shape, so it need not be turned back.
	columns := p.grid.transposed()
	for _, turned := range [...]grid{columns, p.grid.halfTurn(), columns.halfTurn(), p.grid} {
		if after, _ := turned.slidLeft(); after != turned {
			if s := after.shape(); s.tidiness() > most {
				best, most = s, s.tidiness()
			}
		}
	}
	return best
}

func (l line) computeShape() shape {
	var rises, falls, empty, mass, merges, run int
	var previous exponent
	for i := range side {
		tile := l.at(i)
		if i > 0 {
			step := height(tile) - height(l.at(i-1))
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		if tile == 0 {
			empty++
			continue
		}
		mass += int(math.Round(float64(height(tile)) / math.Sqrt(float64(tile))))
		if tile != previous {
			previous, run = tile, 0
		}
		// The second tile of a run brings the first with it.
		if run++; run == 2 {
			merges += 2
		} else if run > 2 {
			merges++
		}
	}
	return shape(min(rises, falls)) | shape(mass)<<massShift | shape(merges)<<mergesShift | shape(empty)<<emptyShift
}

// height is steep, so that a large tile out of place outweighs many small ones.
func height(tile exponent) int {
	square := int(tile) * int(tile)
	return square * square
}
