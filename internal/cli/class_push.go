package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/base/terminal"
	"github.com/fore-judge/fore/internal/model/classroom"
)

type pushOptions struct {
	serverFlags
	dryRun, prune bool
}

func newClassPushCommand() *cobra.Command {
	var o pushOptions
	cmd := &cobra.Command{
		Use:   "push CLASS PATH...",
		Short: "Make problem files, folders or zips a class's private problems",
		Long: "Make problem files, folders or zips a class's private problems.\n\n" +
			"The server checks each one that is new or has changed, and saves it if it passes. The rest are left alone.\n" +
			"Nothing is deleted without --prune. The exit status is 1 if a problem was refused, and 2 if the push broke off.",
		Example: "  judge class push 12 problems --dry-run\n  judge class push 'Probability, spring' problems",
		Args:    cobra.MinimumNArgs(2),
		RunE:    o.run,
	}
	o.addFlags(cmd)
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "check the problems and say what would change, but change nothing")
	cmd.Flags().BoolVar(&o.prune, "prune", false, "delete the class's other problems, unless one that was pushed is refused")
	return cmd
}

// What becomes of a problem that only the class has.
const (
	problemKept    classroom.ProblemChange = "kept"
	problemDeleted classroom.ProblemChange = "deleted"
)

// push is one run of the command.
type push struct {
	*pushOptions
	client      client.Client
	classID     int64
	out, errOut io.Writer
	// others are the class's problems that no file has stood for yet.
	others []apiv1.ClassProblem
	counts map[classroom.ProblemChange]int
}

func (o *pushOptions) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	local, err := findLocalProblems(args[1:])
	if err != nil {
		return err
	}
	c, class, err := o.openClass(ctx, args[0])
	if err != nil {
		return err
	}
	p := push{pushOptions: o, client: c, classID: class.ID, out: cmd.OutOrStdout(), errOut: cmd.ErrOrStderr(), counts: map[classroom.ProblemChange]int{}}
	if p.others, err = c.ClassProblems(ctx, class.ID); err != nil {
		return err
	}
	for _, problem := range local {
		if err := p.send(ctx, problem, local); err != nil {
			return fmt.Errorf("the push broke off at %s: %w", terminal.Line(problem.Path), err)
		}
	}
	if err := p.settleOthers(ctx); err != nil {
		return err
	}
	if p.summarize(); p.counts[classroom.ProblemRefused] > 0 {
		return exitError{code: exitFault}
	}
	return nil
}

// send reports on one problem. It fails only for what would stop the next one too.
func (p *push) send(ctx context.Context, problem localProblem, all []localProblem) error {
	stored, found := p.claim(problem.name)
	packed, err := problem.pack()
	if err != nil {
		p.refuse(problem.Path, err, nil)
		return nil
	} else if found && stored.Digest == packed.digest {
		p.report(classroom.ProblemUnchanged, problem.Path, "")
		return nil
	}
	put, note := client.ProblemPut{Name: problem.name, Zip: packed.zip, Revision: stored.Revision, DryRun: p.dryRun}, ""
	for _, former := range packed.formerly {
		if !found && !slices.ContainsFunc(all, func(other localProblem) bool { return other.name == former }) {
			if stored, found = p.claim(former); found {
				put.Formerly, put.Revision, note = former, stored.Revision, "renamed from "+former+"; "
			}
		}
	}
	var saved apiv1.SavedProblem
	err = p.patiently(ctx, func() (err error) {
		saved, err = p.client.PutProblem(ctx, p.classID, put)
		return err
	})
	if isAboutTheProblem(err) {
		p.refuse(problem.Path, err, saved.Findings)
		return nil
	} else if err != nil {
		return err
	}
	if saved.Rejudges {
		note += "its tests have changed, so submissions are judged again"
	}
	p.report(saved.Change, problem.Path, strings.TrimSuffix(note, "; "))
	p.printFindings(problem.Path, saved.Findings)
	return nil
}

func isAboutTheProblem(err error) bool {
	return client.Refused(err, http.StatusBadRequest) || client.Refused(err, http.StatusConflict) || client.Refused(err, http.StatusRequestEntityTooLarge)
}

// claim takes a problem off the list of others.
func (p *push) claim(name string) (stored apiv1.ClassProblem, found bool) {
	if at := slices.IndexFunc(p.others, func(other apiv1.ClassProblem) bool { return other.Name == name }); at >= 0 {
		stored, found = p.others[at], true
		p.others = slices.Delete(p.others, at, at+1)
	}
	return stored, found
}

func (p *push) settleOthers(ctx context.Context) error {
	refused := p.counts[classroom.ProblemRefused] > 0
	for _, other := range p.others {
		var err error
		switch {
		case !p.prune:
			p.report(problemKept, other.Name, "only the class has it")
			continue
		case refused:
			p.report(problemKept, other.Name, "nothing is deleted while a problem is refused")
			continue
		case other.Assigned:
			err = errors.New("it cannot be deleted while an assignment has it")
		case !p.dryRun:
			err = p.patiently(ctx, func() error { return p.client.DeleteProblem(ctx, p.classID, other.Name) })
		}
		if other.Assigned || isAboutTheProblem(err) {
			p.refuse(other.Name, err, nil)
		} else if err != nil {
			return err
		} else {
			p.report(problemDeleted, other.Name, "")
		}
	}
	return nil
}

// patiently waits out the server's rate limit, which a large course meets.
func (p *push) patiently(ctx context.Context, request func() error) error {
	const tries, longest = 10, 2 * time.Minute
	for try := 1; ; try++ {
		err := request()
		refusal, ok := errors.AsType[*client.Refusal](err)
		if !ok || refusal.RetryAfter <= 0 || refusal.RetryAfter > longest || try == tries {
			return err
		}
		fmt.Fprintf(p.errOut, "The server asks for a pause of %s.\n", refusal.RetryAfter)
		select {
		case <-time.After(refusal.RetryAfter):
		case <-ctx.Done():
			return errors.New("interrupted")
		}
	}
}
