package setup

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
)

const (
	// MaxWeight bounds the size of a weight, so that no value overflows.
	MaxWeight      = 1e15
	weightsVersion = 1
)

// chosenWeights applies the preset, then the file, then each name=value.
func (s Setup) chosenWeights(assignments []string) (games.Weights, error) {
	weights, err := s.game.Weights(s.Flag("eval"))
	if err != nil {
		return nil, fmt.Errorf("--eval: %w", err)
	}
	if path := s.Flag("weights"); path != "" {
		text, err := plaintext.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := readWeights(s.game, text, weights); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	for _, assignment := range assignments {
		if err := assign(s.game, weights, assignment); err != nil {
			return nil, err
		}
	}
	return weights, nil
}

// WithWeight changes one weight, given as --weight takes it: name=value.
func (s Setup) WithWeight(assignment string) (Setup, error) {
	weights := slices.Clone(s.options.Weights)
	if err := assign(s.game, weights, assignment); err != nil {
		return Setup{}, err
	}
	return s.WithWeights(weights)
}

func assign(game *games.Game, weights games.Weights, assignment string) error {
	name, number, ok := strings.Cut(assignment, "=")
	if !ok {
		return fmt.Errorf("--weight takes name=value, not %s", plaintext.Quote(assignment))
	}
	i, err := game.Feature(strings.TrimSpace(name))
	if err == nil {
		weights[i], err = ParseWeight(game.Features[i].Name, number)
	}
	if err != nil {
		return fmt.Errorf("--weight: %w", err)
	}
	return nil
}

// ParseWeight reads the weight that a user typed for a feature.
func ParseWeight(feature, text string) (float64, error) {
	weight, err := strconv.ParseFloat(strings.TrimSpace(plaintext.Narrow(text)), 64)
	if err != nil {
		return 0, fmt.Errorf("the weight of %s must be a finite number such as -2.5, not %s", feature, plaintext.Quote(text))
	}
	return weight, checkWeight(feature, weight)
}

func checkWeight(feature string, weight float64) error {
	if math.IsNaN(weight) || math.Abs(weight) > MaxWeight {
		return fmt.Errorf("the weight of %s must be a finite number within ±%g, not %g", feature, MaxWeight, weight)
	}
	return nil
}

// WeightsFile writes the weights as the TOML that --weights reads.
func (s Setup) WeightsFile() []byte {
	file := fmt.Appendf(nil, "version = %d\ngame = %q\n\n[weights]\n", weightsVersion, s.game.Name)
	for i, feature := range s.game.Features {
		file = fmt.Appendf(file, "%s = %s  # %s\n", feature.Name, formatFloat(s.options.Weights[i]), feature.About)
	}
	return file
}

// readWeights sets the weights that a file names, at its top or in [weights].
func readWeights(game *games.Game, text string, weights games.Weights) error {
	lines := plaintext.TOML(text)
	var document map[string]toml.Primitive
	meta, err := toml.Decode(strings.Join(lines, "\n"), &document)
	if parseError := (toml.ParseError{}); errors.As(err, &parseError) {
		return plaintext.Errorf(parseError.Position.Line, 0, "%s", parseError.Message)
	} else if err != nil {
		return err
	}
	file := weightsFile{game: game, meta: meta, weights: weights}
	for _, key := range meta.Keys() {
		value := document[key[0]]
		if len(key) == 2 {
			var table map[string]toml.Primitive
			_ = meta.PrimitiveDecode(value, &table) // a key of two parts is in a table
			value = table[key[1]]
		}
		if err := file.set(key, value); err != nil {
			return plaintext.Errorf(plaintext.LineOfKey(lines, key[len(key)-1]), 0, "%v", err)
		}
	}
	if file.named == 0 {
		return errors.New("the file gives no weights; write lines such as " + game.Features[0].Name + " = 1")
	}
	return nil
}

type weightsFile struct {
	game    *games.Game
	meta    toml.MetaData
	weights games.Weights
	named   int
}

func (f *weightsFile) set(key toml.Key, value toml.Primitive) error {
	name := strings.TrimPrefix(strings.ToLower(strings.Join(key, ".")), "weights.")
	switch name {
	case "weights":
		if f.meta.Type(key...) != "Hash" {
			return errors.New("weights must be a table, headed [weights]")
		}
		return nil
	case "version":
		var version int
		if err := f.meta.PrimitiveDecode(value, &version); err != nil {
			return errors.New("the version is a whole number, without quotes")
		}
		if version != weightsVersion {
			return fmt.Errorf("this plywalk reads weights of version %d; the file may be from a newer one", weightsVersion)
		}
		return nil
	case "game":
		var game string
		if err := f.meta.PrimitiveDecode(value, &game); err != nil || !strings.EqualFold(game, f.game.Name) {
			return fmt.Errorf("these weights are for the game %s, not %q", plaintext.Quote(game), f.game.Name)
		}
		return nil
	}
	i, err := f.game.Feature(name)
	if err != nil {
		return err
	}
	if err := f.meta.PrimitiveDecode(value, &f.weights[i]); err != nil {
		return fmt.Errorf("the weight of %s must be a number", name)
	}
	f.named++
	return checkWeight(name, f.weights[i])
}
