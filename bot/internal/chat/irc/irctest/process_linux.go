package irctest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const nobody = 65534

// dieWithTest keeps a test binary that crashes from leaving a server behind.
func dieWithTest(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}

// dropRoot is for programs that refuse to run as root. The test's temporary
// folder dir is handed over to the user that takes its place.
func dropRoot(cmd *exec.Cmd, dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chown(dir, nobody, nobody))
}
