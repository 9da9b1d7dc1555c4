package store

import (
	"context"
	"database/sql"
	"time"
)

// A txn is a transaction with one timestamp. Its methods return this package's errors.
type txn struct {
	ctx context.Context
	tx  *sql.Tx
	now time.Time
	// actorID is whom the log of grades names, or 0 for the judge.
	actorID int64
	// repricing is what it may still do, and owesRepricing says that it has left some for later.
	repricing     repricingLimits
	owesRepricing bool
}

// write runs fn in a transaction that is committed unless fn fails. It must not be nested.
func (s *Store) write(ctx context.Context, fn func(*txn) error) error {
	err := s.transact(ctx, s.writer, func(t *txn) error {
		if err := fn(t); err != nil {
			return err
		}
		return t.fileReceipts()
	})
	if err == nil {
		markReceiptsFiled(ctx)
	}
	s.noteFull(err)
	return failed(err)
}

// read runs fn on one consistent snapshot. It must not be nested.
func (s *Store) read(ctx context.Context, fn func(*txn) error) error {
	return failed(s.transact(ctx, s.readers, fn))
}

func (s *Store) transact(ctx context.Context, db *sql.DB, fn func(*txn) error) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// Only the wait for a connection can be cancelled. Transactions are short, and
	// a cancellable one costs a goroutine for each row and leaves its outcome in doubt.
	ctx = context.WithoutCancel(ctx)
	if db == s.writer && isRepeatable(ctx) {
		defer s.skipSync(ctx, conn)()
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	t := &txn{ctx: ctx, tx: tx, now: s.Now(), actorID: s.actorID, repricing: s.repricer.limits}
	if err := fn(t); err != nil {
		return err
	}
	if t.owesRepricing {
		defer s.repricer.nudge()
	}
	return tx.Commit()
}

// view is read for a function that returns a value.
func view[T any](ctx context.Context, s *Store, fn func(*txn) (T, error)) (result T, err error) {
	err = s.read(ctx, func(t *txn) error {
		result, err = fn(t)
		return err
	})
	return result, err
}

// update is write for a function that returns a value.
func update[T any](ctx context.Context, s *Store, fn func(*txn) (T, error)) (result T, err error) {
	err = s.write(ctx, func(t *txn) error {
		result, err = fn(t)
		return err
	})
	return result, err
}

// revise loads a value, changes it and saves it in one transaction, so a check that change makes still holds at the write.
func revise[T any](ctx context.Context, s *Store, load func(*txn) (T, error), change func(T) (T, error), save func(*txn, T) error) (T, error) {
	return update(ctx, s, func(t *txn) (T, error) {
		value, err := load(t)
		if err == nil {
			value, err = change(value)
		}
		if err == nil {
			err = save(t, value)
		}
		return value, err
	})
}

// millis is the transaction's time as it is stored.
func (t *txn) millis() int64 { return t.now.UnixMilli() }

func (t *txn) exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, args...)
	return err
}

// change runs a statement that must affect a row, and returns ErrNotFound if it does not.
func (t *txn) change(query string, args ...any) error {
	result, err := t.tx.ExecContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return ErrNotFound
	}
	return err
}

// insert runs an INSERT and returns the new row's ID.
func (t *txn) insert(query string, args ...any) (int64, error) {
	result, err := t.tx.ExecContext(t.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// A scanner is one row of a result.
type scanner interface{ Scan(dest ...any) error }

// row runs a query for one row. If there is none, Scan returns ErrNotFound.
func (t *txn) row(query string, args ...any) scanner {
	return singleRow{t.tx.QueryRowContext(t.ctx, query, args...)}
}

type singleRow struct{ row *sql.Row }

func (r singleRow) Scan(dest ...any) error { return explain(r.row.Scan(dest...)) }

// each runs a query and calls fn on every row.
func (t *txn) each(fn func(scanner) error, query string, args ...any) error {
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := fn(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// list runs a query and scans every row.
func list[T any](t *txn, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	var items []T
	err := t.each(func(row scanner) error {
		item, err := scan(row)
		items = append(items, item)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return items, nil
}

// column scans a row of one column, as in column[int](t.row(...)) or list(t, column[string], ...).
func column[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// storedTime scans Unix milliseconds into a time; NULL gives the zero time.
type storedTime struct{ into *time.Time }

func (s storedTime) Scan(src any) error {
	var ms sql.NullInt64
	if err := ms.Scan(src); err != nil {
		return err
	}
	*s.into = time.Time{}
	if ms.Valid {
		*s.into = fromMillis(ms.Int64)
	}
	return nil
}
