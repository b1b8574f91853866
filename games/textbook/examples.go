package textbook

import "github.com/plywalk/plywalk/games"

var examples = []games.Example{
	{
		Name:  "first-cutoff",
		Shows: "one look at C's first leaf is enough to skip the other two",
		Text:  "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
	},
	{
		Name:  "deep-cutoff",
		Shows: "a bound set at the root cuts off a node three levels below it",
		Text:  "[[6, 8], [[[4, 9], [7, 8]], 9]]",
	},
	{
		Name:  "tie",
		Shows: "two moves are worth 5, and --ties decides whether the 9 is read",
		Text:  "[[5, 7], [5, 9], [4, 8]]",
	},
	{
		Name:  "false-tie",
		Shows: "C returns 4, like B, but that is only a bound: it is worth 1",
		Text:  "[[4, 6], [4, 1]]",
	},
	{
		Name:  "bad-order",
		Shows: "the best move always comes last, so nothing is pruned; sorted, 4 of 9 leaves are",
		Text:  "[[7, 4, 1], [8, 5, 2], [9, 6, 3]]",
	},
	{
		Name:  "chance",
		Shows: "chance moves before MIN replies, and the best average beats the biggest prize",
		Text:  "[chance[1/2*[4, 6], 1/2*[8, 7]], chance[1/6*[18, 20], 5/6*[2, 5]]]",
	},
	{
		Name:  "gamble",
		Shows: "the safe move wins on average, until every leaf is squared",
		Text:  "[Safe:chance[1/2*4, 1/2*6], Bold:chance[1/2*0, 1/2*9]]",
	},
	{
		Name:     "horizon",
		Shows:    "Grab looks best at depths 1 and 2; depth 3 sees what it costs",
		Text:     "[Grab=5[max=5[-4, -6], max=6[7, 2]], Wait=1[max=1[2, 0], max=2[1, 3]]]",
		Defaults: games.Options{"depth": "2"},
	},
	{
		Name:  "transposition",
		Shows: "X is met twice, and the bound from the first visit is not its value",
		Text:  "[[[4, X:min[3, 0]], 2], X]",
	},
	{
		Name:  "three-agents",
		Shows: "two MIN layers in a row, as with two ghosts: MAX's bound prunes in both",
		Text:  "agents: 3; [[[5, 8], [6, 7]], [[9, 3, 4], [2, 8]]]",
	},
	{
		Name:  "mcts-handout",
		Shows: "given wins and visits, UCB1 tries C although B has the better record",
		Text:  "results: 1, 0, 1; A@4/10[B@5/7[D@1/4, E@0/2], C@1/3[F@1/2, G]]",
	},
}
