package remote

import (
	"log/slog"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/jobs/queue"
)

// The roster is the server's list of workers, kept from their heartbeats.
type roster struct {
	version string
	silence time.Duration
	log     *slog.Logger

	mu      sync.Mutex
	workers map[string]presence
}

type presence struct {
	greeting
	seen time.Time
}

// greet notes a heartbeat. A worker with no cores is leaving.
func (r *roster) greet(g greeting) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, known := r.workers[g.ID]
	switch {
	case g.ID == "":
	case g.Version != r.version:
		r.log.Error("refused a worker of another version", "host", g.Host, "worker", g.Version, "server", r.version)
	case g.Capacity.Cores <= 0:
		delete(r.workers, g.ID)
		r.log.Info("a worker left", "host", g.Host)
	default:
		r.workers[g.ID] = presence{g, time.Now()}
		if !known {
			r.log.Info("a worker joined", "host", g.Host, "cores", g.Capacity.Cores)
		}
	}
}

// capacity sums the live workers' cores, and gives the best of their compilers.
func (r *roster) capacity() (total queue.Capacity) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, w := range r.workers {
		if time.Since(w.seen) > r.silence {
			delete(r.workers, id)
			r.log.Warn("a worker fell silent", "host", w.Host)
			continue
		}
		total.Cores += w.Capacity.Cores
		total.Compiler = max(total.Compiler, w.Capacity.Compiler)
	}
	return total
}
