package app

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/fore-judge/fore/internal/site"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web"
)

// A Server is the whole site, running.
type Server struct {
	*Core
	Site *web.Server
	// URL and MetricsURL have the real port even if 0 was asked for. MetricsURL may be empty.
	URL, MetricsURL string

	listener *listener
}

// Serve starts the site and its background work. The caller must call Shutdown.
func Serve(ctx context.Context, config Config) (*Server, error) {
	s := &Server{Core: newCore(config)}
	if err := s.start(ctx, config); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, config Config) error {
	// The likeliest refusals come first, before anything slow or lasting is done.
	var err error
	if s.listener, err = listen(config.Addr, s.log); err != nil {
		return err
	}
	s.onClose(s.listener.close)
	s.URL = s.listener.url()
	lock, err := store.Lock(config.Database)
	if err != nil {
		return err
	}
	s.onClose(func() { lock.Close() })

	if err := s.open(ctx, config); err != nil {
		return err
	}
	if err := s.followCatalog(ctx); err != nil {
		return err
	}
	if err := s.trackPrivateProblems(ctx); err != nil {
		return err
	}
	if err := s.Queue.Start(ctx); err != nil {
		return err
	}
	if err := s.serveMetrics(config.MetricsAddr); err != nil {
		return err
	}
	return s.serveSite(config)
}

func (s *Server) serveSite(config Config) (err error) {
	listening, err := url.Parse(s.URL)
	if err != nil {
		return err
	}
	services := site.New(site.Parts{
		Store: s.Store, Catalog: s.Catalog, Queue: s.Queue, Analyzer: s.engine.analyzer, Grader: s.engine.grader, Log: s.log,
		SignIn: config.SignIn, Mail: config.Mail, PublicURL: cmp.Or(config.PublicURL, listening),
	})
	s.sendMail(services.Mail)
	s.Site, err = web.New(web.Config{
		Services: services, Store: s.Store, Catalog: s.Catalog, Queue: s.Queue, Grader: s.engine.grader, Log: s.log,
		RunsPerMinute: config.RunsPerMinute, Limits: config.Limits, TrustedProxies: config.TrustedProxies, PublicURL: config.PublicURL,
	})
	if err != nil {
		return err
	}
	latency := promauto.With(s.metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name: "judge_http_request_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 16),
	}, []string{"code"})
	s.listener.serve(promhttp.InstrumentHandlerDuration(latency, s.Site))
	return nil
}

// serveMetrics uses an address of its own, so that publishing the site does not publish them.
func (s *Server) serveMetrics(addr string) error {
	if addr == "" {
		return nil
	}
	l, err := listen(addr, s.log)
	if err != nil {
		return err
	}
	s.onClose(l.close)
	s.MetricsURL = l.url() + "/metrics"
	s.metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(s.metrics, promhttp.HandlerOpts{}))
	l.serve(routes)
	return nil
}

// Failed delivers the error if the site stops listening of its own accord.
func (s *Server) Failed() <-chan error { return s.listener.failed }

// replyGrace lets handlers whose work was cut off say so.
const replyGrace = time.Second

// Shutdown stops listening, lets requests finish until ctx ends, and releases everything.
func (s *Server) Shutdown(ctx context.Context) {
	s.listener.drain(ctx)
	s.Queue.Close(ctx)
	brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), replyGrace)
	defer cancel()
	s.listener.drain(brief)
	s.listener.close()
	s.Close()
}
