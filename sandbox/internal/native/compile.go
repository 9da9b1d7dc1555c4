package native

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// The files that the tools write.
const (
	objectName  = "main.o"
	programName = "main"
)

// Compile builds the files of package main into a program that begins by
// confining itself. If the source is at fault, the error is a *Refusal.
func (e *Engine) Compile(ctx context.Context, files []string) (*Binary, error) {
	return e.compile(ctx, append(slices.Clip(files), "package main; import _ "+strconv.Quote(e.variant.boot)))
}

func (e *Engine) compile(ctx context.Context, files []string) (*Binary, error) {
	b, err := e.newBuild()
	if err != nil {
		return nil, err
	}
	if err := b.compileAndLink(ctx, files); err != nil {
		b.remove()
		return nil, err
	}
	return newBinary(b.path(programName))
}

// A build is the making of one program, in a folder of its own.
type build struct {
	engine *Engine
	folder string
	// spent is the processor time that its tools have had.
	spent time.Duration
}

func (e *Engine) newBuild() (*build, error) {
	folder, err := os.MkdirTemp(e.root, workPrefix)
	return &build{engine: e, folder: folder}, err
}

func (b *build) path(name string) string { return filepath.Join(b.folder, name) }

func (b *build) remove() { os.RemoveAll(b.folder) }

func (b *build) compileAndLink(ctx context.Context, files []string) error {
	if err := b.compile(ctx, &subprocess.Capture{Limit: maxToolOutput}, files); err != nil {
		return err
	}
	return b.link(ctx, b.path(objectName))
}

func (b *build) compile(ctx context.Context, printed *subprocess.Capture, files []string, flags ...string) error {
	args := slices.Concat(b.engine.variant.compile, flags, []string{"-p", "main", "-complete", "-nolocalimports", "-dwarf=false",
		"-lang", stdlib.GoVersion, "-trimpath", b.folder, "-importcfg", compilerConfig})
	for i, file := range files {
		// Padded, so that the order of names is the order of initialisation.
		path := b.path(fmt.Sprintf("file%04d.go", i))
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			return err
		}
		args = append(args, path)
	}
	return b.run(ctx, printed, b.engine.tools.tool("compile"), objectName, args)
}

func (b *build) link(ctx context.Context, object string) error {
	args := slices.Concat(b.engine.variant.link, []string{"-s", "-w", "-buildid=", "-buildmode=exe", "-importcfg", importsConfig, object})
	return b.run(ctx, &subprocess.Capture{Limit: maxToolOutput}, b.engine.tools.tool("link"), programName, args)
}
