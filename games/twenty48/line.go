package twenty48

import (
	"math"
	"sync"
)

// line is a row or a column: four exponents, the first in the low byte.
type line uint32

func (l line) at(i int) exponent { return exponent(l >> (8 * i)) }

// lineSlide is what a slide towards its first cell makes of a line.
type lineSlide struct {
	after  line
	points uint32
}

// lineShape packs three measures of a line, with room for the sum of eight.
type lineShape uint64

const shapeFieldBits = 28

func (s lineShape) disorder() int { return int(s & (1<<shapeFieldBits - 1)) }
func (s lineShape) mass() int     { return int(s >> shapeFieldBits & (1<<shapeFieldBits - 1)) }
func (s lineShape) merges() int   { return int(s >> (2 * shapeFieldBits)) }

// The tables cover lines with no tile over 32768. The rare others are worked out
// each time, by the functions that fill the tables.
var (
	slideTable [1 << 16]lineSlide
	shapeTable [1 << 16]lineShape
)

const beyondTables = 0xf0f0f0f0

// fillTables must run before any position is used.
var fillTables = sync.OnceFunc(func() {
	for i := range line(len(slideTable)) {
		l := i&0xf | i&0xf0<<4 | i&0xf00<<8 | i&0xf000<<12
		slideTable[i], shapeTable[i] = l.computeSlide(), l.computeShape()
	}
})

func (l line) index() uint16 {
	l = (l | l>>4) & 0x00ff00ff
	return uint16(l | l>>8)
}

func (l line) slide() lineSlide {
	if l&beyondTables != 0 {
		return l.computeSlide()
	}
	return slideTable[l.index()]
}

func (l line) shape() lineShape {
	if l&beyondTables != 0 {
		return l.computeShape()
	}
	return shapeTable[l.index()]
}

// destinations says where a slide takes each tile. Two that share one merge.
func (l line) destinations() (to [side]int) {
	last, mayMerge := -1, exponent(0)
	for i := range side {
		switch tile := l.at(i); tile {
		case 0:
			continue
		case mayMerge:
			mayMerge = 0
		default:
			last, mayMerge = last+1, tile
		}
		to[i] = last
	}
	return to
}

func (l line) computeSlide() (s lineSlide) {
	for from, to := range l.destinations() {
		switch tile := l.at(from); {
		case tile == 0:
		case s.after.at(to) == 0:
			s.after |= line(tile) << (8 * to)
		default:
			s.after += 1 << (8 * to)
			s.points += uint32(2 * tile.tile())
		}
	}
	return s
}

func (l line) computeShape() lineShape {
	var rises, falls, mass, merges, run int
	var previous exponent
	for i := range side {
		tile := l.at(i)
		if i > 0 {
			step := height(tile) - height(l.at(i-1))
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		if tile == 0 {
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
	return lineShape(min(rises, falls)) | lineShape(mass)<<shapeFieldBits | lineShape(merges)<<(2*shapeFieldBits)
}

// height is steep, so that a large tile out of place outweighs many small ones.
func height(tile exponent) int {
	square := int(tile) * int(tile)
	return square * square
}
