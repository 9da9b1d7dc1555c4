// Package toolchaintest gives a test a Go toolchain and a cache of its own, which it can
// remove, replace and damage. They only point to the real toolchain, which is never changed.
package toolchaintest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Toolchain is a folder with a go command, a compiler and a linker.
type Toolchain struct {
	// Folder is what goes on the PATH. Cache is where the judge keeps what it prepares.
	Folder, Cache string
	// Version is that of the real toolchain.
	Version string

	t                          testing.TB
	command, tools, buildCache string
}

// New returns a toolchain that is not installed yet.
func New(t testing.TB) *Toolchain {
	command, err := exec.LookPath("go")
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	c := &Toolchain{t: t, command: command, Folder: filepath.Join(root, "go"), Cache: filepath.Join(root, "cache", "fore")}
	settings, err := exec.Command(command, "env", "GOVERSION", "GOTOOLDIR", "GOCACHE").Output()
	c.ok(err)
	lines := strings.Split(string(settings), "\n")
	c.Version, c.tools, c.buildCache = lines[0], lines[1], lines[2]
	c.ok(os.MkdirAll(c.Cache, 0o700))
	return c
}

// Env is the environment of a judge that uses this toolchain. It has no temporary folder to fall back on.
func (c *Toolchain) Env() []string {
	return []string{"PATH=" + c.Folder, "XDG_CACHE_HOME=" + filepath.Dir(c.Cache), "TMPDIR=" + os.DevNull, "GOCACHE=" + c.buildCache}
}

// Use puts Env in the test's own environment.
func (c *Toolchain) Use() {
	for _, setting := range c.Env() {
		name, value, _ := strings.Cut(setting, "=")
		c.t.Setenv(name, value)
	}
}

const script = `#!/bin/sh
if [ "$1" = env ]; then
	echo '{"GOVERSION": %q, "GOTOOLDIR": %q, "GOCACHE": %q}'
else
	exec %q "$@"
fi
`

// Install makes the toolchain appear at one stroke, calling itself the given version.
func (c *Toolchain) Install(version string) {
	staged := c.Folder + ".new"
	c.ok(os.Mkdir(staged, 0o700))
	for _, tool := range []string{"compile", "link"} {
		c.ok(os.Symlink(filepath.Join(c.tools, tool), filepath.Join(staged, tool)))
	}
	text := fmt.Sprintf(script, version, c.Folder, c.buildCache, c.command)
	c.ok(os.WriteFile(filepath.Join(staged, "go"), []byte(text), 0o700)) //nolint:gosec // It is a program.
	c.Remove()
	c.ok(os.Rename(staged, c.Folder))
}

// Remove takes the toolchain away.
func (c *Toolchain) Remove() { c.ok(os.RemoveAll(c.Folder)) }

func (c *Toolchain) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}
