package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games"
	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/games/textbook"
	"github.com/plywalk/plywalk/lessons/drill"
	"github.com/plywalk/plywalk/trees"
	"github.com/plywalk/plywalk/trees/picture"
	"github.com/plywalk/plywalk/trees/setup"
)

const mostSheetProblems = 200

// drillFlags are the flags of drill that are read directly.
type drillFlags struct {
	series drill.Series
	sheet  int
	format *format
	path   string
	force  bool
}

func (p *program) drillCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "drill [KIND] [TREE]",
		Short: "Practise on endless problems, or print a worksheet",
		Long:  "Practise on endless problems, or print a worksheet.\n\nKIND is one of:\n" + drillKinds() + "\nOnly exam takes a TREE of your own.",
		Example: `  plywalk drill
  plywalk drill pruned --level 2 --ties keep
  plywalk drill exam '[[3,12,8],[2,4,6],[14,5,2]]'
  plywalk drill --sheet 8 --seed 7 --output quiz.tex`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: completeDrill,
	}
	f, set := &drillFlags{}, command.Flags()
	set.SortFlags = false
	set.IntVar(&f.series.Level, "level", 1, "how hard, from 1 to 3")
	set.Uint64Var(&f.series.Seed, "seed", 1, "which series of problems")
	addChoice(command, "ties", "whether alpha-beta prunes when a value equals the bound", trees.TiesPrune, trees.TiesKeep)
	addChoice(command, "fail", "whether alpha-beta returns the best value seen, or clamps it", trees.FailSoft, trees.FailHard)
	addChoice(command, "algo", "the search, for a tree of your own", trees.AlphaBeta, trees.Minimax, trees.Expectimax, trees.Expectiminimax)
	addChoice(command, "turn", "who moves at the root of a tree of your own", "max", "min")
	set.String("branching", "", "build a tree of your own over a flat list of leaves")
	set.IntVar(&f.sheet, "sheet", 0, "write this many problems and their key, without a terminal")
	f.format = addChoice(command, "format", "the worksheet's", formatText, format(picture.SVG), format(picture.TikZ))
	set.StringVarP(&f.path, "output", "o", "", "the worksheet's file; the key goes beside it, with -key in its name")
	set.BoolVar(&f.force, "force", false, "replace files that exist")
	p.addScreenFlags(command)
	command.RunE = func(command *cobra.Command, arguments []string) error { return p.drill(command, f, arguments) }
	return command
}

func drillKinds() (text string) {
	for _, kind := range drill.Kinds() {
		text += fmt.Sprintf("  %-12s%s\n", kind.Name, kind.Title)
	}
	return text
}

func completeDrill(_ *cobra.Command, arguments []string, _ string) (words []string, _ cobra.ShellCompDirective) {
	if len(arguments) == 1 && arguments[0] == drill.ExamName {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, kind := range drill.Kinds() {
		if len(arguments) == 0 {
			words = append(words, kind.Name+"\t"+kind.Title)
		}
	}
	return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// check reads the kind, and refuses flags that cannot apply.
func (f *drillFlags) check(command *cobra.Command, arguments []string) (err error) {
	if len(arguments) > 0 {
		if f.series.Kind, err = drill.Find(arguments[0]); err != nil {
			return err
		}
	}
	given, own := command.Flags().Changed, len(arguments) == 2
	for _, rule := range []struct {
		refused bool
		reason  string
		flags   []string
	}{
		{len(arguments) > 0 && !f.series.Kind.Prunes, "this drill has no alpha-beta", []string{"ties", "fail"}},
		{own, "a tree of your own is not generated", []string{"level", "seed"}},
		{!own, "it is for a tree of your own, as in: plywalk drill exam FILE", []string{"algo", "turn", "branching"}},
		{!given("sheet"), "it is for a worksheet; add --sheet N", []string{"format", "output", "force"}},
		{given("sheet"), "a worksheet is not drawn on a screen", []string{"theme"}},
		{f.path == "", "there is no --output", []string{"force"}},
	} {
		for _, flag := range rule.flags {
			if rule.refused && given(flag) {
				return fmt.Errorf("--%s cannot apply: %s", flag, rule.reason)
			}
		}
	}
	for _, candidate := range []picture.Format{picture.SVG, picture.TikZ} {
		if !given("format") && strings.EqualFold(filepath.Ext(f.path), candidate.Suffix()) {
			*f.format = format(candidate)
		}
	}
	switch {
	case own && f.series.Kind.Name != drill.ExamName:
		return fmt.Errorf("only %s takes a tree of your own", drill.ExamName)
	case f.series.Level < 1 || f.series.Level > drill.Levels:
		return fmt.Errorf("--level takes a number from 1 to %d", drill.Levels)
	case given("sheet") && (f.sheet < 1 || f.sheet > mostSheetProblems):
		return fmt.Errorf("--sheet takes a number from 1 to %d", mostSheetProblems)
	case own && f.sheet > 1:
		return errors.New("a tree of your own is one problem; write --sheet 1")
	case given("ascii") && *f.format != formatText:
		return fmt.Errorf("--ascii cannot apply: --format %s is not drawn with characters", *f.format)
	}
	return nil
}

func (p *program) drill(command *cobra.Command, f *drillFlags, arguments []string) error {
	if err := f.check(command, arguments); err != nil {
		return err
	}
	flags := games.Options{}
	for _, name := range []string{"ties", "fail", "algo", "turn", "branching"} {
		if command.Flags().Changed(name) {
			flags[name] = command.Flag(name).Value.String()
		}
	}
	app, noTerminal := p.app(command, "plywalk drill --sheet 5 prints problems and their key")
	f.series.Rules = games.Options{}
	if f.sheet == 0 { // a sheet depends on its command line alone
		maps.Copy(f.series.Rules, app.Preferred)
	}
	var own *drill.Problem
	if len(arguments) == 2 {
		var err error
		if own, err = p.ownExam(command, setup.Request{Position: arguments[1], Stdin: p.in, Flags: flags, Preferred: f.series.Rules}); err != nil {
			return err
		}
	}
	maps.Copy(f.series.Rules, flags)
	switch {
	case f.sheet > 0:
		return p.writeSheet(command, f, own)
	case noTerminal != nil:
		return noTerminal
	case own != nil:
		return app.Problem(command.Context(), own)
	}
	return app.Drill(command.Context(), f.series, command.Flags().Changed("seed"))
}

func (p *program) ownExam(command *cobra.Command, request setup.Request) (*drill.Problem, error) {
	s, err := setup.New(textbook.Game, request)
	if err != nil {
		return nil, err
	}
	for _, note := range s.Notes() {
		p.note("note: " + note)
	}
	return drill.Exam(command.Context(), s)
}

func (p *program) writeSheet(command *cobra.Command, f *drillFlags, own *drill.Problem) error {
	title, all := "Worksheet", []*drill.Problem{own}
	if own == nil {
		title, all = fmt.Sprintf("Worksheet: %s, level %d, seed %d", cmp.Or(f.series.Kind.Name, "mixed"), f.series.Level, f.series.Seed), nil
		for number := 1; number <= f.sheet; number++ {
			problem, err := f.series.Problem(number)
			if err = errors.Join(err, command.Context().Err()); err != nil {
				return err
			}
			all = append(all, problem)
		}
	}
	problems, key := drill.Sheet(title, all)
	as := picture.Format(*f.format)
	if f.path == "" {
		_, err := io.WriteString(p.out, drill.Render(as, p.looks.ascii, problems, key))
		return err
	}
	suffix := filepath.Ext(f.path)
	paths := []string{f.path, strings.TrimSuffix(f.path, suffix) + "-key" + suffix}
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil && !f.force {
			return fmt.Errorf("%s exists; --force replaces it", path)
		}
	}
	for i, part := range []drill.Part{problems, key} {
		if err := plaintext.WriteFile(paths[i], []byte(drill.Render(as, p.looks.ascii, part))); err != nil {
			return err
		}
	}
	p.note(fmt.Sprintf("wrote %s and its key, %s", paths[0], paths[1]))
	return nil
}
