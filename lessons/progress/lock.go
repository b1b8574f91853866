package progress

import (
	"errors"
	"os"
	"time"
)

// lock takes the system's lock on a file, which a crash releases too.
func lock(path string) (unlock func(), err error) {
	const patience = 2 * time.Second
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = file.Close() }
	for start := time.Now(); isLockedByAnother(file); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			unlock()
			return nil, errors.New("another copy of plywalk is holding the progress file")
		}
	}
	return unlock, nil
}
