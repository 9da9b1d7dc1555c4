package app

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/sandbox"
)

// compilerCheck is how often the toolchain is looked at.
const compilerCheck = time.Second

// compilerState asks the sandbox each time, since a job may have just found the toolchain gone.
func (e *Engine) compilerState() queue.Compiler {
	switch {
	case e.box.NativeReady():
		return queue.CompilerReady
	case e.box.NativeAway():
		return queue.CompilerAway
	case e.box.NativeAbsent():
		return queue.NoCompiler
	}
	return queue.CompilerPreparing
}

// watchCompiler has the native engine prepared, and again whenever it is lost. It logs each change.
func (e *Engine) watchCompiler(ctx context.Context) {
	ticker := time.NewTicker(compilerCheck)
	defer ticker.Stop()
	since, logged, warned := time.Now(), queue.CompilerPreparing, ""
	for {
		err := e.box.CheckNative(ctx)
		switch {
		case ctx.Err() != nil:
			return
		case err == nil && logged != queue.CompilerReady:
			logged = queue.CompilerReady
			e.log.Info("the native engine is ready", "took", time.Since(since).Round(time.Millisecond).String())
		case errors.Is(err, sandbox.ErrNativeAway) && logged != queue.CompilerAway:
			since, logged = time.Now(), queue.CompilerAway
			e.log.Error("the compiler is away; the interpreter carries on until it is back", "reason", err)
		case err != nil && logged == queue.CompilerPreparing:
			logged = queue.NoCompiler
			e.log.Warn("judging with the interpreter alone", "reason", err)
		}
		if warning := e.box.NativeWarning(); warning != "" && warning != warned {
			warned = warning
			e.log.Warn("the engines are of different releases of Go", "detail", warning)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
