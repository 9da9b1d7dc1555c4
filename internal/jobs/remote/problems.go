package remote

import (
	"fmt"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// problemText is all that a worker needs to rebuild a problem, but for the files, which it asks for.
type problemText struct {
	Slug        string `json:"slug"`
	Text        string `json:"text"`
	FilesDigest string `json:"files,omitempty"`
	Version     string `json:"version"`
	Untrusted   bool   `json:"untrusted"`
}

func textOf(p *spec.Problem) problemText {
	return problemText{Slug: p.Slug, Text: p.Text, FilesDigest: p.FilesDigest, Version: p.Version, Untrusted: p.Untrusted}
}

// problem saves fetching and parsing a problem for each job.
func (w *worker) problem(text problemText) (*spec.Problem, error) {
	key := fmt.Sprintln(text.Slug, text.FilesDigest, text.Version, text.Untrusted) + text.Text
	return w.problems.Get(key, func() (*spec.Problem, error) { return w.rebuild(text) })
}

func (w *worker) rebuild(text problemText) (_ *spec.Problem, err error) {
	files := w.problems.Files(text.FilesDigest)
	if files == nil && text.FilesDigest != "" {
		if files, err = w.fetchFiles(text.FilesDigest); err != nil {
			return nil, fmt.Errorf("the worker cannot get the files of problem %s: %w", text.Slug, err)
		}
	}
	// A private problem's slug is no valid file name.
	p, err := kinds.Format().ParseIn(spec.FolderOf(files), "problem.yaml", []byte(text.Text))
	if err != nil {
		return nil, fmt.Errorf("the worker cannot read problem %s: %w", text.Slug, err)
	}
	if p.Version != text.Version {
		return nil, fmt.Errorf("the worker's build grades problem %s differently from the server's; run the same build on both", text.Slug)
	}
	p.Slug, p.Untrusted = text.Slug, text.Untrusted
	return p, nil
}
