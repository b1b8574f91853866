// Package splitmix scrambles words for the games' hashes.
package splitmix

// Scramble is SplitMix64's finaliser, which maps no two words to the same one.
func Scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
