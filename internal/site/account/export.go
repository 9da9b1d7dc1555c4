package account

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// exportBatch is how many submissions are in memory at a time.
const exportBatch = 50

// Export is what a user has put into the site, but for their submissions and files, which may be too many to hold.
type Export struct {
	Mail          model.MailSettings
	UnsentMail    []model.Mail
	Identities    []model.ProviderIdentity
	Tokens        []model.Token
	Following     []string
	SolutionVotes []int64
	Ratings       []model.Rating
	Comments      []model.Comment
	Proposals     []model.Proposal
	Classes       classroom.Export
	Drafts        []model.Draft
	UnsentForms   []model.UnsentForm
	// Challenges are those that the user made, or took back as a moderator.
	Challenges []model.Challenge
}

// Export gathers a user's data, for that user alone. It refuses nothing.
func (s *Service) Export(ctx context.Context, userID int64) (e Export, err error) {
	if e.Mail, err = s.store.MailSettings(ctx, userID); err != nil {
		return e, err
	}
	if e.UnsentMail, err = s.store.UnsentMail(ctx, userID); err != nil {
		return e, err
	}
	if e.Identities, err = s.store.ProviderIdentities(ctx, userID); err != nil {
		return e, err
	}
	if e.Challenges, err = s.store.ChallengesOf(ctx, userID); err != nil {
		return e, err
	}
	var errs [9]error
	e.Tokens, errs[0] = s.store.Tokens(ctx, userID)
	e.Following, errs[1] = s.store.Following(ctx, userID)
	e.SolutionVotes, errs[2] = s.store.SolutionVotes(ctx, userID)
	e.Ratings, errs[3] = s.store.RatingsBy(ctx, userID)
	e.Comments, errs[4] = s.store.CommentsBy(ctx, userID)
	e.Proposals, errs[5] = s.store.ProposalsBy(ctx, userID)
	e.Classes, errs[6] = s.store.ClassData(ctx, userID)
	e.Drafts, errs[7] = s.store.DraftsBy(ctx, userID)
	e.UnsentForms, errs[8] = s.store.UnsentForms(ctx, userID, nil)
	return e, errors.Join(errs[:]...)
}

// ExportSubmissions hands a user's submissions to write, oldest first, for that user alone.
// It stops at write's first error, and returns it.
func (s *Service) ExportSubmissions(ctx context.Context, userID int64, write func(model.Submission) error) error {
	for last := int64(0); ; {
		batch, err := s.store.UserSubmissions(ctx, userID, last, exportBatch)
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, submission := range batch {
			if err := write(submission.ForSolver()); err != nil {
				return err
			}
			last = submission.ID
		}
	}
}

// ExportFiles is ExportSubmissions for the files of a user's proposals and private problems.
func (s *Service) ExportFiles(ctx context.Context, userID int64, write func(model.UploadedFile) error) error {
	if err := eachFile(ctx, userID, s.store.NextUploadedFile, write); err != nil {
		return err
	}
	return eachFile(ctx, userID, s.store.NextPublishedFile, write)
}

func eachFile(ctx context.Context, userID int64, next func(ctx context.Context, userID, after int64) (model.UploadedFile, error), write func(model.UploadedFile) error) error {
	for last := int64(0); ; {
		file, err := next(ctx, userID, last)
		if errors.Is(err, model.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		if err := write(file); err != nil {
			return err
		}
		last = file.ID
	}
}
