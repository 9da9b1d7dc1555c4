// Package native compiles snippets with the host's Go toolchain. It calls the
// compiler and the linker directly, against archives prepared once, which skips
// all that go build spends on finding out what to do.
package native

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// maxComplaint keeps the trace of a crashed tool out of the log.
const maxComplaint = 1 << 10

// toolchain is the go command on the PATH, as go env describes it.
type toolchain struct {
	command string
	// stamp is the identity of its files when it was found.
	stamp string
	// libraries are what the tools load, if they are linked dynamically.
	libraries []string
	Version   string `json:"GOVERSION"`
	ToolDir   string `json:"GOTOOLDIR"`
	Cache     string `json:"GOCACHE"`
	CC        string `json:"CC"`
}

func findToolchain(ctx context.Context) (toolchain, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return toolchain{}, errors.New("there is no go command on the PATH")
	}
	tools := toolchain{command: command}
	settings, err := tools.goCommand(ctx, nil, "env", "-json", "GOVERSION", "GOTOOLDIR", "GOCACHE", "CC")
	if err != nil {
		return toolchain{}, err
	}
	if err := json.Unmarshal(settings, &tools); err != nil {
		return toolchain{}, fmt.Errorf("%s does not answer go env as Go does: %w", command, err)
	}
	if version.Compare(Release(tools.Version), stdlib.GoVersion) < 0 {
		return toolchain{}, fmt.Errorf("%s is version %q, and snippets need %s or later", command, tools.Version, stdlib.GoVersion)
	}
	if tools.stamp, err = tools.identity(); err != nil {
		return toolchain{}, err
	}
	tools.libraries = sharedLibraries(tools.tool("compile"), tools.tool("link"))
	return tools, nil
}

// identity changes when the toolchain is replaced.
func (t toolchain) identity() (stamp string, _ error) {
	for _, part := range [][2]string{{"compiler", t.tool("compile")}, {"linker", t.tool("link")}, {"go command", t.command}} {
		info, err := os.Stat(part[1])
		if err != nil {
			return "", fmt.Errorf("the toolchain has no %s: %w", part[0], err)
		}
		// Some packagers give every file the same time, and switch versions by a link.
		target, _ := filepath.EvalSymlinks(part[1])
		stamp += fmt.Sprintln(target, info.Size(), info.ModTime().UnixNano())
	}
	return stamp, nil
}

// Release gives "go1.26" for any of that release's versions, as Go prints them.
func Release(goVersion string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(goVersion, "devel "), " ")
	return version.Lang(name)
}

// goCommand overrides the settings that would change what is built, or for which machine.
func (t toolchain) goCommand(ctx context.Context, env []string, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	stderr := subprocess.Capture{Limit: maxComplaint}
	cmd := exec.CommandContext(ctx, t.command, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = "/", &stdout, &stderr
	cmd.Env = append(os.Environ(), "GOENV=off", "GOFLAGS=", "GOEXPERIMENT=", "GOTOOLCHAIN=local", "GOWORK=off",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOAMD64=", "GOARM64=", "GOFIPS140=", "CGO_ENABLED=0")
	cmd.Env = append(cmd.Env, env...)
	err := subprocess.Start(cmd)
	if err == nil {
		err = cmd.Wait()
	}
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w: %s", t.command, args[0], err, strings.TrimSpace(stderr.String()))
	}
	return stdout.Bytes(), nil
}

func (t toolchain) tool(name string) string { return filepath.Join(t.ToolDir, name) }
