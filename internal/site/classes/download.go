package classes

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// WriteSubmissions packs all that the enrolled students have handed in, with a folder for each and an
// index. It holds one submission in memory at a time, and needs Review.
func (a *Assignment) WriteSubmissions(ctx context.Context, w io.Writer) error {
	work, err := a.Work(ctx)
	if err != nil {
		return err
	}
	answers, err := a.Answers(ctx)
	if err != nil {
		return err
	}
	packer, rows, now := zip.NewWriter(w), work.Rows(), a.class.store.Now()
	add := func(name, text string, at time.Time) error {
		entry, err := packer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: at.In(a.Info.Due.Location())})
		if err == nil && text != "" {
			_, err = io.WriteString(entry, text)
		}
		return err
	}
	var packed []classroom.HandIn
	for i, folder := range classroom.StudentFolders(rows) {
		if err := add(folder+"/", "", now); err != nil {
			return err
		}
		for _, h := range classroom.HandIns(&rows[i], folder) {
			text, err := a.textOf(ctx, &h, answers)
			if errors.Is(err, model.ErrNotFound) {
				continue // Its author's account has been deleted since the download began.
			} else if err != nil {
				return err
			} else if err := add(h.Path, text, h.Try.ReceivedAt); err != nil {
				return err
			}
			packed = append(packed, h)
		}
	}
	index, err := classroom.HandInsCSV(packed, a.Titles)
	if err != nil {
		return err
	} else if err := add("index.csv", string(index), now); err != nil {
		return err
	}
	return packer.Close()
}

// textOf returns what was handed in, and fills in its verdict.
func (a *Assignment) textOf(ctx context.Context, h *classroom.HandIn, answers Answers) (string, error) {
	if !h.Grade.Part.IsWritten() {
		sub, err := a.class.store.Attempt(ctx, h.Grade.Part.ID, h.Try.ID)
		h.Verdict = string(sub.Result.Verdict)
		return sub.Code, err
	}
	answer, ok := answers[h.Try.ID]
	if !ok {
		return "", model.ErrNotFound
	}
	return answer.Text + "\n", nil
}

// DownloadName is what the zip of submissions is called, without its extension.
func (a *Assignment) DownloadName() string {
	const maxTitle = 60
	return cmp.Or(plaintext.Hyphenate(a.Info.Title, maxTitle), "assignment") + "-submissions"
}
