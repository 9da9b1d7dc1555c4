package queue

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// registerReadiness gives as numbers what Readiness gives in words.
func registerReadiness(factory promauto.Factory, q *Queue) {
	gauge := func(name, help string, read func() float64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	flag := func(name, help string, holds func() bool) {
		gauge(name, help, func() float64 {
			if holds() {
				return 1
			}
			return 0
		})
	}
	gauge("judge_ready", "0 not ready, 1 degraded, 2 ready.", func() float64 {
		return map[Condition]float64{Degraded: 1, Ready: 2}[q.Readiness().Status]
	})
	gauge("judge_compiler", "The native engine: 0 absent or away, 1 preparing, 2 ready.", func() float64 {
		return map[Compiler]float64{CompilerPreparing: 1, CompilerReady: 2}[q.runner.Capacity().Compiler]
	})
	flag("judge_compiler_away", "Whether the native engine has stopped working.", func() bool { return q.runner.Capacity().Compiler == CompilerAway })
	flag("judge_database_writable", "Whether a trial write succeeded.", func() bool { return q.tryWrite() == nil })
	gauge("judge_disk_free_bytes", "Space left on the database's disk, or -1 if unknown.", func() float64 {
		free, err := q.store.FreeSpace()
		if err != nil {
			return -1
		}
		return float64(free)
	})
	if remote, ok := q.runner.(RemoteRunner); ok {
		flag("judge_nats_connected", "Whether NATS can be reached.", func() bool { return remote.Workers().Connected })
		gauge("judge_workers", "Workers that are alive.", func() float64 { return float64(remote.Workers().Count) })
		gauge("judge_workers_with_compiler", "Workers whose compiler works.", func() float64 { return float64(remote.Workers().WithCompiler) })
	}
}
