package trace

import "sort"

const (
	chunkBits = 10
	chunkSize = 1 << chunkBits
)

// chunks is a list that grows without moving what it holds. A copy of it is a
// snapshot: adding to the original touches nothing that the copy can see.
type chunks[T any] struct {
	directory []*[chunkSize]T
	count     int
}

func (c *chunks[T]) add() *T {
	if c.count&(chunkSize-1) == 0 {
		c.directory = append(c.directory, new([chunkSize]T))
	}
	c.count++
	return c.at(c.count - 1)
}

func (c *chunks[T]) at(i int) *T { return &c.directory[i>>chunkBits][i&(chunkSize-1)] }

// countWhile counts the leading items that pass a test which, once failed, fails
// for all later ones.
func (c *chunks[T]) countWhile(test func(*T) bool) int {
	return sort.Search(c.count, func(i int) bool { return !test(c.at(i)) })
}
