package native

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/fore-judge/fore/internal/base/subprocess"
)

// These hold the files of an ordinary program, and the prepared archives, with some to spare.
const (
	programRoom  = 8 << 20
	archivesRoom = 96 << 20
)

// Check returns why the engine cannot work, as far as a look at its files can tell. It runs and writes nothing.
func (e *Engine) Check() error {
	switch stamp, err := e.tools.identity(); {
	case err != nil:
		return err
	case stamp != e.tools.stamp:
		return errors.New("the toolchain has been replaced")
	case !e.intact():
		return fmt.Errorf("files are missing from %s", e.archives)
	}
	return hasRoom(e.root, programRoom)
}

// intact reports whether all that was prepared is still in the cache.
func (e *Engine) intact() bool {
	config, err := os.ReadFile(filepath.Join(e.archives, importsConfig))
	for line := range strings.Lines(string(config)) {
		if _, archive, _ := strings.Cut(strings.TrimSpace(line), "="); err == nil && strings.HasPrefix(line, "packagefile") {
			_, err = os.Stat(filepath.Join(e.archives, archive))
		}
	}
	if err == nil && e.variant.cgo {
		_, err = os.Stat(filepath.Join(e.archives, libgcc))
	}
	if err == nil && e.launcher != "" {
		_, err = os.Stat(e.launcher)
	}
	return err == nil
}

// hasRoom returns why so many bytes could not be written in a folder.
func hasRoom(folder string, size uint64) error {
	var disk unix.Statfs_t
	if err := errors.Join(unix.Access(folder, unix.W_OK), unix.Statfs(folder, &disk)); err != nil {
		return fmt.Errorf("cannot write in %s: %w", folder, err)
	}
	// Some file systems tell nothing of their size.
	if disk.Blocks > 0 && disk.Bavail*uint64(disk.Bsize) < size {
		return fmt.Errorf("the disk of %s has less than %d MiB free", folder, size>>20)
	}
	if limit := fileSizeLimit().Cur; limit < programRoom {
		return fmt.Errorf("the host limits files to %d KiB (ulimit -f)", limit>>10)
	}
	return nil
}

func fileSizeLimit() (limit unix.Rlimit) {
	_ = unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) // It fails only for an unknown resource.
	return limit
}

// Prove builds and runs a program, which also finds a cache that forbids execution.
// The program uses fmt, so as to need about as much of the host as a snippet does.
func (e *Engine) Prove(ctx context.Context) error {
	binary, err := e.compile(ctx, []string{`package main; import "fmt"; func main() { fmt.Print("` + runtime.GOARCH + `") }`})
	if err != nil {
		// Not wrapped: a Refusal of this program is none of a solver's.
		return errors.New(err.Error())
	}
	defer binary.Close()
	said := subprocess.Capture{Limit: maxComplaint}
	cmd := binary.Command(unix.Stderr + 1)
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{"GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"}, &said, &said
	if err := subprocess.Start(cmd); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("%w: %s", err, strings.TrimSpace(said.String()))
	}
	if said.String() != runtime.GOARCH {
		return fmt.Errorf("it printed %q", said.String())
	}
	return nil
}
