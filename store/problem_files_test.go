package store

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func TestFilesGoWithTheirOwnersAndAreBounded(t *testing.T) {
	ctx := t.Context()
	ok := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := Open(ctx, filepath.Join(t.TempDir(), "judge.db"), Options{NoSync: true})
	ok(s, err)
	defer s.Close()
	user, err := s.CreateUser(ctx, NewUser{Name: "ann", NameKey: "ann"})
	ok(user, err)
	class, err := s.CreateClass(ctx, user.ID, "Club")
	ok(class, err)
	files, draft := []spec.File{{Name: "a", Data: []byte("1")}, {Name: "empty"}}, Proposal{AuthorID: user.ID, Status: ProposalDraft}
	ok(nil, s.SavePrivateProblem(ctx, class, &spec.Problem{Slug: "c1.quiz", Files: files}))
	p, err := s.SaveProposalWithFiles(ctx, draft, files)
	ok(p, err)
	if p, err = s.SaveProposal(ctx, p); err != nil || len(p.Files) != 2 || p.Files[0] != (model.ListedFile{Name: "a", Size: 1}) {
		t.Errorf("got %+v, %v", p, err)
	}

	// The real limit would take long to reach.
	defer func(limit int64) { maxUploadedBytes = limit }(maxUploadedBytes)
	maxUploadedBytes = 2
	if _, err := s.SaveProposalWithFiles(ctx, draft, files); !errors.Is(err, model.ErrTooMuchUploaded) {
		t.Errorf("past the limit: %v", err)
	}
	maxUploadedBytes = 1
	ok(s.SaveProposalWithFiles(ctx, p, files))

	ok(nil, s.DeleteUser(ctx, user.ID))
	if left, err := column[int](s.readers.QueryRow(`SELECT count(*) FROM problem_files`)); err != nil || left != 0 {
		t.Errorf("%d files outlive the account: %v", left, err)
	}
}
