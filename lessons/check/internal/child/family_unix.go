//go:build unix

package child

import (
	"os/exec"
	"sync"
	"syscall"
)

// startFamily gives the program a session of its own. That makes it the leader
// of a process group, and leaves it no terminal to write to.
func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := command.Start(); err != nil {
		return family{}, err
	}
	group := command.Process.Pid
	return family{end: sync.OnceFunc(func() { _ = syscall.Kill(-group, syscall.SIGKILL) })}, nil
}
