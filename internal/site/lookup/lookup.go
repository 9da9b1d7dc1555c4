// Package lookup finds a problem by its slug or a former one, whether it is public or a class's own, and reads the
// problems that users wrote.
package lookup

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// Problems finds the problems of one site.
type Problems struct {
	store   *store.Store
	catalog *catalog.Catalog
}

// New returns a finder over a site's data.
func New(db *store.Store, public *catalog.Catalog) Problems { return Problems{db, public} }

// Find returns any problem, or model.ErrNotFound. It is for the server's own work, and asks
// nobody's rights.
func (p Problems) Find(ctx context.Context, slug string) (*spec.Problem, error) {
	return p.find(ctx, slug, p.store.PrivateProblemRevision)
}

// FindFor returns a problem that the user may see, or model.ErrNotFound. A nil user is a guest.
func (p Problems) FindFor(ctx context.Context, user *model.User, slug string) (*spec.Problem, error) {
	return p.find(ctx, strings.ToLower(slug), func(ctx context.Context, slug string) (string, error) {
		if user == nil {
			return "", model.ErrNotFound
		}
		return p.store.PrivateProblemRevisionFor(ctx, user.ID, slug)
	})
}

// find follows a former slug, so the problem may have another than the one asked for.
func (p Problems) find(ctx context.Context, slug string, privateRevision func(context.Context, string) (string, error)) (*spec.Problem, error) {
	problem, err := p.findAt(ctx, slug, privateRevision)
	if !errors.Is(err, model.ErrNotFound) {
		return problem, err
	}
	switch present, err := p.store.PresentSlug(ctx, slug); {
	case err != nil:
		return nil, err
	case present != slug:
		return p.findAt(ctx, present, privateRevision)
	}
	return nil, model.ErrNotFound
}

func (p Problems) findAt(ctx context.Context, slug string, privateRevision func(context.Context, string) (string, error)) (*spec.Problem, error) {
	if problem, ok := p.catalog.Get(slug); ok {
		return problem, nil
	}
	if !classroom.IsPrivate(slug) {
		return nil, model.ErrNotFound
	}
	revision, err := privateRevision(ctx, slug)
	if err != nil {
		return nil, err
	}
	// Others may be waiting for the same load, so it does not end with this caller.
	return p.catalog.Unlisted.Get(slug+" "+revision, func() (*spec.Problem, error) { return p.loadPrivate(context.WithoutCancel(ctx), slug) })
}

func (p Problems) loadPrivate(ctx context.Context, slug string) (*spec.Problem, error) {
	text, files, err := p.store.PrivateProblemSource(ctx, slug)
	if err != nil {
		return nil, err
	}
	problem, err := ParseUntrusted(classroom.PrivateName(slug), text, files...)
	if err != nil {
		return nil, fmt.Errorf("stored problem %s: %w", slug, err)
	}
	problem.Slug = slug
	return problem, nil
}

// ParseUntrusted reads a problem that a user wrote. The site, not the file, says in which track it
// stands and what slugs it has had. It fails with spec.Faults.
func ParseUntrusted(name, yaml string, files ...spec.File) (*spec.Problem, error) {
	problem, err := kinds.Format().ParseIn(spec.FolderOf(files), name+".yaml", []byte(yaml))
	if err != nil {
		return nil, err
	}
	problem.Untrusted, problem.Track, problem.Order, problem.Formerly = true, "", 0, nil
	return problem, nil
}
