package classes

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// runUpload takes the problems one at a time, so that other authors' checks get their turns in between.
func (c *Class) runUpload(ctx context.Context, upload *Upload, files []spec.File, replace bool) {
	all := &c.service.uploads
	defer all.change(func() { upload.Finished = true })
	defer func() {
		// No request's middleware stands behind this goroutine.
		if cause := recover(); cause != nil {
			c.service.log.Error("an upload of problems broke off", "class", c.Info.ID, "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	var sources []catalog.Source
	for _, file := range files {
		if len(sources) >= catalog.MaxUploadedProblems {
			sources = append(sources, catalog.Source{Path: file.Name, Skipped: fmt.Sprintf("The upload has %d problems before it. Upload it by itself.", len(sources))})
		} else {
			sources = append(sources, catalog.Uploaded(kinds.Format(), file.Name, file.Data)...)
		}
	}
	results := make([]UploadResult, len(sources))
	for i, source := range sources {
		results[i].Path = filepath.ToSlash(source.Path)
	}
	all.change(func() { upload.Results = results })

	kept := map[string]string{} // the path that each name went to
	for i, source := range sources {
		result := UploadResult{Path: filepath.ToSlash(source.Path), Reason: source.Skipped}
		if source.Skipped != "" {
			result.Change = classroom.ProblemSkipped
		} else if err := c.putUploaded(ctx, source, replace, kept, &result); err != nil {
			result.Change, result.Reason = classroom.ProblemRefused, c.whyRefused(err)
		} else {
			kept[result.Name] = result.Path
		}
		all.change(func() { results[i] = result })
	}
}

func (c *Class) putUploaded(ctx context.Context, source catalog.Source, replace bool, kept map[string]string, result *UploadResult) error {
	read, err := source.Read()
	if err != nil {
		return err
	}
	if result.Name = ProblemName("", read.FileName); kept[result.Name] != "" {
		return fault.Newf(fault.Conflict, "It has the same short name as %s. Rename one of the files.", kept[result.Name])
	}
	// The class is opened anew, since it or the uploader's part in it may have changed meanwhile.
	class, err := c.service.Open(ctx, c.user, c.Info.ID, Author)
	if err != nil {
		return err
	}
	put := ProblemPut{ProblemEdit: ProblemEdit{Name: result.Name, Bundle: read}, KeepExisting: !replace}
	result.PutResult, err = class.PutProblem(ctx, put, func() error { return nil })
	return err
}

func (c *Class) whyRefused(err error) string {
	switch refusal, ok := errors.AsType[*fault.Error](err); {
	case errors.Is(err, errNameTaken):
		return "The class has a different problem of this name. To replace it, upload this again with “Replace” ticked."
	case ok:
		return refusal.Message
	case errors.Is(err, model.ErrNotFound):
		return "The class, or the problem that this was to replace, has gone."
	}
	c.service.log.Error("an uploaded problem could not be saved", "class", c.Info.ID, "error", err)
	return "The server could not save it, and has logged why. Upload it again."
}
