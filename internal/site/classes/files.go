package classes

import (
	"context"
	"io"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// ProblemFiles lists the files beside one of the class's problems. It needs Oversee.
func (c *Class) ProblemFiles(ctx context.Context, name string) ([]model.ListedFile, error) {
	if err := c.require(Oversee); err != nil {
		return nil, err
	}
	return c.store.ListPrivateProblemFiles(ctx, classroom.PrivateSlug(c.Info.ID, name))
}

// ProblemFile returns one of ProblemFiles. It needs Oversee. An unknown name is not found.
func (c *Class) ProblemFile(ctx context.Context, name, file string) (spec.File, error) {
	if err := c.require(Oversee); err != nil {
		return spec.File{}, err
	}
	return c.store.PrivateProblemFile(ctx, classroom.PrivateSlug(c.Info.ID, name), file)
}

// WriteProblemZip packs one of the class's problems with its files. It needs Oversee. An unknown name is not found.
func (c *Class) WriteProblemZip(ctx context.Context, w io.Writer, name string) error {
	if err := c.require(Oversee); err != nil {
		return err
	}
	slug := classroom.PrivateSlug(c.Info.ID, name)
	yaml, files, err := c.store.PrivateProblemSource(ctx, slug)
	if err != nil {
		return err
	}
	return bundle.Write(w, classroom.PrivateName(slug), yaml, files)
}
