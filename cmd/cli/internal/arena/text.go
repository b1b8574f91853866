package arena

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/explain"
	"github.com/plywalk/plywalk/trees/match"
	"github.com/plywalk/plywalk/trees/setup"
)

// Text writes the report for people: a block for each position, then a table if
// there are several.
func (r Report) Text(w io.Writer) error {
	var text strings.Builder
	for _, round := range r.rounds {
		if len(round.records) > 0 {
			r.writeRound(&text, round)
		}
	}
	all := r.all()
	if len(r.rounds) > 1 && len(all) > 0 {
		r.writeTable(&text)
	}
	switch {
	case len(all) == 0:
		text.WriteString("Stopped before any game had finished.\n")
	case r.interrupted && r.exhaustive():
		text.WriteString("Stopped before every opponent had been played.\n")
	case r.interrupted && len(all) < r.planned:
		fmt.Fprintf(&text, "Stopped after %s of %s. Short games finish first, so these may lean their way.\n", explain.Count(len(all)), explain.Counted(r.planned, "game"))
	}
	_, err := io.WriteString(w, plaintext.Safe(strings.TrimRight(text.String(), "\n")+"\n"))
	return err
}

func (r Report) writeRound(text *strings.Builder, round round) {
	s, records := round.Player.Setup, round.records
	traits, goal := s.Traits(), s.Game().Playing.Goal
	row := func(label, content string) { writeWrapped(text, label, content) }
	heading := s.Game().Name + " " + round.name
	if round.Player.Dealt {
		heading = s.Game().Name + ", dealt by the seed"
	}
	fmt.Fprintln(text, strings.Join(slices.DeleteFunc([]string{heading, traits.Rules}, func(part string) bool { return part == "" }), "; "))
	row("player", round.player())
	row("opponent", round.rival.about)
	row("games", r.describeGames(round))
	row("results", tally(records))
	for _, side := range []games.Turn{games.Max, games.Min} {
		if own := slices.DeleteFunc(slices.Clone(records), func(game match.Record) bool { return game.Side != side }); !traits.Solo && len(own) > 0 {
			row("", "as "+[]string{traits.MaxName, traits.MinName}[side]+": "+tally(own))
		}
	}
	if !r.exhaustive() {
		row("win rate", withInterval(records.WinRate(), percent))
	}
	if goal != "" {
		row("", "a win is a game that "+goal)
	}
	if traits.Scored && r.exhaustive() {
		row("mean score", tenths(records.MeanScore().Estimate))
	} else if traits.Scored {
		row("mean score", withInterval(records.MeanScore(), tenths))
	}
	if tiles := describeTiles(records); tiles != "" {
		row("top tile", tiles)
	}
	row("length", describeLength(round))
	if count := records.Count(match.Unfinished); count > 0 {
		row("unfinished", fmt.Sprintf("%s stopped at %s (--move-limit)", explain.Counted(count, "game"), setup.Depth(round.MoveLimit, traits)))
	}
	if distinct := records.Distinct(); 2*distinct <= len(records) {
		row("beware", fmt.Sprintf("the seeds gave only %s, so the intervals say little of other openings or positions", explain.Counted(distinct, "different game")))
	}
	text.WriteString("\n")
	if traits.Scored {
		writeChart(text, "score", records, func(game match.Record) float64 { return game.Score })
	} else {
		writeChart(text, "length", records, func(game match.Record) float64 { return float64(game.Moves) })
	}
}

// writeWrapped writes a labelled row that fits 80 columns, if its words allow.
func writeWrapped(text *strings.Builder, label, content string) {
	const width = 80
	line := fmt.Sprintf("%-11s", label)
	for i, word := range strings.Fields(content) {
		if i > 0 && len(line)+1+len(word) > width {
			text.WriteString(line + "\n")
			line = fmt.Sprintf("%-11s", "")
		}
		line += " " + word
	}
	text.WriteString(line + "\n")
}

func (r Report) describeGames(round round) string {
	records, text := round.records, explain.Count(len(round.records))
	switch first, last := records[0].Seed, records[len(records)-1].Seed; {
	case r.exhaustive():
	case first == last:
		text += fmt.Sprintf(", seed %d", first)
	case last-first >= uint64(len(records)):
		text += fmt.Sprintf(", of the seeds %d to %d", first, last)
	default:
		text += fmt.Sprintf(", seeds %d to %d", first, last)
	}
	if round.RandomOpening > 0 {
		text += ", each opened at random for " + setup.Depth(round.RandomOpening, round.Player.Setup.Traits())
	}
	fromBook := 0
	for _, game := range records {
		fromBook += game.BookMoves
	}
	if fromBook > 0 {
		text += "; the player took " + explain.Counted(fromBook, "move") + " from its book"
	}
	return text
}

func tally(records match.Records) string {
	var parts []string
	for _, outcome := range []match.Outcome{match.Win, match.Draw, match.Loss} {
		if count := records.Count(outcome); count > 0 || outcome != match.Draw {
			parts = append(parts, explain.Counted(count, string(outcome)))
		}
	}
	if count := records.Count(match.Unfinished); count > 0 {
		parts = append(parts, explain.Count(count)+" unfinished")
	}
	return strings.Join(parts, ", ")
}

func describeLength(round round) string {
	var moves, searches, depths float64
	for _, game := range round.records {
		moves, searches, depths = moves+float64(game.Moves), searches+float64(game.Searches), depths+float64(game.Depths)
	}
	mean, count := tenths(moves/float64(len(round.records))), 2
	if mean == "1" {
		count = 1
	}
	_, units, _ := strings.Cut(setup.Depth(count, round.Player.Setup.Traits()), " ")
	text := fmt.Sprintf("%s %s on average", mean, units)
	if options := round.Player.Setup.Options(); options.Time > 0 && options.Algorithm != trees.MCTS && searches > 0 {
		text += "; the player's searches reached depth " + tenths(depths/searches) + " on average"
	}
	return text
}

// describeTiles says how many games made each tile or a larger one.
func describeTiles(records match.Records) string {
	var tiles []int
	for _, game := range records {
		tiles = append(tiles, game.MaxTile)
	}
	slices.Sort(tiles)
	var parts []string
	for i, tile := range tiles {
		if tile > 0 && (i == 0 || tile != tiles[i-1]) {
			parts = append(parts, fmt.Sprintf("%d in %s", tile, explain.Count(len(tiles)-i)))
		}
	}
	if parts == nil {
		return ""
	}
	return "at least " + strings.Join(parts, ", ")
}

// percent never rounds to all or none a share that is neither.
func percent(share float64) string {
	if share > 0 && share < 1 {
		share = min(max(share, 0.001), 0.999)
	}
	return explain.Decimals(1).Number(100*share) + "%"
}

func tenths(x float64) string { return explain.Decimals(1).Number(x) }

func withInterval(interval match.Interval, write func(float64) string) string {
	if math.IsInf(interval.High-interval.Low, 0) {
		return write(interval.Estimate)
	}
	return fmt.Sprintf("%s (95%% interval: %s to %s)", write(interval.Estimate), write(interval.Low), write(interval.High))
}

func (r Report) writeTable(text *strings.Builder) {
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	scored := r.rounds[0].Player.Setup.Traits().Scored
	row := func(cells ...string) {
		if !scored {
			cells = cells[:len(cells)-1]
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	totals := func(name string, records match.Records) {
		if len(records) == 0 {
			return
		}
		rate := percent(records.WinRate().Estimate)
		if interval := records.WinRate(); !r.exhaustive() {
			rate += fmt.Sprintf(" (%s to %s)", percent(interval.Low), percent(interval.High))
		}
		row(plaintext.Safe(name), explain.Count(len(records)), explain.Count(records.Count(match.Win)), explain.Count(records.Count(match.Loss)), rate, tenths(records.MeanScore().Estimate))
	}
	row("position", "games", "wins", "losses", "win rate", "mean score")
	for _, round := range r.rounds {
		totals(round.name, round.records)
	}
	totals("all", r.all())
	_ = table.Flush() // a strings.Builder cannot fail
	text.WriteString("\n")
}
