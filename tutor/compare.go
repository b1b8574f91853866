package tutor

import (
	"context"
	"maps"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/compare"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/home"
	"github.com/plywalk/plywalk/tutor/internal/picker"
	"github.com/plywalk/plywalk/tutor/internal/race"
	"github.com/plywalk/plywalk/tutor/internal/screen"
)

// CompareView is a page of the compare screen.
type CompareView string

// The pages of the compare screen.
const (
	RaceView     = CompareView(race.Race)
	TableView    = CompareView(race.Table)
	GrowthView   = CompareView(race.Growth)
	ShufflesView = CompareView(race.Shuffles)
)

// Compare opens the compare screen at one of its pages.
func (a App) Compare(ctx context.Context, plan compare.Plan, view CompareView) error {
	return a.open(ctx, func(env *app.Env) screen.Screen { return race.New(env, plan, race.View(view)) })
}

// PreferPruning makes alpha-beta a request's algorithm unless its flags name
// another, since only a search that prunes gains by ordering.
func PreferPruning(request *setup.Request) {
	preferred := games.Options{}
	maps.Copy(preferred, request.Preferred)
	preferred["algo"] = string(trees.AlphaBeta)
	request.Preferred = preferred
}

func compareEntries(env *app.Env) []home.Entry {
	purpose := picker.Purpose{
		Title:  "Compare",
		Adjust: func(_ *games.Game, request *setup.Request) { PreferPruning(request) },
		Open:   func(s setup.Setup) tea.Cmd { return race.Open(env, s) },
	}
	return []home.Entry{{
		Title: "Compare", Detail: "race two searches; see what move ordering saves",
		Open: func() tea.Cmd { return screen.Open(picker.New(env, purpose)) },
	}}
}
