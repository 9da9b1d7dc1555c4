package sandbox

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"

	"github.com/fore-judge/fore/sandbox/internal/native"
)

var (
	// ErrNoNative reports that the host has no usable Go toolchain.
	ErrNoNative = errors.New("the native engine is not available")
	// ErrNativeAway is the ErrNoNative of a toolchain that has worked, and so is expected back.
	ErrNativeAway = fmt.Errorf("%w for the moment", ErrNoNative)
)

// guestSource is compiled into every native snippet.
//
//go:embed internal/wire internal/confine internal/guest
var guestSource embed.FS

// PrepareNative starts preparing the native engine in the background.
func (s *Sandbox) PrepareNative() { s.compiler.current() }

// WaitNative returns nil once the native engine is ready. Its error wraps ErrNoNative,
// with the reason, if there is none for now. The Sandbox then tries again from time to time.
func (s *Sandbox) WaitNative(ctx context.Context) error {
	_, err := s.compiler.current().wait(ctx)
	return err
}

// CheckNative is WaitNative after a quick look at the toolchain and its cache. Calling
// it regularly finds that they have gone, or have come back, before any job does.
func (s *Sandbox) CheckNative(ctx context.Context) error {
	prepared := s.compiler.current()
	if engine, _ := prepared.state(); engine != nil {
		if err := engine.Check(); err != nil {
			prepared = s.compiler.lose(prepared, err)
		}
	}
	_, err := prepared.wait(ctx)
	return err
}

// NativeReady reports whether the native engine can compile without waiting.
func (s *Sandbox) NativeReady() bool {
	engine, _ := s.compiler.state()
	return engine != nil
}

// NativeAbsent reports whether the host is known by now to have no usable toolchain.
func (s *Sandbox) NativeAbsent() bool {
	_, err := s.compiler.state()
	return err != nil
}

// NativeAway reports whether the toolchain is absent though it has worked before.
func (s *Sandbox) NativeAway() bool {
	_, err := s.compiler.state()
	return errors.Is(err, ErrNativeAway)
}

// NativeWarning says how a ready toolchain may disagree with the interpreter, or is empty.
func (s *Sandbox) NativeWarning() string {
	engine, _ := s.compiler.state()
	if engine == nil || native.Release(engine.Version()) == native.Release(runtime.Version()) {
		return ""
	}
	return fmt.Sprintf("the toolchain is %s and this judge was built with %s, so the engines may differ on "+
		"encoding/json and unicode; build the judge with the toolchain's release", engine.Version(), runtime.Version())
}

func nativeOptions(unconfined, suspect bool) native.Options {
	support, _ := fs.Sub(guestSource, "internal") // It fails only for a malformed name.
	return native.Options{Support: support, Unconfined: unconfined, Suspect: suspect}
}

func newNativeCompiler(unconfined bool) *compiler {
	return newCompiler(ErrNoNative, ErrNativeAway, func(ctx context.Context, suspect bool) (*native.Engine, error) {
		return native.Prepare(ctx, nativeOptions(unconfined, suspect))
	})
}

// newRaceCompiler leaves the processors to the ordinary compiler until that is ready.
// While that is away it fails with ErrNativeAway, so that no check for races is skipped for good.
func newRaceCompiler(ordinary *compiler) *compiler {
	return newCompiler(ErrNoRaceDetector, nil, func(ctx context.Context, suspect bool) (*native.Engine, error) {
		var racing *native.Engine
		err := ordinary.use(ctx, func(engine *native.Engine) (err error) {
			racing, err = engine.PrepareRace(ctx, nativeOptions(false, suspect))
			return err
		})
		return racing, err
	})
}

func (c *compiler) compile(ctx context.Context, files []string) (binary *native.Binary, err error) {
	err = c.use(ctx, func(engine *native.Engine) (err error) {
		binary, err = engine.Compile(ctx, files)
		return err
	})
	return binary, err
}

// use calls f with the engine. If f fails through no fault of the code's, it is called once
// more: on the same engine if that still works, or else on one that is prepared afresh.
func (c *compiler) use(ctx context.Context, f func(*native.Engine) error) (err error) {
	for range 2 {
		prepared := c.current()
		engine, absent := prepared.wait(ctx)
		if absent != nil {
			return absent
		}
		err = f(engine)
		if _, refused := errors.AsType[*native.Refusal](err); refused || err == nil || ctx.Err() != nil {
			return err
		}
		broken := engine.Check()
		if broken == nil {
			broken = engine.Prove(ctx)
		}
		if broken != nil && ctx.Err() == nil {
			if _, absent := c.lose(prepared, broken).wait(ctx); absent != nil {
				return absent
			}
		}
	}
	return err
}
