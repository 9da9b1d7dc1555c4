package importer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Destination is a folder that problems are imported into.
type Destination struct {
	Dir string
	// Replace lets a problem take the place of a different one of the same slug.
	Replace bool
	Format  spec.Format
	// Verify reports a problem's own faults as spec.Faults.
	Verify func(context.Context, *spec.Problem) error
}

// maxFaultsShown keeps one problem from filling the report.
const maxFaultsShown = 3

// Add writes a problem if it works, and otherwise sets its Refusal. One that
// needs mending is written aside, where no server looks. An error is the judge's.
func (d Destination) Add(ctx context.Context, p *Problem) (imported bool, _ error) {
	if p.Refusal != "" {
		p.Notes = nil
		return false, nil
	}
	folder, err := p.Folder()
	if err != nil {
		return false, err
	}
	dir := filepath.Join(d.Dir, p.Slug)
	err = d.verify(ctx, p, folder)
	if p.YAML.Limits == nil && exceedsLimits(err) {
		p.YAML.Limits = &Limits{CPU: "10s", Memory: "512MiB"}
		p.Note("Its reference needs more than the usual limits, so it has the largest.")
		return d.Add(ctx, p)
	}
	if faults, broken := errors.AsType[spec.Faults](err); broken {
		aside := filepath.Join(d.Dir, "_"+p.Slug)
		p.Refusal = fmt.Sprintf("%v\nIt is in %s. Mend it there, or write it anew, then take the _ off that folder's name.",
			faults[:min(len(faults), maxFaultsShown)], aside)
		dir = aside
	} else if err != nil {
		return false, err
	}
	if err = WriteFolder(dir, folder, d.Replace); errors.Is(err, ErrExists) {
		p.Refusal, p.Notes = dir+" differs from what would be written, and was left as it is. Use --replace to overwrite it.", nil
		return false, nil
	}
	return p.Refusal == "" && err == nil, err
}

func exceedsLimits(err error) bool {
	faults, _ := errors.AsType[spec.Faults](err)
	return slices.ContainsFunc(faults, func(f spec.Fault) bool {
		return strings.HasPrefix(f.Message, "gets time_limit") || strings.HasPrefix(f.Message, "gets memory_limit")
	})
}

func (d Destination) verify(ctx context.Context, p *Problem, folder fs.FS) error {
	text, err := fs.ReadFile(folder, p.FileName())
	if err != nil {
		return err
	}
	problem, err := d.Format.ParseIn(folder, p.FileName(), text)
	if err != nil {
		return err
	}
	return d.Verify(ctx, problem)
}
