package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// A report gives the verdict on a problem's own cases, and beside it the outcomes of those from
// challenges. A submission's current judgement is its failure on the oldest of these that is in force, if
// there is one. The acceptance is then kept in the table toppled, so restoring it takes no run.

func passesOwnCases(sub Submission) bool {
	return sub.Result.Verdict == model.Accepted || sub.Result.Challenge != 0
}

// AddedCases returns the cases from challenges that a submission must meet, oldest first. One that was
// taken back is among them if it still counts in an assignment of the solver's.
func (s *Store) AddedCases(ctx context.Context, sub Submission) ([]model.AddedCase, error) {
	return view(ctx, s, func(t *txn) ([]model.AddedCase, error) {
		return list(t, scanAddedCase, `
			SELECT c.id, c.input FROM submissions s CROSS JOIN challenges c ON c.problem = s.problem
			WHERE s.id = ? AND NOT `+isSetAside+` AND (c.taken_back_at IS NULL OR EXISTS (
				SELECT 1 FROM class_members m CROSS JOIN assignments a ON a.class_id = m.class_id
				CROSS JOIN assignment_parts p ON p.assignment_id = a.id AND p.problem = c.problem
				WHERE m.user_id = s.user_id AND `+stoodAtPublication+`))
			ORDER BY c.id`, sub.ID)
	})
}

// owedCases yields the cases c in force that submission ?1 has yet to meet.
const owedCases = `submissions s CROSS JOIN challenges c ON c.problem = s.problem WHERE s.id = ?1 AND ` + inForce + `
	AND NOT EXISTS (SELECT 1 FROM challenge_outcomes WHERE submission_id = s.id AND challenge_id = c.id)`

// OwedCases returns the cases in force that a submission has yet to meet, oldest first.
func (s *Store) OwedCases(ctx context.Context, submissionID int64) ([]model.AddedCase, error) {
	return view(ctx, s, func(t *txn) ([]model.AddedCase, error) {
		return list(t, scanAddedCase, `SELECT c.id, c.input FROM `+owedCases+` ORDER BY c.id`, submissionID)
	})
}

func scanAddedCase(row scanner) (c model.AddedCase, err error) {
	err = row.Scan(&c.ID, &c.Input)
	return c, err
}

// owesCases reports whether accepted code has a case to meet, or is rejected by one that is no longer in force.
func (t *txn) owesCases(submissionID int64) (bool, error) {
	return column[bool](t.row(`SELECT EXISTS (SELECT 1 FROM `+owedCases+`)
		OR EXISTS (SELECT 1 FROM toppled h CROSS JOIN challenges c ON c.id = h.challenge_id WHERE h.submission_id = ?1 AND NOT (`+inForce+`))`, submissionID))
}

// RecordCases ends a job of priority Challenged with the outcomes that it found, which may be none.
func (s *Store) RecordCases(ctx context.Context, submissionID int64, outcomes []model.CaseOutcome, version string) error {
	return s.write(ctx, func(t *txn) error {
		sub, err := t.submission(submissionID)
		if err != nil {
			return err
		}
		if sub.Version == version && passesOwnCases(sub) {
			if err := t.reviewVerdict(sub, outcomes); err != nil {
				return err
			}
		}
		// A change of the problem may have made it a job of rejudging meanwhile.
		if still, err := column[bool](t.row(`SELECT count(*) FROM jobs WHERE submission_id = ? AND priority = ?`, sub.ID, Challenged)); err != nil || !still {
			return err
		}
		return t.finishJob(sub, sub.Result)
	})
}

// WithChallenges returns the result that a report's own outcomes make of it, and records nothing.
func (s *Store) WithChallenges(ctx context.Context, report model.Report) (model.Result, error) {
	return view(ctx, s, func(t *txn) (model.Result, error) {
		for _, outcome := range report.Added {
			counts, err := column[bool](t.row(`SELECT count(*) FROM challenges c WHERE id = ? AND `+inForce, outcome.ID))
			if err != nil {
				return report.Result, err
			} else if counts && outcome.Failure != nil {
				return report.Result.Toppled(outcome.ID, *outcome.Failure), nil
			}
		}
		return report.Result, nil
	})
}

// reviewVerdict adds outcomes to those of code that passes the problem's own cases, and appends a
// judgement if another case now rejects it, or none does any more. Its job stays as it is.
func (t *txn) reviewVerdict(sub Submission, outcomes []model.CaseOutcome) error {
	own, err := t.acceptance(sub)
	if err != nil {
		return err
	}
	own.Added = outcomes
	current, err := t.holdToChallenges(sub, own)
	if err == nil && current.Result.Challenge != sub.Result.Challenge {
		_, err = t.applyJudgement(sub, Rejudge, current)
	}
	return err
}

// acceptance returns the report that accepts a submission on the problem's own cases.
func (t *txn) acceptance(sub Submission) (own model.Report, err error) {
	if sub.Result.Challenge == 0 {
		// Its fingerprint is kept with the solution.
		return model.Report{Result: sub.Result, Version: sub.Version, StepsEngine: sub.Result.Engine, ConfirmationOwed: sub.Confirming}, nil
	}
	text, err := column[[]byte](t.row(`SELECT acceptance FROM toppled WHERE submission_id = ?`, sub.ID))
	if err == nil {
		err = json.Unmarshal(text, &own)
	}
	return own, err
}

// holdToChallenges saves the outcomes in a report, and returns the report that is to be the current judgement.
func (t *txn) holdToChallenges(sub Submission, own model.Report) (model.Report, error) {
	if err := t.saveOutcomes(sub, own); err != nil {
		return own, err
	}
	if sub.Result.Challenge != 0 {
		if err := t.exec(`DELETE FROM toppled WHERE submission_id = ?`, sub.ID); err != nil {
			return own, err
		}
	}
	if own.Result.Verdict != model.Accepted {
		return own, nil
	}
	failure, err := column[[]byte](t.row(`
		SELECT f.result FROM challenge_outcomes f CROSS JOIN challenges c ON c.id = f.challenge_id
		WHERE f.submission_id = ? AND f.failed_at NOT NULL AND `+inForce+` ORDER BY f.challenge_id LIMIT 1`, sub.ID))
	if errors.Is(err, ErrNotFound) {
		return own, nil
	} else if err != nil {
		return own, err
	}
	current := model.Report{Version: own.Version, Fingerprint: own.Fingerprint}
	if err := json.Unmarshal(failure, &current.Result); err != nil {
		return own, err
	}
	own.Added = nil
	acceptance, err := json.Marshal(own)
	if err != nil {
		return own, err
	}
	return current, t.exec(`INSERT INTO toppled VALUES (?, ?, ?)`, sub.ID, current.Result.Challenge, string(acceptance))
}

func (t *txn) saveOutcomes(sub Submission, own model.Report) error {
	met := []int64{}
	for _, outcome := range own.Added {
		if outcome.Unfit != "" {
			if err := t.setCaseAside(outcome, own.Version); err != nil {
				return err
			}
		} else if err := t.saveOutcome(sub.ID, own.Result, outcome); err != nil {
			return err
		} else {
			met = append(met, outcome.ID)
		}
	}
	// What the compiler found stands until it has judged by another version, or the code fails without those cases.
	if replaced := own.Result.Confirmed && own.Version != sub.Version; !passesOwnCases(sub) || own.Result.Verdict == model.Accepted && !replaced {
		return nil
	}
	kept, err := json.Marshal(met)
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM challenge_outcomes WHERE submission_id = ? AND challenge_id NOT IN (SELECT value FROM json_each(?))`, sub.ID, string(kept))
}

func (t *txn) saveOutcome(submissionID int64, accepted model.Result, outcome model.CaseOutcome) (err error) {
	var result []byte
	if outcome.Failure != nil {
		if result, err = json.Marshal(accepted.Toppled(outcome.ID, *outcome.Failure)); err != nil {
			return err
		}
	}
	return t.exec(`
		INSERT INTO challenge_outcomes (submission_id, challenge_id, failed_at, verdict, result)
		VALUES (?1, ?2, iif(?4 = '', NULL, ?3), nullif(?4, '') ->> 'verdict', nullif(?4, ''))
		ON CONFLICT DO UPDATE SET failed_at = iif(?4 = '', NULL, ifnull(failed_at, ?3)), verdict = excluded.verdict, result = excluded.result`,
		submissionID, outcome.ID, t.millis(), string(result))
}
