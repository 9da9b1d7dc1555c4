package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/cli/progress"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

type rejudgeOptions struct {
	app.Config
	dryRun, all bool
}

func newRejudgeCommand() *cobra.Command {
	var o rejudgeOptions
	cmd := &cobra.Command{
		Use:   "rejudge [SLUG...]",
		Short: "Judge stored solutions again after their problem's tests changed",
		Long: "Judge stored solutions again after their problem's tests changed, and list those whose verdict changes.\n" +
			"A server does this by itself. To see the damage first, edit a copy of the folder and use --dry-run.",
		RunE: o.rejudge,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Database, "db", "judge.db", "database `file`")
	flags.StringVar(&o.Problems, "problems", "", "`folder` of further problems")
	flags.BoolVar(&o.dryRun, "dry-run", false, "report what would change, and change nothing")
	flags.BoolVar(&o.all, "all", false, "include solutions whose problem has not changed")
	flags.BoolVar(&o.Engine.AllowUnjailed, "allow-unjailed", false, "run code even on a host where the jail cannot be set up (unsafe)")
	return cmd
}

func (o *rejudgeOptions) rejudge(cmd *cobra.Command, slugs []string) error {
	ctx := cmd.Context()
	o.Store.MustExist = true
	o.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelError}))
	if o.dryRun {
		// Opening an older database upgrades it, and the server that is using it could not open it again.
		folder, err := os.MkdirTemp("", "fore-dry-run-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		original := o.Database
		o.Database = filepath.Join(folder, "copy.db")
		if err := store.Backup(ctx, original, o.Database); err != nil {
			return err
		}
	}
	core, err := app.OpenCore(ctx, o.Config)
	if err != nil {
		return err
	}
	defer core.Close()
	// A broken file would pass for one with nothing to rejudge.
	if err := core.Catalog.Faults().Err(); err != nil {
		return exitError{exitFault, err}
	}
	if len(slugs) == 0 {
		private, err := core.PrivateProblems(ctx)
		if err != nil {
			return err
		}
		for _, p := range slices.Concat(core.Catalog.All(), private) {
			slugs = append(slugs, p.Slug)
		}
	}
	r := rejudging{rejudgeOptions: o, core: core, out: cmd.OutOrStdout()}
	due, err := r.findDue(ctx, slugs)
	if err != nil {
		return err
	}
	r.bar = progress.New(cmd.ErrOrStderr(), "Rejudging", len(due))
	err = r.judgeAll(ctx, due)
	r.bar.Close()
	if err != nil {
		return err
	}
	return r.conclude()
}

// A rejudging is one run of the command, with its tally.
type rejudging struct {
	*rejudgeOptions
	core *app.Core
	out  io.Writer
	bar  *progress.Bar

	total, broken, mended, undecided int
}

// A dueSolution is one to judge again.
type dueSolution struct {
	id      int64
	problem *spec.Problem
}

func (r *rejudging) findDue(ctx context.Context, slugs []string) (due []dueSolution, err error) {
	for _, slug := range slugs {
		p, err := r.core.Problem(ctx, slug)
		if errors.Is(err, store.ErrNotFound) {
			return nil, fmt.Errorf("there is no problem %q; if it is in a folder, pass --problems", slug)
		} else if err != nil {
			return nil, err
		}
		current := p.Version
		if r.all {
			current = ""
		}
		ids, err := r.core.Store.StaleSolutions(ctx, slug, current)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			due = append(due, dueSolution{id, p})
		}
	}
	return due, nil
}

func (r *rejudging) judgeAll(ctx context.Context, due []dueSolution) error {
	for _, solution := range due {
		revision, err := r.core.Queue.Rejudge(ctx, solution.id, solution.problem, r.dryRun)
		if err == nil {
			err = r.note(ctx, revision)
		}
		// A solution is not found if its account was deleted meanwhile.
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		r.bar.Step()
	}
	return nil
}

// note counts a revision, and prints it unless nothing changes.
func (r *rejudging) note(ctx context.Context, revision queue.Revision) error {
	r.total++
	sub, result := revision.Submission, revision.Result
	var change string
	switch passed, passes := sub.Result.Verdict == model.Accepted, result.Verdict == model.Accepted; {
	case !revision.Conclusive:
		r.undecided++
		change = fmt.Sprintf("could not be judged (%s), and keeps its verdict", result.Verdict)
	case passed && !passes:
		r.broken++
		change = fmt.Sprintf("now fails (%s)", result.Verdict)
	case passes && !passed:
		r.mended++
		change = "passes again"
	default:
		return nil
	}
	user, err := r.core.Store.User(ctx, sub.UserID)
	if err == nil {
		r.bar.Above(func() { fmt.Fprintf(r.out, "%s: submission %d by %s %s\n", sub.Problem, sub.ID, user.Name, change) })
	}
	return err
}

func (r *rejudging) conclude() error {
	fmt.Fprintf(r.out, "Solutions rejudged: %d. Now failing: %d. Passing again: %d.\n", r.total, r.broken, r.mended)
	if r.dryRun {
		fmt.Fprintln(r.out, "This was a dry run: nothing was changed.")
	}
	if r.undecided > 0 {
		return fmt.Errorf("%d of them could not be judged", r.undecided)
	}
	return nil
}
