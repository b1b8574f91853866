package gomoku

import "github.com/plywalk/plywalk/games"

var gomokuExamples = []games.Example{
	{Name: "start", Shows: "The empty board, of --size", Text: "start"},
}

var ticTacToeExamples = []games.Example{
	{Name: "start", Shows: "The empty board: a draw, after 549,946 nodes of minimax or 18,297 of alpha-beta", Text: "start"},
}
