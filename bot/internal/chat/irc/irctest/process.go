package irctest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// process is a server that a test started. A nil one is not running.
type process struct {
	cmd    *exec.Cmd
	output bytes.Buffer // to be read only after exited is closed
	exited chan struct{}
}

// command also looks in the folders that only root has on its PATH.
func command(t testing.TB, name string, args ...string) *exec.Cmd {
	t.Helper()
	for _, dir := range []string{"", "/usr/sbin", "/usr/local/sbin"} {
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			cmd := exec.Command(path, args...)
			dieWithTest(cmd)
			return cmd
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip its tests", name)
	}
	t.Skipf("%s is not installed; install the package of that name to run this test", name)
	return nil
}

func launch(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	if err := cmd.Start(); err != nil {
		t.Fatalf("start %s: %v", cmd.Path, err)
	}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // Being killed is how a test server ends.
	}()
	return p
}

// waitUntil polls, since no server says reliably when it is ready.
func (p *process) waitUntil(t testing.TB, ready func() bool) {
	t.Helper()
	deadline := time.After(Patience)
	for !ready() {
		select {
		case <-p.exited:
			t.Fatalf("%s ended before it was ready:\n%s", p.cmd.Path, &p.output)
		case <-deadline:
			p.kill()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (p *process) kill() {
	if p == nil {
		return
	}
	_ = p.cmd.Process.Kill() // It may have ended already.
	<-p.exited
}

// terminate lets the process save its data first.
func (p *process) terminate() {
	if p == nil {
		return
	}
	if p.cmd.Process.Signal(syscall.SIGTERM) == nil {
		select {
		case <-p.exited:
		case <-time.After(Patience):
		}
	}
	p.kill()
}
