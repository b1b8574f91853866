package amazons

import "github.com/plywalk/plywalk/games"

var examples = []games.Example{
	{
		Name:  "small",
		Shows: "a 5×5 middle game where good move ordering saves most of the work",
		Text:  "X.B.X/.X.../..X.B/W..X./X.W..",
	},
	{
		Name:  "six",
		Shows: "a 6×6 opening with two queens a side, for a short game",
		Text:  "..B.../....../.....B/W...../....../...W..",
	},
	{
		Name:     "start",
		Shows:    "the full 10×10 opening, where White has 2,176 moves",
		Text:     "...B..B.../........../........../B........B/........../........../W........W/........../........../...W..W...",
		Defaults: games.Options{"depth": "2"},
	},
}
