package faulttest

import (
	"flag"
	"fmt"
	"sync"
	"syscall"
	"testing"
)

var (
	sites    = flag.Int("sites", 1, "how many servers, each with its own database, share the kills side by side")
	runEvery = flag.Int("run-every", 1, "submit code that runs before every `n`th kill of a server, and before the others code that does not compile")
)

// killsInARow is well below the ten after which the server takes a job to be what kills it, and gives that up.
const killsInARow = 5

func TestServerKilledUnderLoad(t *testing.T) {
	t.Parallel()
	if *sites < 1 || *sites > *kills || *runEvery < 1 {
		t.Fatal("-sites must be from 1 to -kills, and -run-every at least 1")
	}
	// They spend much of their time waiting, so -parallel is not to hold them back.
	var running sync.WaitGroup
	for n := range *sites {
		running.Go(func() {
			t.Run(fmt.Sprint("site", n), func(t *testing.T) { killServer(t, (*kills+n) / *sites) })
		})
	}
	running.Wait()
}

func killServer(t *testing.T, times int) {
	s := newSite(t)
	server := s.serve(nil)
	server.await("native engine is ready")
	s.compiles = true
	l := s.startLoad()
	until(t, "a quick rejection and a draft are acknowledged", func() bool { return l.unchecked.Load() > 0 && l.draftsSaved.Load() > 0 })
	go s.post(t.Context(), 0, "run", sleepyCode)
	killed := 0
	strikes(l, times, func() {
		if len(server.family()) < 2 {
			t.Error("the server has no children, so their ending proves nothing")
		}
		// Another server may be given its port.
		s.url.Store(nil)
		server.end(syscall.SIGKILL)
		killed++
		l.broken.Store(killed%*runEvery != 0)
		l.resting.Store(killed%killsInARow == 0)
		server = s.serve(nil)
		if l.resting.Load() {
			s.drain()
			l.resting.Store(false)
		}
		if killed%50 == 0 {
			t.Logf("%d of %d kills", killed, times)
		}
		go s.post(t.Context(), 0, "run", sleepyCode)
	})
	acknowledged := l.stop()
	t.Logf("%d kills; %d acknowledged submissions ran, and %d were rejections that awaited their check", killed, l.ran.Load(), l.unchecked.Load())
	l.auditDrafts()
	s.drain()
	server.end(syscall.SIGKILL)
	s.audit(acknowledged)
}
