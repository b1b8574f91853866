package pacman

import "math/bits"

const (
	// With this many junctions and this long a run, Pac-Man has got away.
	safeJunctions = 2
	safeRun       = 6
	// patience is the round at which he stops keeping a way out. Without an
	// end to his caution, ghosts could herd him round one block for ever.
	patience = 600
)

// escape looks at the cells that Pac-Man can get to before any unscared ghost.
// It counts the junctions among them and finds the farthest, both up to what
// is safe. A capsule among them is as good as getting away.
func (p *position) escape() (junctions, run int) {
	fromHero := p.maze.routesFrom(p.hero.at.cell())
	threats := make([]*routes, 0, maxGhosts)
	for _, g := range p.activeGhosts() {
		if g.scared == 0 && fromHero.steps[g.at.cell()] < unreachable {
			threats = append(threats, p.maze.routesOnward(g.at.cell(), g.heading))
		}
	}
	if len(threats) == 0 || p.rounds >= patience {
		return safeJunctions, safeRun
	}
	var rows [maxSide]uint64
	besideSafe := cellSet(rows[:])
	besideSafe.add(p.hero.at.cell())
	for _, c := range fromHero.nearestFirst {
		steps := int(fromHero.steps[c])
		if steps > run+1 || junctions >= safeJunctions && run >= safeRun {
			break
		}
		if !besideSafe.has(c) || anyWithin(threats, c, steps) {
			continue
		}
		if p.capsules.has(c) {
			return safeJunctions, safeRun
		}
		run = steps
		exits := uint8(p.maze.exits[c])
		if steps > 0 && bits.OnesCount8(exits) > 2 {
			junctions++
		}
		for ; exits != 0; exits &= exits - 1 {
			besideSafe.add(c.next(direction(bits.TrailingZeros8(exits))))
		}
	}
	return min(junctions, safeJunctions), min(run, safeRun)
}

func anyWithin(threats []*routes, c cell, steps int) bool {
	for _, fromGhost := range threats {
		if int(fromGhost.steps[c]) <= steps {
			return true
		}
	}
	return false
}
