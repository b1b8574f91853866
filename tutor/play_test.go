package tutor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/play"
	"github.com/plywalk/plywalk/tutor/internal/saved"
	"github.com/plywalk/plywalk/tutor/internal/screentest"
	"github.com/plywalk/plywalk/tutor/internal/settings"
	"github.com/plywalk/plywalk/tutor/internal/stepper"
)

func playGame(t testing.TB, env *app.Env, name string, strength match.Strength, humans Humans) *screentest.Driver {
	game, _ := env.Catalog.Find(name)
	engine, err := match.NewEngine(game, setup.Request{}, strength)
	if err != nil {
		t.Fatal(err)
	}
	s, err := play.New(env, saved.Game{Engine: engine, Strength: strength, Humans: saved.Humans(humans)}, play.Options{Shelf: saved.OwnShelf()})
	if err != nil {
		t.Fatal(err)
	}
	return screentest.New(t, newHome(env), s)
}

func TestAGameToItsEnd(t *testing.T) {
	d := playGame(t, newUser(t), "tictactoe", "", TwoHumans)
	d.Press("enter enter")
	d.Await("that cell is taken")
	d.Press("p z9 enter")
	d.Await("Your move: z9")
	d.Press("ctrl+u a1 enter p b1 enter p a2 enter p b3 enter")
	d.CheckFits("Game over", "X")
	d.Press("u")
	d.Await("X to move")
	d.Press("n")
	d.Await("Played b3", "Game over")
	if d.Press("q"); len(saved.OwnShelf().Slots()) != 0 {
		t.Error("a finished game was kept")
	}
}

func TestAnAmazonsMoveInStages(t *testing.T) {
	d := playGame(t, newUser(t), "amazons", match.Easy, TwoHumans)
	d.Press("up enter")
	d.Await("no move of yours starts there")
	d.Press("down enter")
	d.Await("Pick where it goes")
	d.Press("up up up enter")
	d.Await("out of reach")
	d.Press("down enter")
	d.CheckFits("where it shoots")
	d.Press("esc down enter down enter")
	d.Await("1. a4-a5/a4", "Black to move")
}

func TestWhyOpensTheVerySearch(t *testing.T) {
	env := newUser(t)
	for _, game := range []string{"pacman", "2048", "amazons", "gomoku", "tictactoe"} {
		d := playGame(t, env, game, match.Medium, NoHumans)
		d.Await("2. ")
		d.Press("space")
		d.CheckFits("paused")
		d.Press("y")
		s, opened := d.Root.Top().(*stepper.Stepper)
		if !opened {
			t.Fatalf("%s: y opened no stepper:\n%s", game, d.Text())
		}
		settle(d, s)
		result, _ := s.Player().Trace().Result()
		if !d.Shows("The book gave") {
			d.Await("The search that chose " + s.Player().Setup().Position().MoveName(result.Best) + ".")
		}
		d.Press("esc")
		d.Await("Watch")
		d.Root.Close()
	}
}

func TestTwoCopiesResumingOneGameKeepBoth(t *testing.T) {
	env := newUser(t)
	d := playGame(t, env, "tictactoe", "", TwoHumans)
	d.Press("enter ctrl+c")
	copies := map[string]*screentest.Driver{}
	for _, move := range []string{"a1", "c3"} {
		copies[move] = screentest.New(t, newHome(env))
		copies[move].ClickOn("Resume")
		copies[move].Press("enter")
		copies[move].CheckFits("After 1 move")
		copies[move].Press("enter")
	}
	for move, d := range copies {
		d.Press("p " + move + " enter q")
	}
	kept := ""
	for _, slot := range saved.OwnShelf().Slots() {
		game, err := saved.Read(slot.Path, env.Catalog)
		if err != nil {
			t.Fatal(err)
		}
		kept += strings.Join(game.Moves, " ") + ";"
	}
	if kept != "b2 a1;b2 c3;" && kept != "b2 c3;b2 a1;" {
		t.Errorf("the shelf holds %s", kept)
	}
}

func TestAGameThatCannotBeSavedSaysSo(t *testing.T) {
	env := newUser(t)
	if err := os.WriteFile("data", nil, 0o600); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	d := playGame(t, env, "tictactoe", "", TwoHumans)
	d.Press("enter")
	d.Await("this game is not being saved")
	d.Press("q")
	d.Await("Quit and lose this game")
}

func TestSettingsAreKeptAndABrokenFileIsLeft(t *testing.T) {
	env := newUser(t)
	d := screentest.New(t, newHome(env))
	d.Press("end enter right")
	d.CheckFits("Ties keep")
	d.Press("esc home enter enter enter enter")
	d.Await("ties keep")
	if a, err := New(env.Catalog); err != nil || a.Preferred["ties"] != "keep" {
		t.Errorf("the next start has %v (%v)", a.Preferred, err)
	}

	const broken = "theme = \"dark\"\nties = \"maybe\"\n"
	if err := os.WriteFile(settings.Path(), []byte(broken), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Press("esc esc end enter")
	d.Await("line 2")
	if text, _ := os.ReadFile(filepath.Clean(settings.Path())); string(text) != broken {
		t.Errorf("the broken file became %q", text)
	}
}
