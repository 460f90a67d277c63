//go:build !linux

package irctest

import (
	"errors"
	"os"
	"os/exec"
)

// dieWithTest needs Linux. Elsewhere only the test's cleanup ends a server.
func dieWithTest(*exec.Cmd) {}

func dropRoot(*exec.Cmd, string) error {
	if os.Geteuid() == 0 {
		return errors.New("run this test as an ordinary user")
	}
	return nil
}
