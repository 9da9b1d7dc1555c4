package queue

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	verdicts, refused, overturned *prometheus.CounterVec
	waited, ran                   *prometheus.HistogramVec
	disagreements                 prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, q *Queue) *metrics {
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	histogram := func(name, help, label string) *prometheus.HistogramVec {
		buckets := prometheus.ExponentialBuckets(0.001, 2, 16)
		return factory.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, []string{label})
	}
	registerGauges(factory, q)
	return &metrics{
		verdicts:      counter("judge_verdicts_total", "Verdicts reached.", "mode", "verdict", "engine"),
		refused:       counter("judge_queue_refused_total", "Jobs refused for lack of room.", "class"),
		overturned:    counter("judge_overturned_total", "Acceptances that were taken back.", "task"),
		disagreements: counter("judge_engine_disagreements_total", "Jobs on which the engines differed.").WithLabelValues(),
		waited:        histogram("judge_queue_wait_seconds", "Time that jobs spent in line.", "class"),
		ran:           histogram("judge_grading_seconds", "Time from a job's start to its verdict.", "mode"),
	}
}

func registerGauges(factory promauto.Factory, q *Queue) {
	gauge := func(name, help string, labels prometheus.Labels, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels},
			func() float64 { return float64(read()) })
	}
	gauge("judge_cores", "Cores that can run code.", nil, func() int { return q.runner.Capacity().Cores })
	gauge("judge_queue_long", "Jobs under way that have run long, and given up their slots.", nil, q.scheduler.long)
	registerReadiness(factory, q)
	for c := range classCount {
		labels := prometheus.Labels{"class": c.String()}
		gauge("judge_queue_waiting", "Jobs in line.", labels, func() int { n, _ := q.scheduler.load(c); return n })
		gauge("judge_queue_running", "Jobs under way.", labels, func() int { _, n := q.scheduler.load(c); return n })
	}
	for _, task := range []model.Task{model.Judge, model.Confirm, model.Rejudge} {
		gauge("judge_backlog", "Stored jobs that are owed, or -1 if unknown.", prometheus.Labels{"task": string(task)}, func() int {
			backlog, err := q.store.Backlog(context.Background())
			if err != nil {
				return -1
			}
			return backlog[task]
		})
	}
}

func (m *metrics) verdict(mode string, verdict model.Verdict, engine model.Engine, started time.Time) {
	m.verdicts.WithLabelValues(mode, string(verdict), string(engine)).Inc()
	m.ran.WithLabelValues(mode).Observe(time.Since(started).Seconds())
}
