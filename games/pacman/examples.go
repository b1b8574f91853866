package pacman

import "github.com/plywalk/plywalk/games"

var examples = []games.Example{
	{
		Name:  "starving",
		Shows: "eating now and eating later tie, so Pac-Man stops beside a pellet for ever",
		Text: `%%%%%%%
%.  P.%
%%%%%%%
`,
	},
}
