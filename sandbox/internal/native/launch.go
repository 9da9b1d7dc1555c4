package native

import (
	"context"
	"debug/elf"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/confine"
	"github.com/fore-judge/fore/sandbox/internal/jail"
)

const (
	launcherName    = "launcher"
	launcherPackage = supportPath + "/confine/launcher"
)

// start starts a tool through the launcher. It can read the archives and the build's folder, and write its output.
func (b *build) start(cmd *exec.Cmd, output string) error {
	e := b.engine
	if e.launcher == "" {
		err := subprocess.Start(cmd)
		if err == nil {
			_ = capTool(cmd.Process.Pid) // Where the kernel sets no ceilings, the watch still holds.
		}
		return err
	}
	ruleset, err := confine.Ruleset(confine.Paths{
		Read: []string{e.archives, b.folder}, Run: append([]string{cmd.Path}, e.tools.libraries...), Write: []string{output},
	})
	if err != nil {
		return err
	}
	if ruleset >= 0 {
		cmd.ExtraFiles = []*os.File{os.NewFile(uintptr(ruleset), "ruleset")}
		defer cmd.ExtraFiles[0].Close()
	}
	cmd.Path, cmd.Args = e.launcher, slices.Insert(cmd.Args, 0, "judge-"+launcherName)
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	defer input.Close()
	if err := subprocess.Start(cmd); err != nil {
		return err
	}
	// The launcher waits for its filter, so the ceilings are in place before the tool begins.
	filter, err := jail.ToolFilter(cmd.Process.Pid)
	if err = errors.Join(err, capTool(cmd.Process.Pid)); err == nil {
		_, err = input.Write(filter)
	}
	if err != nil {
		return errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	return nil
}

// linkLauncher puts the launcher beside the archives, on the platforms that have one.
// It is the judge's own code, so the linker is not confined for it.
func (e *Engine) linkLauncher(ctx context.Context) error {
	object := filepath.Join(e.archives, archiveName(launcherPackage))
	if _, err := os.Stat(object); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	b, err := e.unconfined().newBuild()
	if err != nil {
		return err
	}
	defer b.remove()
	if err := b.link(ctx, object); err != nil {
		return errors.New("linking the launcher: " + err.Error())
	}
	return os.Rename(b.path(programName), filepath.Join(e.archives, launcherName))
}

func (e *Engine) unconfined() *Engine {
	free := *e
	free.launcher = ""
	return &free
}

// sharedLibraries lists where programs find their libraries. Go's own releases
// have none, but some distributions link the tools dynamically.
func sharedLibraries(programs ...string) (paths []string) {
	for _, program := range programs {
		image, err := elf.Open(program)
		if err != nil {
			continue
		}
		for _, segment := range image.Progs {
			if segment.Type == elf.PT_INTERP {
				name, _ := io.ReadAll(segment.Open())
				loader, _ := filepath.EvalSymlinks(strings.TrimRight(string(name), "\x00"))
				paths = append(paths, filepath.Dir(loader), "/etc/ld.so.cache", "/lib", "/lib64", "/usr/lib", "/usr/lib64")
			}
		}
		image.Close()
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil || !filepath.IsAbs(path)
	})
}
