package amazons

import "github.com/plywalk/plywalk/games"

var playing = games.Playing{
	Engine:    games.Options{"algo": "alphabeta", "time": "200ms", "table": "true"},
	Easy:      games.Options{"algo": "alphabeta", "depth": "1", "eval": "classic"},
	Medium:    games.Options{"algo": "alphabeta", "depth": "1"},
	Hard:      games.Options{"algo": "alphabeta", "time": "2s", "table": "true"},
	Symmetric: true,
}
