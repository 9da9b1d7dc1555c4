package remote

import "github.com/fore-judge/fore/internal/jobs/queue"

// Workers says whether NATS can be reached, and counts the workers that are alive.
func (d *Dispatcher) Workers() queue.Workers {
	d.roster.capacity() // It drops those that have fallen silent.
	workers := queue.Workers{Connected: d.conn.IsConnected()}
	d.roster.mu.Lock()
	defer d.roster.mu.Unlock()
	for _, w := range d.roster.workers {
		if workers.Count++; w.Capacity.Compiler == queue.CompilerReady {
			workers.WithCompiler++
		}
	}
	return workers
}
