package check

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// CheckFiles checks problems and tracks' descriptions, several at a time. It
// hands over each file's report as soon as those before it are done.
func (c *Checker) CheckFiles(ctx context.Context, files []catalog.File, done func(catalog.File, Report)) error {
	group, ctx := errgroup.WithContext(ctx)
	reports := make([]chan Report, len(files))
	for i := range reports {
		reports[i] = make(chan Report, 1)
	}
	// One hands over reports, and one more is spare since a deadlocked solution only waits.
	group.SetLimit(2 + runtime.GOMAXPROCS(0))
	group.Go(func() error {
		for i, file := range files {
			select {
			case report := <-reports[i]:
				done(file, report)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	clashes := slugClashes(files)
	for i, file := range files {
		group.Go(func() error {
			report, err := c.checkAny(ctx, file)
			if err != nil {
				return fmt.Errorf("%s: %w", file.Path, err)
			}
			report.add(Error, clashes[file.Path]...)
			reports[i] <- report
			return nil
		})
	}
	return group.Wait()
}

func (c *Checker) checkAny(ctx context.Context, file catalog.File) (report Report, err error) {
	switch {
	case ctx.Err() != nil:
		return report, ctx.Err()
	case file.Err != nil:
		report.add(Error, file.Fault())
	case spec.IsTrackFile(file.Path):
		_, faults := spec.ParseTrack(file.Path, file.Data)
		report.add(Error, faults...)
	default:
		return c.CheckFileIn(ctx, file.Folder, file.Path, file.Data)
	}
	return report, nil
}

// slugClashes faults each file whose slug an earlier one has.
func slugClashes(files []catalog.File) map[string]spec.Faults {
	clashes, owners := map[string]spec.Faults{}, map[string]string{}
	for _, file := range files {
		slug, err := spec.Slug(file.Path)
		if owner, taken := owners[slug]; taken {
			clashes[file.Path] = spec.Faults{catalog.SlugClash(file.Path, owner)}
		} else if err == nil {
			owners[slug] = file.Path
		}
	}
	return clashes
}
