package native

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/guest/tracer"
)

const (
	modulePath  = "github.com/fore-judge/fore"
	supportPath = modulePath + "/sandbox/internal"
	// The lists of archives, for the linker and for the compiler.
	importsConfig  = "link.importcfg"
	compilerConfig = "compile.importcfg"
)

// redirects are the packages that a snippet gets in place of those it names.
var redirects = [][2]string{
	{guest.ImportPath, supportPath + "/guest"},
	{tracer.ImportPath, supportPath + "/guest/tracer"},
	{"math/rand", supportPath + "/guest/randv1"},
	{"math/rand/v2", supportPath + "/guest/randv2"},
	{stdlib.Testing, supportPath + "/guest/testing"},
	{"testing/quick", supportPath + "/guest/quick"},
}

// Engine compiles snippets. It is safe for concurrent use.
type Engine struct {
	tools          toolchain
	variant        variant
	root, archives string
	// launcher confines the tools. It is empty if they are not confined.
	launcher string
}

// Options say how to prepare an Engine.
type Options struct {
	// Support holds the guest's source, rooted at the sandbox's internal folder.
	Support fs.FS
	// Unconfined runs the tools with the judge's own rights.
	Unconfined bool
	// Suspect builds a program before it trusts what the cache holds.
	Suspect bool
}

// Prepare finds the toolchain and builds, unless the cache has them already,
// the archives of the allowed packages and of the guest.
func Prepare(ctx context.Context, options Options) (*Engine, error) {
	tools, err := findToolchain(ctx)
	if err != nil {
		return nil, err
	}
	name, err := archivesName(tools, plain, options.Support)
	if err != nil {
		return nil, err
	}
	root, err := cacheRoot(name)
	if err != nil {
		return nil, err
	}
	engine := &Engine{tools: tools, variant: plain, root: root, archives: filepath.Join(root, name)}
	if !options.Unconfined {
		engine.launcher = filepath.Join(engine.archives, launcherName)
	}
	return engine, engine.fill(ctx, options)
}

func (e *Engine) fill(ctx context.Context, options Options) error {
	if sound := func() bool { return e.intact() && (!options.Suspect || e.Prove(ctx) == nil) }; !sound() {
		if err := e.rebuild(ctx, options.Support, sound); err != nil {
			return err
		}
	}
	now := time.Now()
	return os.Chtimes(e.archives, now, now)
}

// Version is the toolchain's, such as "go1.26.8".
func (e *Engine) Version() string { return e.tools.Version }

// rebuild fills a folder aside and moves it into place only once it is known to work.
func (e *Engine) rebuild(ctx context.Context, support fs.FS, sound func() bool) error {
	held, err := lock(ctx, filepath.Join(e.root, "lock"+e.variant.suffix))
	if err != nil {
		return err
	}
	defer held.Close()
	if sound() {
		return nil
	}
	// A try that fails late would put the next one off for long.
	if err := hasRoom(e.root, archivesRoom); err != nil {
		return err
	}
	work, err := os.MkdirTemp(e.root, workPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	staged := *e
	staged.archives = filepath.Join(work, "archives")
	if filepath.Dir(e.launcher) == e.archives {
		staged.launcher = filepath.Join(staged.archives, launcherName)
	}
	if err := staged.build(ctx, support, work); err != nil {
		return err
	}
	if err := staged.Prove(ctx); err != nil {
		return fmt.Errorf("%s cannot build a working program: %w", e.tools.command, err)
	}
	if err := os.RemoveAll(e.archives); err != nil {
		return err
	}
	return os.Rename(staged.archives, e.archives)
}

// build lets the go command compile the guest as a module of its own. The
// archives are copied out, as Go trims its cache when it likes.
func (e *Engine) build(ctx context.Context, support fs.FS, work string) error {
	module := filepath.Join(work, "module")
	if err := os.CopyFS(filepath.Join(module, "sandbox", "internal"), support); err != nil {
		return err
	}
	goMod := fmt.Sprintf("module %s\ngo %s\n", modulePath, strings.TrimPrefix(stdlib.GoVersion, "go"))
	if err := os.WriteFile(filepath.Join(module, "go.mod"), []byte(goMod), 0o600); err != nil {
		return err
	}
	env := []string{"GOPATH=" + filepath.Join(work, "gopath"), "GOPROXY=off", "GO111MODULE=on", "GOTMPDIR=" + work, "TMPDIR=" + work}
	if !filepath.IsAbs(e.tools.Cache) || os.MkdirAll(e.tools.Cache, 0o755) != nil || hasRoom(e.tools.Cache, archivesRoom) != nil {
		env = append(env, "GOCACHE="+filepath.Join(work, "gocache"))
	}
	if e.variant.cgo {
		env = append(env, "CGO_ENABLED=1")
	}
	list := []string{"list", "-C", module, "-deps", "-export", "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"}
	listing, err := e.tools.goCommand(ctx, env, slices.Concat(list, e.variant.list, []string{"./..."}, libraryPackages())...)
	if err != nil {
		return err
	}
	if err := e.collect(string(listing)); err != nil {
		return err
	}
	if e.variant.cgo {
		return e.collectLibgcc(ctx)
	}
	return e.linkLauncher(ctx)
}

func (e *Engine) collect(listing string) error {
	if err := os.Mkdir(e.archives, 0o700); err != nil {
		return err
	}
	var config strings.Builder
	for line := range strings.Lines(listing) {
		importPath, built, _ := strings.Cut(strings.TrimSpace(line), "=")
		name := archiveName(importPath)
		if err := copyFile(built, filepath.Join(e.archives, name)); err != nil {
			return err
		}
		fmt.Fprintf(&config, "packagefile %s=%s\n", importPath, name)
	}
	if err := os.WriteFile(filepath.Join(e.archives, importsConfig), []byte(config.String()), 0o600); err != nil {
		return err
	}
	// The linker does not accept importmap lines, so the compiler has a file of its own.
	for _, redirect := range redirects {
		fmt.Fprintf(&config, "importmap %s=%s\n", redirect[0], redirect[1])
	}
	return os.WriteFile(filepath.Join(e.archives, compilerConfig), []byte(config.String()), 0o600)
}

func archiveName(importPath string) string { return strings.ReplaceAll(importPath, "/", "_") + ".a" }

// libraryPackages are those of Go's own that a program may need.
func libraryPackages() []string {
	return slices.DeleteFunc(stdlib.All(), func(importPath string) bool { return importPath == stdlib.Testing })
}
