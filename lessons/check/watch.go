package check

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

// watchEvery is how often a watched file is looked at. Polling survives the
// editors that save by renaming, and works on network drives.
const watchEvery = 150 * time.Millisecond

// Watch signals each time that the file has changed and then settled, and
// closes the channel when ctx ends.
func Watch(ctx context.Context, path string) (<-chan struct{}, error) {
	seen, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", path, errors.Unwrap(err))
	}
	if seen.IsDir() {
		return nil, fmt.Errorf("cannot watch %s: it is a folder, not a file", path)
	}
	saves := make(chan struct{}, 1)
	go func() {
		defer close(saves)
		ticker := time.NewTicker(watchEvery)
		defer ticker.Stop()
		for changed := false; ; {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			switch now, err := os.Stat(path); {
			case err != nil:
			case !now.ModTime().Equal(seen.ModTime()) || now.Size() != seen.Size():
				seen, changed = now, true
			case changed:
				changed = false
				select {
				case saves <- struct{}{}:
				default: // One is waiting already.
				}
			}
		}
	}()
	return saves, nil
}
