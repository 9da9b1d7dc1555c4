package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/cli/progress"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

type runOptions struct {
	problems, engine, seed string
	args                   []string
	asJSON, shrink         bool
}

func newRunCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run SLUG FILE",
		Short: "Grade a file on this machine, hidden cases included",
		Long: "Grade a file on this machine, hidden cases included. FILE may be - for standard input,\n" +
			"or a folder, whose Go files are one solution.\n" +
			"Where there is a Go toolchain, the verdict is the compiler's.",
		Example:           "  judge run has-two-pair two_pair.go\n  judge run roll-five-dice dice.go --seed 8412 --json",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: o.complete,
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(cmd, args[0], args[1]) },
	}
	cmd.Flags().StringVar(&o.problems, "problems", "", "a `folder` of problems to add to the built-in ones")
	cmd.Flags().StringVar(&o.engine, "engine", string(model.Auto), "auto, interp or native")
	cmd.Flags().StringVar(&o.seed, "seed", "", "replay the hidden cases of this `number` (default: fresh ones)")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print the result as JSON")
	cmd.Flags().StringArrayVar(&o.args, "args", nil, "also run this `call`, written in Go as a result shows it; may be repeated")
	cmd.Flags().BoolVar(&o.shrink, "shrink", true, "take a few seconds to look for a smaller case than a generated one that fails")
	return cmd
}

func (o *runOptions) run(cmd *cobra.Command, slug, path string) error {
	request, err := o.request(cmd.Context(), slug)
	if err != nil {
		return err
	}
	solution, err := readSolution(cmd, path, request.Problem.Files)
	if err != nil {
		return err
	}
	request.Code = solution.code
	here := openLocal(cmd)
	defer here.Close()
	grader := grade.New(here.analyzer, here.box)
	defer grader.Close()
	bar := progress.New(cmd.ErrOrStderr(), "Grading (the first run also prepares the compiler, which takes a while)", 0)
	report, err := gradeWithArgs(cmd.Context(), grader, request)
	bar.Close()
	if err == nil && o.shrink && report.Result.Shrinkable() {
		bar = progress.New(cmd.ErrOrStderr(), "Looking for a smaller input that fails", 0)
		var found model.Report
		found, err = grader.Grade(cmd.Context(), grade.ShrinkRequest(request.Problem, request.Code, report.Result))
		report.Result = report.Result.WithSmallest(found.Result)
		bar.Close()
	}
	if err == nil && report.Result.Score != nil {
		// A verdict is not withheld for want of a par.
		par, _ := grader.Par(cmd.Context(), request.Problem)
		report.Result = report.Result.WithPar(par)
	}
	if err != nil {
		return err
	}
	err = printResult(cmd, solution.name, solution.locate(report.Result), o.asJSON)
	switch {
	case report.ProblemAtFault:
		return exitError{exitFault, errors.New(report.Detail)}
	case report.Detail != "":
		return errors.New(report.Detail)
	}
	return err
}

// gradeWithArgs refuses arguments that cannot be read. A fault of the problem's own is left for the verdict to tell.
func gradeWithArgs(ctx context.Context, grader *grade.Grader, request grade.Request) (model.Report, error) {
	if request.Args != "" {
		if mistake, ok := errors.AsType[*fault.Error](grader.CheckArgs(ctx, request.Problem, request.Args)); ok {
			return model.Report{}, mistake
		}
	}
	return grader.Grade(ctx, request)
}

func (o *runOptions) request(ctx context.Context, slug string) (request grade.Request, err error) {
	request = grade.Request{Mode: grade.Confirm, Seed: new(model.NewSeed()), Locate: true}
	request.OwnTests = model.OwnTests{Args: strings.Join(o.args, "\n"), Answer: true}
	if request.Engine, err = model.ParseEngine(o.engine); err != nil {
		return request, err
	}
	if o.seed != "" {
		if *request.Seed, err = model.ParseSeed(o.seed); err != nil {
			return request, err
		}
	}
	request.Problem, err = o.findProblem(ctx, slug)
	return request, err
}

// findProblem reports a broken file of that slug, rather than grade against a
// built-in problem that the file was meant to replace.
func (o *runOptions) findProblem(ctx context.Context, name string) (*spec.Problem, error) {
	slug := strings.ToLower(strings.TrimSpace(name))
	problems, err := catalog.Open(ctx, kinds.Format(), catalog.Options{Dir: o.problems, Only: slug})
	if err != nil {
		return nil, err
	}
	faults := slices.DeleteFunc(slices.Clone(problems.Faults()), func(f spec.Fault) bool {
		own, _ := spec.Slug(f.File)
		return own != slug
	})
	if len(faults) > 0 {
		return nil, exitError{exitFault, faults}
	}
	if p, ok := problems.Get(slug); ok {
		return p, nil
	}
	if near := nearSlugs(slug, o.slugs()); len(near) > 0 {
		return nil, fmt.Errorf("there is no problem %q; did you mean %s?", name, strings.Join(near, " or "))
	}
	return nil, fmt.Errorf("there is no problem %q; --problems adds a folder of your own", name)
}

// nearSlugs finds a misspelt slug, or those that a part was typed of.
func nearSlugs(typed string, slugs []string) (near []string) {
	const most = 4
	if nearest := spec.Nearest(typed, slugs); nearest != "" {
		near = append(near, nearest)
	}
	for _, slug := range slugs {
		if typed != "" && strings.Contains(slug, typed) && !slices.Contains(near, slug) && len(near) < most {
			near = append(near, slug)
		}
	}
	return near
}

// slugs lists the built-in problems and the folder's, which need not be loaded for that.
func (o *runOptions) slugs() []string {
	slugs := catalog.BuiltInSlugs()
	if o.problems != "" {
		slugs = append(slugs, catalog.SlugsIn(o.problems)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(slugs)))
}

func (o *runOptions) complete(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return o.slugs(), cobra.ShellCompDirectiveNoFileComp
}
