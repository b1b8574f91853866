package lessons

import (
	"testing"

	"github.com/plywalk/plywalk/games/catalog"
	"github.com/plywalk/plywalk/lessons/task"
)

func course(t testing.TB) []*Lesson {
	t.Helper()
	all, err := Course(catalog.All())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheCourseVerifies(t *testing.T) {
	all := course(t)
	if testing.Short() {
		all = all[:1]
	}
	for _, lesson := range all {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			report, err := lesson.Verify(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			kinds := map[task.Kind]bool{}
			for i := range lesson.Pages() {
				page, _ := lesson.Page(t.Context(), i)
				if page.Task != nil {
					kinds[page.Task.Kind] = true
				}
				if i == lesson.Pages()-1 && (page.Try == "" || page.Task != nil) {
					t.Error("the last page does not lead to free play")
				}
			}
			if report.Tasks < 4 || len(kinds) < 2 || lesson.About == "" {
				t.Errorf("%d tasks of %d kinds, about %q", report.Tasks, len(kinds), lesson.About)
			}
		})
	}
}
