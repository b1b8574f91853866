package mistakes

// flaw is a set of departures from the right search.
type flaw uint32

const (
	depthEachMove flaw = 1 << iota
	depthEachPair
	depthShort
	depthLong
	turnsAlternate
	rolesSwapped
	rootKeepsWindow
	parentBoundOnly
	globalBounds
	testsOwnBound
	testsOwnBoundReversed
	neverCuts
	rootTakesTies
	maxFromZero
	minFromZero
	maxMissesGameOver
	minMissesGameOver
	floorsAverage
	truncatesAverage
	roundsEachTerm
	chanceMinimises
	ignoresOdds

	// The rest are habits: harmless alone, they change what a mistake does.

	// rootApart is a loop of its own at the root, with no test for a leaf or a
	// cutoff.
	rootApart
	// depthTestedAtMax tests for the depth limit only where a round starts.
	depthTestedAtMax
	// updatesFirst moves α or β, and then tests for a cutoff.
	updatesFirst
	// comparesBounds tests α against β, where the textbook tests v.
	comparesBounds
	// returnsBounds returns α or β, where the textbook returns v.
	returnsBounds
	// teamSharesWindow hands the whole window from one MIN layer to the next.
	teamSharesWindow
	// inheritsOwnBound hands down the mover's α or β, where another hands down v.
	inheritsOwnBound
)

func (f flaw) has(some flaw) bool { return f&some != 0 }

// withHabits gives the forms, and then each with every choice of the habits.
func withHabits(forms []flaw, habits ...flaw) []flaw {
	for _, habit := range habits {
		for _, form := range forms {
			forms = append(forms, form|habit)
		}
	}
	return forms
}
