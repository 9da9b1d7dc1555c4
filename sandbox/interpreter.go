package sandbox

import (
	"context"
	"os"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/interp"
	"github.com/fore-judge/fore/sandbox/internal/jail"
)

const interpreterRole = "interpreter"

func init() {
	if subprocess.HasRole(interpreterRole) {
		// The goroutine that runs init is tied to its thread, which slows every switch.
		go interpret()
		select {}
	}
}

// interpret is the whole life of an interpreter child.
func interpret() {
	engine := interp.New()
	if err := engine.Compile(guest.Boot(jail.AllThreads)); err != nil {
		guest.Decline(0, "this program ("+err.Error()+")")
	}
	guest.Start()
	engine.Run()
	os.Exit(0)
}

func startInterpreter(confinement jail.Confinement, environment []string) (*jail.Child, error) {
	cmd, err := subprocess.Self(interpreterRole, environment...)
	if err != nil {
		return nil, err
	}
	return jail.Start(cmd, confinement)
}

// shortRun is the longest that a spare's replacement waits for its run to end.
const shortRun = 20 * time.Millisecond

// spare is a started child. Its taker calls done when the run has ended.
type spare struct {
	*jail.Child
	done func()
}

// spares keeps interpreter children started, so that a run does not wait for one.
type spares struct {
	confinement jail.Confinement
	waiting     chan spare
	cancel      context.CancelFunc
	refillers   sync.WaitGroup
}

func newSpares(count int, confinement jail.Confinement) *spares {
	ctx, cancel := context.WithCancel(context.Background())
	s := &spares{confinement: confinement, waiting: make(chan spare), cancel: cancel}
	for range count {
		s.refillers.Go(func() { s.refill(ctx) })
	}
	return s
}

func (s *spares) refill(ctx context.Context) {
	for ctx.Err() == nil {
		child, err := startInterpreter(s.confinement, jail.Environment)
		if err != nil {
			// Runs start their own children meanwhile, and report the error.
			select {
			case <-time.After(time.Second):
			case <-ctx.Done():
			}
			continue
		}
		used := make(chan struct{})
		select {
		case s.waiting <- spare{child, func() { close(used) }}:
			// Starting the next child now would take a core from a run that someone is waiting for.
			select {
			case <-used:
			case <-time.After(shortRun):
			}
		case <-ctx.Done():
			child.Discard()
		}
	}
}

func (s *spares) take() (spare, error) {
	for {
		select {
		case child := <-s.waiting:
			if child.Alive() {
				return child, nil
			}
			child.Discard()
			child.done()
		default:
			child, err := startInterpreter(s.confinement, jail.Environment)
			return spare{child, func() {}}, err
		}
	}
}

func (s *spares) close() {
	s.cancel()
	s.refillers.Wait()
}
