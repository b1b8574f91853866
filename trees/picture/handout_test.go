package picture

import (
	"strings"
	"testing"
)

// UCB1 picks the path, and each result is added
// to the counts as the handout keeps them.
func TestHandoutsKeepTheirOwnCounts(t *testing.T) {
	for _, c := range []struct{ tree, c, want, legend string }{
		// 60/79 + 1.4·√(ln 100 / 79) = 1.097 beats 2/11 + 1.4·√(ln 100 / 11) = 1.088…
		{"results: win; R@37/100[A@60/79[D@3/26, E@16/53[F@27/35[H], G@10/18]], B@1/10, C@2/11]", "1.4",
			"R 37/101, A 61/80, D 3/26, E 16/54, F 28/36, H 0/1, G 10/18, B 1/10, C 2/11", "chose the node; at the root, of MIN"},
		// …and with c = 1.5, 1.122 loses to 1.152.
		{"results: win; R@37/100[A@60/79, B@1/10, C@2/11]", "1.5", "R 37/101, A 60/79, B 1/10, C 3/12", "chose the node"},
		// MIN chooses E, where MAX has won least.
		{"wins: max; results: 1, 0; R@5/8[A@4/5[D@3/3, E@0/1], B@1/3]", "1.414", "R 6/10, A 5/7, D 3/3, E 1/3, B 1/3", "visits: of MAX"},
		{"wins: min; results: draw; R@1/3[A@0/2, B@1/1]", "0", "R 1.5/4, A 0.5/3, B 1/1", "visits: of MIN"},
		{"wins: chooser; results: 0; R@2/3[A@0/2[D@1/1, E], B@1/1]", "0", "R 2/4, A 1/3, D 1/1, E 0/1, B 1/1", "of the player to move"},
	} {
		p := Of(last(record(t, "tree", c.tree, "--c", c.c)), Options{})
		var counts []string
		for n := range p.Root.All() {
			counts = append(counts, n.Name+" "+n.Value)
		}
		if got := strings.Join(counts, ", "); got != c.want || !strings.Contains(p.Render(Text), c.legend) {
			t.Errorf("%s: want %s, and %q, in\n%s", c.tree, c.want, c.legend, p.Render(Text))
		}
	}
}
