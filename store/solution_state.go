package store

import (
	"database/sql"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// updateSolution brings sub's row in solutions into line with a new judgement,
// and reports whether it is now among its solver's best.
func (t *txn) updateSolution(sub Submission, report model.Report) (kept bool, err error) {
	switch {
	case report.Result.Verdict == model.Accepted:
		err = t.saveSolution(sub, report)
	case sub.Result.Verdict == model.Accepted:
		err = t.exec(`UPDATE solutions SET passing = 0, settled = 1 WHERE id = ?`, sub.ID)
	default:
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if err := t.refreshAfter(solver{sub.UserID, sub.Problem}, sub.ID); err != nil {
		return false, err
	}
	return column[bool](t.row(`SELECT kept FROM solutions WHERE id = ?`, sub.ID))
}

// saveSolution leaves a solution's fingerprint and whether it is a copy as they
// were at its first acceptance, since they say what could be read at the time.
func (t *txn) saveSolution(sub Submission, report model.Report) error {
	steps, err := t.rankedSteps(report)
	if err != nil {
		return err
	}
	copied, err := t.isCopy(sub, report.Fingerprint)
	if err != nil {
		return err
	}
	score := report.Result.Score
	return t.exec(`
		INSERT INTO solutions (id, user_id, problem, fingerprint, copied, golf, chars, steps, settled, passing)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 1)
		ON CONFLICT DO UPDATE SET golf = ?6, chars = ?7, steps = ?8, settled = ?9, passing = 1`,
		sub.ID, sub.UserID, sub.Problem, report.Fingerprint, copied, score.Golf, score.Chars, steps, !report.ConfirmationOwed)
}

func (t *txn) rankedSteps(report model.Report) (sql.NullInt64, error) {
	score := report.Result.Score
	if report.ConfirmationOwed || score.StepsApproximate {
		return sql.NullInt64{}, nil
	}
	ranked, err := t.ranksSteps(report.StepsEngine)
	return sql.NullInt64{Int64: score.Steps, Valid: ranked}, err
}

// isCopy reports whether the submitter could read a matching solution at some
// time before sending this one. Sending one's own work again is no copy.
func (t *txn) isCopy(sub Submission, fingerprint string) (bool, error) {
	copied, err := column[bool](t.row(`
		SELECT copied FROM solutions WHERE problem = ? AND user_id = ? AND fingerprint = ? ORDER BY copied LIMIT 1`,
		sub.Problem, sub.UserID, fingerprint))
	if !errors.Is(err, ErrNotFound) {
		return copied, err
	}
	until, err := t.lastChanceToRead(sub)
	if err != nil {
		return false, err
	}
	return column[bool](t.row(`
		SELECT count(*) FROM solves v JOIN solution_groups g USING (problem)
		WHERE problem = ?1 AND v.user_id = ?2 AND g.fingerprint = ?3
			AND v.unlocked_at <= ?4 AND g.opened_at <= ?4 AND (g.authors > 0 OR g.emptied_at >= v.unlocked_at)`,
		sub.Problem, sub.UserID, fingerprint, until))
}
