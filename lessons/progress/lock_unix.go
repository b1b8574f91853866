//go:build unix

package progress

import (
	"errors"
	"os"
	"syscall"
)

// isLockedByAnother takes the lock if it is free. A file system without locks
// is better saved to than not.
func isLockedByAnother(file *os.File) bool {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	return errors.Is(err, syscall.EWOULDBLOCK) || errors.Is(err, syscall.EINTR)
}
