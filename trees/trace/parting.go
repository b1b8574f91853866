package trace

// SharedStart counts the depth-first nodes that two searches of one position
// entered alike, from the first on, as far as both have been recorded.
func (t *Trace) SharedStart(other *Trace) int {
	recorded := min(t.visits.count, other.visits.count)
	for i := range recorded {
		// Neither field changes once a visit is entered, open or not.
		a, b := t.visits.at(i), other.visits.at(i)
		if a.parent != b.parent || a.parent != none && a.move != b.move {
			return i
		}
	}
	return recorded
}
