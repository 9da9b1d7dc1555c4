package store

import (
	"context"
	"encoding/json"
	"net/url"

	"github.com/fore-judge/fore/internal/model"
)

// KeepUnsentForm keeps a form for its sender, once however often it comes. Their oldest go when
// they have more than most.
func (s *Store) KeepUnsentForm(ctx context.Context, userID int64, browser []byte, receipt model.Receipt, form model.UnsentForm, most int) error {
	return s.write(ctx, func(t *txn) error {
		files, err := json.Marshal(form.Files)
		if err != nil {
			return err
		}
		err = t.exec(`
			INSERT INTO unsent_forms (user_id, browser, form, content, kept_at, action, page, fields, files)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET kept_at = excluded.kept_at`,
			userID, browser, receipt.Form, receipt.Content, t.millis(), form.Action, form.Page, form.Fields.Encode(), string(files))
		if err != nil {
			return err
		}
		return t.exec(`
			DELETE FROM unsent_forms
			WHERE id IN (SELECT id FROM unsent_forms WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)
			   OR id IN (SELECT id FROM unsent_forms WHERE kept_at < ? LIMIT ?)`,
			userID, most, t.now.Add(-formLifetime).UnixMilli(), sweepSize)
	})
}

// UnsentForms lists the forms that a user sent from a browser, or with nil from any, oldest first.
// It leaves out those that have since been sent again from their own page.
func (s *Store) UnsentForms(ctx context.Context, userID int64, browser []byte) ([]model.UnsentForm, error) {
	return view(ctx, s, func(t *txn) ([]model.UnsentForm, error) {
		return list(t, scanUnsentForm, `
			SELECT id, kept_at, action, page, fields, files FROM unsent_forms f
			WHERE user_id = ? AND (? OR browser = ?) AND kept_at >= ?
			AND NOT EXISTS (SELECT 1 FROM form_receipts r WHERE r.form = f.form AND r.content = f.content)
			ORDER BY id`, userID, browser == nil, browser, t.now.Add(-formLifetime).UnixMilli())
	})
}

func scanUnsentForm(row scanner) (form model.UnsentForm, err error) {
	var fields string
	var files []byte
	if err := row.Scan(&form.ID, storedTime{&form.KeptAt}, &form.Action, &form.Page, &fields, &files); err != nil {
		return form, err
	}
	if form.Fields, err = url.ParseQuery(fields); err != nil {
		return form, err
	}
	return form, json.Unmarshal(files, &form.Files)
}

// DeleteUnsentForm removes one of a user's unsent forms, if it is there.
func (s *Store) DeleteUnsentForm(ctx context.Context, userID, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`DELETE FROM unsent_forms WHERE id = ? AND user_id = ?`, id, userID)
	})
}
