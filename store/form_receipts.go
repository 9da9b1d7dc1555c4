package store

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

const (
	// formLifetime is how long receipts and unsent forms are kept.
	formLifetime = 30 * 24 * time.Hour
	// sweepSize bounds the expired rows that one write clears out.
	sweepSize = 20
)

// FormSecret returns the secret with which this server signs its forms. It never changes.
func (s *Store) FormSecret(ctx context.Context) (string, error) {
	return view(ctx, s, func(t *txn) (string, error) {
		return column[string](t.row(`SELECT value FROM settings WHERE name = 'form_secret'`))
	})
}

// An owedReceipt travels in a context until a write commits it.
type owedReceipt struct {
	model.Receipt
	outer *owedReceipt
	filed atomic.Bool
}

type receiptKey struct{}

// WithReceipt returns a context whose first write also files the receipt, in the same transaction,
// so that not even a crash can part an action from its receipt. Filed reports whether one has.
func (s *Store) WithReceipt(ctx context.Context, receipt model.Receipt) (_ context.Context, filed func() bool) {
	owed := &owedReceipt{Receipt: receipt, outer: receiptOwedBy(ctx)}
	return context.WithValue(ctx, receiptKey{}, owed), owed.filed.Load
}

func receiptOwedBy(ctx context.Context) *owedReceipt {
	owed, _ := ctx.Value(receiptKey{}).(*owedReceipt)
	return owed
}

// fileReceipts replaces each form's earlier receipt, so that a form that is changed and changed back counts as new.
func (t *txn) fileReceipts() error {
	for owed := receiptOwedBy(t.ctx); owed != nil && !owed.filed.Load(); owed = owed.outer {
		err := t.exec(`DELETE FROM form_receipts WHERE form IN (SELECT form FROM form_receipts WHERE taken_at < ? LIMIT ?)`,
			t.now.Add(-formLifetime).UnixMilli(), sweepSize)
		if err != nil {
			return err
		}
		if err := t.exec(`INSERT OR REPLACE INTO form_receipts VALUES (?, ?, ?)`, owed.Form, owed.Content, t.millis()); err != nil {
			return err
		}
	}
	return nil
}

func markReceiptsFiled(ctx context.Context) {
	for owed := receiptOwedBy(ctx); owed != nil; owed = owed.outer {
		owed.filed.Store(true)
	}
}

// HasReceipt reports whether a form has had its effect with this content.
func (s *Store) HasReceipt(ctx context.Context, receipt model.Receipt) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (SELECT 1 FROM form_receipts WHERE form = ? AND content = ?)`, receipt.Form, receipt.Content))
	})
}

// DeleteReceipt lets a form be sent again.
func (s *Store) DeleteReceipt(ctx context.Context, receipt model.Receipt) error {
	return s.write(ctx, func(t *txn) error {
		return t.exec(`DELETE FROM form_receipts WHERE form = ? AND content = ?`, receipt.Form, receipt.Content)
	})
}
