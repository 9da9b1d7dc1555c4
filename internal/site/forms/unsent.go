package forms

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/model"
)

// MaxUnsent is how many forms wait for one user. The oldest make room.
const MaxUnsent = 20

// Keep puts a form by for a user whom its token names, until they log in again in that browser.
func (s *Service) Keep(ctx context.Context, userID int64, browser string, receipt model.Receipt, form model.UnsentForm) error {
	return s.store.KeepUnsentForm(ctx, userID, keyedHash(browser), receipt, form, MaxUnsent)
}

// Unsent lists the forms that wait for a logged-in user, oldest first. Only this browser's are
// offered, or whoever once had the user's login could lay a form before them.
func (s *Service) Unsent(ctx context.Context, userID int64, browser string) ([]model.UnsentForm, error) {
	return s.store.UnsentForms(ctx, userID, keyedHash(browser))
}

// Find returns one of the forms that Unsent lists. Any other is not found.
func (s *Service) Find(ctx context.Context, userID int64, browser string, id int64) (model.UnsentForm, error) {
	forms, err := s.Unsent(ctx, userID, browser)
	if err != nil {
		return model.UnsentForm{}, err
	}
	if i := slices.IndexFunc(forms, func(form model.UnsentForm) bool { return form.ID == id }); i >= 0 {
		return forms[i], nil
	}
	return model.UnsentForm{}, model.ErrNotFound
}

// Discard forgets a form for its logged-in sender. Anyone else's is left alone.
func (s *Service) Discard(ctx context.Context, userID, id int64) error {
	return s.store.DeleteUnsentForm(ctx, userID, id)
}
