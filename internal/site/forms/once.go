package forms

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// ErrAlreadySent means that a form has had its effect, and nothing was done.
var ErrAlreadySent = errors.New("the form was already sent")

// Receipt identifies a form's content as a browser sent it. Name says which form it is. The hashes
// are keyed by the browser's secret, which is not stored, because a form may hold a password.
func Receipt(browser, name string, form model.UnsentForm) model.Receipt {
	content := []string{name, form.Action, form.Fields.Encode()}
	for _, file := range form.Files {
		content = append(content, file.Field, file.Name, string(file.Data))
	}
	return model.Receipt{Form: keyedHash(browser, name), Content: keyedHash(browser, content...)}
}

// Check fails with ErrAlreadySent if a form has had its effect.
func (s *Service) Check(ctx context.Context, receipt model.Receipt) error {
	sent, err := s.store.HasReceipt(ctx, receipt)
	if sent {
		return ErrAlreadySent
	}
	return err
}

// Once does what a form asks, unless Check fails. It reports whether that had an effect: act
// succeeded and stored something. A form that has had none may be sent again.
//
// Act cannot be cancelled, because the second click of a double click breaks off the first request.
func (s *Service) Once(ctx context.Context, receipt model.Receipt, act func(context.Context) (ok bool)) (effect bool, err error) {
	ctx = context.WithoutCancel(ctx)
	if err := s.Check(ctx, receipt); err != nil {
		return false, err
	}
	acting, filed := s.store.WithReceipt(ctx, receipt)
	if ok := act(acting); !ok && filed() {
		return false, s.store.DeleteReceipt(ctx, receipt)
	}
	return filed(), nil
}
