package tutor

import (
	"github.com/plywalk/plywalk/tutor/internal/app"
	"github.com/plywalk/plywalk/tutor/internal/race"
)

// tools are the stepper's, in the order of its key line.
func tools() []app.Tool {
	return []app.Tool{
		// weights

		// edit

		// why not

		race.Tool(),

		// export
	}
}
