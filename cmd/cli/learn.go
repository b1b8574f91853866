package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywalk/plywalk/games/plaintext"
	"github.com/plywalk/plywalk/lessons"
	"github.com/plywalk/plywalk/trees/explain"
)

func (p *program) learnCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "learn [LESSON | FILE | FOLDER]",
		Short: "Take the course, or lessons of your own",
		Example: `  plywalk learn
  plywalk learn 4
  plywalk learn expectimax
  plywalk learn --verify my-lesson.md`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: p.completeLesson,
	}
	verify := command.Flags().Bool("verify", false, "prove that every task can be solved and every claim holds, without a terminal")
	list := command.Flags().Bool("list", false, "print the lessons' numbers, names and titles")
	command.MarkFlagsMutuallyExclusive("verify", "list")
	p.addScreenFlags(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		all, chosen, err := lessons.Open(p.catalog, append(arguments, "")[0])
		if err != nil {
			return err
		}
		if chosen != nil && (*verify || *list) {
			all = []*lessons.Lesson{chosen}
		}
		switch {
		case *verify:
			return p.verifyLessons(command.Context(), all)
		case *list:
			for _, lesson := range all {
				fmt.Fprintf(p.textOut(), "%2d  %-15s %s\n", max(lesson.Number, 1), plaintext.Safe(lesson.ID), lesson.Title)
			}
			return nil
		}
		app, err := p.app(command, "plywalk learn --verify and --list need none")
		if err != nil {
			return err
		}
		return app.Learn(command.Context(), all, chosen)
	}
	return command
}

func (p *program) verifyLessons(ctx context.Context, all []*lessons.Lesson) (fault error) {
	for _, lesson := range all {
		report, err := lesson.Verify(ctx)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			fault = errFaultFound
			fmt.Fprintf(p.textOut(), "FAULT  %s\n%s\n", lesson.Title, plaintext.Safe(err.Error()))
		default:
			fmt.Fprintf(p.textOut(), "ok     %s (%s, %s, %s)\n", lesson.Title,
				explain.Counted(report.Pages, "page"), explain.Counted(report.Tasks, "task"), explain.Counted(report.Claims, "claim"))
		}
	}
	return fault
}

func (p *program) completeLesson(_ *cobra.Command, arguments []string, _ string) (words []string, _ cobra.ShellCompDirective) {
	if len(arguments) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	course, _ := lessons.Course(p.catalog)
	for _, lesson := range course {
		words = append(words, lesson.ID+"\t"+lesson.Title)
	}
	return words, cobra.ShellCompDirectiveKeepOrder
}
