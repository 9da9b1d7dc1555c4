package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// partsSetting yields each part p of a published assignment a that sets problem ?1.
const partsSetting = `
	assignment_parts p CROSS JOIN assignments a ON p.problem = ?1 AND a.id = p.assignment_id AND a.set_at IS NOT NULL`

func scanEntryOfPart(row scanner) (e logEntry, err error) {
	err = row.Scan(&e.assignmentID, &e.partID)
	return e, err
}

// logNewTests must precede the saving of a problem's version. It opens an entry for each part that
// sets the problem, which gathers the points that move as submissions are judged again.
func (t *txn) logNewTests(p ProblemInfo) error {
	entries, err := list(t, scanEntryOfPart, `SELECT a.id, p.id FROM `+partsSetting+`
		WHERE (SELECT version FROM problems WHERE slug = ?1) NOT IN ('', ?2)`, p.Slug, p.Version)
	for i := 0; err == nil && i < len(entries); i++ {
		e := entries[i]
		e.kind, e.version, e.detail = classroom.RejudgingChange, p.Version, "Changed the problem's tests, so its submissions are judged again."
		_, err = t.logNow(e)
	}
	return err
}

func (t *txn) logNow(e logEntry) (int64, error) {
	a, err := t.assignment(e.assignmentID)
	if err != nil {
		return 0, err
	}
	return t.log(a, e)
}

// rejudgeForCredit queues the submissions that older tests failed, where they can earn partial
// credit for a problem. Elsewhere only solutions need to be judged again.
func (t *txn) rejudgeForCredit(problem string) error {
	return t.exec(`
		INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
		SELECT s.id, s.problem, ?2 FROM `+partsSetting+`
		CROSS JOIN class_members m ON m.class_id = a.class_id
		CROSS JOIN submissions s ON s.user_id = m.user_id AND s.problem = ?1
		CROSS JOIN judgements j ON j.id = s.judgement_id
		WHERE p.partial_credit AND (SELECT version FROM problems WHERE slug = ?1) NOT IN ('', j.version)`, problem, Rejudging)
}

// recordForClasses is record, and logs what a later judgement does to the solver's grades.
func (t *txn) recordForClasses(sub Submission, task Task, report model.Report) (Submission, error) {
	was, is := sub.Result.Verdict, report.Result.Verdict
	var entries []logEntry
	var err error
	if later := sub.Judged() && was != model.JudgeError; task == Rejudge || later && (was != model.Accepted || is != model.Accepted || report.FailsAdded()) {
		entries, err = list(t, scanEntryOfPart, `SELECT a.id, p.id FROM `+partsSetting+`
			CROSS JOIN class_members m ON m.class_id = a.class_id AND m.user_id = ?2 AND m.status = 'enrolled'`, sub.Problem, sub.UserID)
	}
	before := make([]map[int64]classroom.Points, len(entries))
	for i := 0; err == nil && i < len(entries); i++ {
		entries[i].studentID = sub.UserID
		before[i], err = t.pointsUnder(entries[i])
	}
	if err != nil {
		return sub, err
	}
	if sub, err = t.record(sub, task, report); err != nil {
		return sub, err
	}
	for i, e := range entries {
		if e.detail = "The compiler corrected a rejection."; was == model.Accepted {
			e.detail = "The compiler overturned an acceptance."
		}
		moved, err := t.logJudgement(e, task, report.Version, before[i])
		if err == nil && moved && was != model.Accepted && is != model.Accepted { // or else they are told of the verdict
			err = t.tellOfGrade(e.assignmentID, e.studentID, model.WasRejudged)
		}
		if err != nil {
			return sub, err
		}
	}
	// The problem may have been edited while the code ran.
	if outdated, err := t.outdated(sub, report.Version); err != nil || !outdated {
		return sub, err
	}
	return sub, t.rejudgeForCredit(sub.Problem)
}

// logJudgement logs a judgement if it has moved a student's points, and reports whether it has.
func (t *txn) logJudgement(e logEntry, task Task, version string, before map[int64]classroom.Points) (moved bool, err error) {
	after, err := t.pointsUnder(e)
	if err != nil || before[e.studentID] == after[e.studentID] {
		return false, err
	}
	var id int64
	if task == Rejudge {
		id, err = t.rejudgingEntry(e, version)
	} else {
		e.kind = classroom.VerdictChange
		id, err = t.logNow(e)
	}
	if err != nil {
		return false, err
	}
	return true, t.logEffects(id, before, after)
}

// rejudgingEntry finds the entry that logNewTests opened. Without one the tests are the same, and the judge is not.
func (t *txn) rejudgingEntry(e logEntry, version string) (int64, error) {
	id, err := column[int64](t.row(`
		SELECT id FROM grade_changes WHERE part_id = ? AND kind = 'rejudging' AND version = ? ORDER BY id DESC LIMIT 1`, e.partID, version))
	if !errors.Is(err, ErrNotFound) {
		return id, err
	}
	e.studentID, e.kind, e.version, e.detail = 0, classroom.RejudgingChange, version, "Judged the problem's submissions again."
	return t.logNow(e)
}

// AwaitingRejudging counts the enrolled students' submissions that are yet to be judged again for a
// class's published assignments, or for one unless assignmentID is 0.
func (s *Store) AwaitingRejudging(ctx context.Context, classID, assignmentID int64) (int, error) {
	return view(ctx, s, func(t *txn) (int, error) {
		return column[int](t.row(`
			SELECT count(*) FROM jobs q CROSS JOIN submissions s ON s.id = q.submission_id
			CROSS JOIN class_members m ON m.class_id = ?1 AND m.user_id = s.user_id AND m.status = 'enrolled'
			WHERE q.priority = ?3 AND q.not_before < ?4 AND q.problem IN (
				SELECT p.problem FROM assignments a JOIN assignment_parts p ON p.assignment_id = a.id
				WHERE a.class_id = ?1 AND ?2 IN (0, a.id) AND a.set_at IS NOT NULL)`, classID, assignmentID, Rejudging, never))
	})
}
