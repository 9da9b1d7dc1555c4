package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/jobs/queue"
)

const defaultRunsPerMinute = 60

// ballastSize is added to the server's small heap, which would otherwise be collected several times in
// one heavy verdict. It is never touched. Raising GOGC instead would also multiply a large heap.
const ballastSize = 24 << 20

type serveOptions struct {
	app.Config
	accounts  accountOptions
	logging   logOptions
	proxies   []string
	publicURL string
	grace     time.Duration
}

func newServeCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the site",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return o.serve(cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Addr, "addr", "127.0.0.1:8080", "`address` to listen on; port 0 picks a free one")
	flags.StringVar(&o.Database, "db", "judge.db", "database `file`, created if missing")
	flags.StringVar(&o.Problems, "problems", "", "`folder` of further problems, reloaded as they change")
	flags.IntVar(&o.RunsPerMinute, "rate-limit", defaultRunsPerMinute, "runs a minute per client; 0 turns the limit off")
	flags.IntVar(&o.QueueSize, "queue-size", queue.DefaultSize, "jobs that may wait before more are refused")
	flags.StringVar(&o.MetricsAddr, "metrics-addr", "", "`address` for Prometheus metrics; none by default")
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, "`addresses` or ranges of proxies whose X-Forwarded headers are believed")
	flags.StringVar(&o.publicURL, "public-url", "", "the site's public `URL`, for feeds, links, mail and sign-ins")
	flags.DurationVar(&o.grace, "shutdown-timeout", 20*time.Second, "time that requests get to finish at shutdown")
	o.accounts.addFlags(flags, &o.Config)
	addLimitFlags(flags, &o.Limits)
	addEngineFlags(flags, &o.Engine)
	addNATSFlags(flags, &o.NATS)
	o.logging.addFlags(flags)
	return cmd
}

func (o *serveOptions) serve(cmd *cobra.Command) error {
	if err := o.complete(cmd); err != nil {
		return err
	}
	ballast := make([]byte, ballastSize)
	defer runtime.KeepAlive(ballast)
	ctx := cmd.Context()
	server, err := app.Serve(ctx, o.Config)
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), "Fore is serving on", server.URL)
	if server.MetricsURL != "" {
		fmt.Fprintln(cmd.OutOrStdout(), "Metrics are on", server.MetricsURL)
	}
	o.Log.Info("serving", "url", server.URL, "version", o.NATS.Version, "database", o.Database, "problems", len(server.Catalog.All()))

	select {
	case <-ctx.Done():
	case err = <-server.Failed():
	}
	o.Log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), o.grace)
	defer cancel()
	server.Shutdown(grace)
	return err
}

// complete checks the flags, and parses those that the Config does not hold as text.
func (o *serveOptions) complete(cmd *cobra.Command) error {
	var logErr, proxyErr, urlErr error
	o.Log, logErr = o.logging.logger(cmd)
	o.TrustedProxies, proxyErr = parseProxies(o.proxies)
	o.PublicURL, urlErr = parsePublicURL(o.publicURL)
	return errors.Join(logErr, proxyErr, urlErr, o.accounts.complete(&o.Config), atLeast("guests-per-address", o.Limits.GuestsPerAddress, 1),
		atLeast("rate-limit", o.RunsPerMinute, 0), atLeast("queue-size", o.QueueSize, 1), atLeast("cores", o.Engine.Cores, 0))
}
