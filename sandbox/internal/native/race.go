package native

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const libgcc = "libgcc.a"

// variant is a way of building snippets. Each has archives and a lock of its own,
// so that preparing one never holds up the other.
type variant struct {
	// suffix ends the names of its folder and its lock.
	suffix string
	boot   string
	// cgo says that its programs have parts in C.
	cgo bool
	// The flags of each tool.
	list, compile, link []string
}

var (
	plain = variant{boot: supportPath + "/guest/boot"}
	// Go's own linker spares each snippet the C compiler, which only the archives need.
	racing = variant{
		suffix: "-race", boot: supportPath + "/guest/raceboot", cgo: true,
		list: []string{"-race", "runtime/race"}, compile: []string{"-race"}, link: []string{"-race", "-linkmode=internal", "-libgcc", libgcc},
	}
)

// PrepareRace prepares an engine like e whose programs have the race detector.
// They write its reports to wire.RaceFD.
func (e *Engine) PrepareRace(ctx context.Context, options Options) (*Engine, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("the judge runs it on Linux only")
	}
	name, err := archivesName(e.tools, racing, options.Support)
	if err != nil {
		return nil, err
	}
	engine := &Engine{tools: e.tools, variant: racing, root: e.root, archives: filepath.Join(e.root, name), launcher: e.launcher}
	return engine, engine.fill(ctx, options)
}

// collectLibgcc copies out the C compiler's own library, which the detector calls.
func (e *Engine) collectLibgcc(ctx context.Context) error {
	cc := append(strings.Fields(e.tools.CC), "--print-libgcc-file-name")
	path, err := exec.CommandContext(ctx, cc[0], cc[1:]...).Output()
	if err != nil {
		return fmt.Errorf("asking %s for its library: %w", e.tools.CC, err)
	}
	return copyFile(strings.TrimSpace(string(path)), filepath.Join(e.archives, libgcc))
}
