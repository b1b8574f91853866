package pacman

import (
	"testing"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/gamestest"
)

func TestContract(t *testing.T) {
	gamestest.Run(t, Game,
		games.Options{"ghost-layers": "joint", "ghost-model": "directional"},
		games.Options{"ghost-model": "ambush", "turn": "min"},
		games.Options{"ghosts": "0"},
	)
}
