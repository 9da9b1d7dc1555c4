package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/jobs/remote"
)

type workerOptions struct {
	engine  app.EngineConfig
	nats    remote.Config
	logging logOptions
}

func newWorkerCommand() *cobra.Command {
	var o workerOptions
	cmd := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Run code for a server on another machine",
		Long:  "Run code for a judge serve that uses the same NATS. A worker needs no database and no problem files.",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return o.work(cmd) },
	}
	addEngineFlags(cmd.Flags(), &o.engine)
	addNATSFlags(cmd.Flags(), &o.nats)
	o.logging.addFlags(cmd.Flags())
	return cmd
}

func (o *workerOptions) work(cmd *cobra.Command) (err error) {
	if o.nats.URL == "" {
		return errors.New("a worker needs --nats URL, or JUDGE_NATS")
	}
	o.nats.Log, err = o.logging.logger(cmd)
	if err := errors.Join(err, atLeast("cores", o.engine.Cores, 0)); err != nil {
		return err
	}
	engine, err := app.OpenEngine(o.engine, o.nats.Log)
	if err != nil {
		return err
	}
	defer engine.Close()
	return remote.Work(cmd.Context(), o.nats, engine)
}
