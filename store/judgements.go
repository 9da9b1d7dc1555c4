package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/fore-judge/fore/internal/model"
)

// Record appends a judgement and makes it the submission's current one. In the
// same transaction it settles the job, and solutions and rankings follow.
// A result that is still being checked is no judgement, and is only kept as Unconfirmed.
func (s *Store) Record(ctx context.Context, submissionID int64, task Task, report model.Report) (Outcome, error) {
	verdict := report.Result.Verdict
	if !verdict.Valid() || verdict == model.Accepted && report.Result.Score == nil {
		return Outcome{}, failed(fmt.Errorf("submission %d: the report, with verdict %q, is incomplete", submissionID, verdict))
	}
	if report.ConfirmationOwed {
		// If the power fails before the confirmation is on disk, the submission is still owed a verdict.
		ctx = repeatable(ctx)
	}
	return update(ctx, s, func(t *txn) (Outcome, error) {
		sub, err := t.submission(submissionID)
		switch {
		case err != nil:
			return Outcome{}, err
		case report.Result.Checking:
			return t.keepUnconfirmed(sub, report)
		case sub.Judged() && verdict == model.JudgeError:
			// The judge's own fault never replaces a verdict.
			return Outcome{Submission: sub}, t.setJobAside(sub, report.Version)
		case sub.Judged() && task == Judge && sub.Result.Verdict != model.JudgeError:
			// A second try at a first verdict would be a second chance with another seed.
			return Outcome{Submission: sub}, nil
		case task == Judge && verdict == model.Accepted:
			return t.recordAcceptance(sub, report)
		}
		sub, err = t.recordForClasses(sub, task, report)
		return Outcome{Submission: sub}, err
	})
}

func (t *txn) recordAcceptance(sub Submission, report model.Report) (out Outcome, err error) {
	before, err := t.solve(solver{sub.UserID, sub.Problem})
	if err != nil {
		return out, err
	}
	out.FirstSolve = !before.solvedAt.Valid
	if out.Before, err = t.standing(sub.UserID); err != nil {
		return out, err
	}
	if out.Submission, err = t.record(sub, Judge, report); err != nil {
		return out, err
	}
	if out.Result.Verdict != model.Accepted {
		return Outcome{Submission: out.Submission}, nil
	}
	if out.After, err = t.standing(sub.UserID); err != nil {
		return out, err
	}
	out.Best, err = t.bestScores(sub.Problem)
	return out, err
}

func (t *txn) record(sub Submission, task Task, report model.Report) (Submission, error) {
	current, err := t.holdToChallenges(sub, report)
	if err != nil {
		return sub, err
	}
	kept, err := t.applyJudgement(sub, task, current)
	if err != nil {
		return sub, err
	}
	if err := t.followUp(sub, report, kept); err != nil {
		return sub, err
	}
	return t.submission(sub.ID)
}

// applyJudgement does all that a judgement causes, but for settling its job. It reports as updateSolution does.
func (t *txn) applyJudgement(sub Submission, task Task, report model.Report) (kept bool, err error) {
	id, err := t.appendJudgement(sub.ID, task, report)
	if err != nil {
		return false, err
	}
	if err := t.rememberFailure(sub, id, report.Failed); err != nil {
		return false, err
	}
	if err := t.updateNotice(sub, task, report.Result); err != nil {
		return false, err
	}
	if err := t.tellOfVerdict(sub, report.Result); err != nil {
		return false, err
	}
	record, err := t.golfRecord(sub.Problem)
	if err != nil {
		return false, err
	}
	if kept, err = t.updateSolution(sub, report); err != nil {
		return false, err
	}
	// Scoring an old solution afresh takes no record: its rivals' turn may be yet to come.
	if task != Rejudge || sub.Result.Verdict != model.Accepted {
		err = t.tellIfBeaten(record, solver{sub.UserID, sub.Problem})
	}
	return kept, err
}

func (t *txn) appendJudgement(submissionID int64, task Task, report model.Report) (int64, error) {
	r := report.Result
	result, err := json.Marshal(r)
	if err != nil {
		return 0, err
	}
	id, err := t.insert(`
		INSERT INTO judgements (submission_id, task, verdict, engine, seed, confirmed, version, judged_at, result)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		submissionID, task, r.Verdict, r.Engine, r.Seed.String(), r.Confirmed, report.Version, t.millis(), string(result))
	if err != nil {
		return 0, err
	}
	return id, t.exec(`UPDATE submissions SET judgement_id = ?, verdict = ? WHERE id = ?`, id, r.Verdict, submissionID)
}

// followUp replaces the finished job with whatever is owed next.
func (t *txn) followUp(sub Submission, report model.Report, kept bool) error {
	// The problem may have been edited while the code ran.
	outdated, err := t.outdated(sub, report.Version)
	accepted := report.Result.Verdict == model.Accepted
	solution := accepted || sub.Overturned || sub.Result.Verdict == model.Accepted
	switch {
	case err != nil:
		return err
	case accepted && report.ConfirmationOwed && kept:
		return t.setJob(sub, Unlocking)
	case accepted && report.ConfirmationOwed:
		return t.setJob(sub, Confirming)
	case solution && outdated:
		return t.setJob(sub, Rejudging)
	case report.Result.Verdict == model.JudgeError:
		// The solver is still owed a real verdict, once the judge or the problem is mended.
		return t.setJobAside(sub, report.Version)
	}
	return t.finishJob(sub, report.Result)
}

// Judgements returns a submission's whole record, oldest first.
//
// Deprecated: The site does not use it.
func (s *Store) Judgements(ctx context.Context, submissionID int64) ([]Judgement, error) {
	scan := func(row scanner) (j Judgement, err error) {
		var result []byte
		if err := row.Scan(&j.ID, &j.Task, &result, &j.Version, storedTime{&j.JudgedAt}, &j.Current); err != nil {
			return j, err
		}
		err = json.Unmarshal(result, &j.Result)
		return j, err
	}
	return view(ctx, s, func(t *txn) ([]Judgement, error) {
		return list(t, scan, `
			SELECT j.id, j.task, j.result, j.version, j.judged_at, j.id = s.judgement_id
			FROM judgements j JOIN submissions s ON s.id = j.submission_id
			WHERE s.id = ? ORDER BY j.id`, submissionID)
	})
}
