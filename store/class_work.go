package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Work returns what one enrolled student, or Everyone, has done on an assignment.
func (s *Store) Work(ctx context.Context, a classroom.Assignment, studentID int64) (classroom.Work, error) {
	return view(ctx, s, func(t *txn) (classroom.Work, error) { return t.work(a, studentID) })
}

// ClassWork is Work for each of a class's assignments, in order. Only the staff get drafts.
func (s *Store) ClassWork(ctx context.Context, class classroom.Class, studentID int64) ([]classroom.Work, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Work, error) {
		assignments, err := t.assignmentsOf(class)
		all := make([]classroom.Work, len(assignments))
		for i := 0; err == nil && i < len(all); i++ {
			all[i], err = t.work(assignments[i], studentID)
		}
		return all, err
	})
}

// WorkWith returns a student's Work on the assignment that has a problem, if one still
// counts for them. Of several, it is the one due first.
func (s *Store) WorkWith(ctx context.Context, studentID int64, problem string) (classroom.Work, error) {
	all, err := s.AllWorkWith(ctx, studentID, problem)
	if err != nil || len(all) == 0 {
		return classroom.Work{}, cmp.Or(err, failed(ErrNotFound))
	}
	return all[0], nil
}

// AllWorkWith is WorkWith for every such assignment, in the order of the student's own deadlines.
func (s *Store) AllWorkWith(ctx context.Context, studentID int64, problem string) ([]classroom.Work, error) {
	return view(ctx, s, func(t *txn) ([]classroom.Work, error) {
		found, err := t.assignments(`id IN (
			SELECT a.id FROM class_members m
			CROSS JOIN classes c ON c.id = m.class_id AND c.archived_at IS NULL
			CROSS JOIN assignments a ON a.class_id = m.class_id AND a.set_at IS NOT NULL
			CROSS JOIN assignment_parts p ON p.assignment_id = a.id AND p.problem = ?2
			LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = ?1
			WHERE m.user_id = ?1 AND m.status = 'enrolled' AND ?3 <= closing_time(a.due_at, a.late_days, coalesce(e.due_at, 0)))`,
			studentID, problem, t.millis())
		all := make([]classroom.Work, len(found))
		for i := 0; err == nil && i < len(all); i++ {
			all[i], err = t.work(found[i], studentID)
		}
		due := func(w classroom.Work) time.Time { return w.Assignment.Extended(w.Extensions[studentID]).Due }
		slices.SortStableFunc(all, func(a, b classroom.Work) int { return due(a).Compare(due(b)) })
		return all, err
	})
}

func (t *txn) work(a classroom.Assignment, studentID int64) (w classroom.Work, err error) {
	w = classroom.Work{Assignment: a, Extensions: map[int64]time.Time{}}
	if w.Students, err = t.students(a.ClassID, Enrolled, studentID); err != nil {
		return w, err
	}
	if w.Attempts, err = t.attempts(a.ID, studentID); err != nil {
		return w, err
	}
	if w.Overrides, err = t.overrides(a.ID, studentID); err != nil {
		return w, err
	}
	return w, t.each(func(row scanner) error {
		var id, until int64
		err := row.Scan(&id, &until)
		w.Extensions[id] = fromMillis(until)
		return err
	}, `SELECT user_id, due_at FROM extensions WHERE assignment_id = ?1 AND ?2 IN (?3, user_id)`, a.ID, studentID, Everyone)
}

// assignedCells yields each part p of assignment ?1 for each enrolled student m that ?2, an ID or Everyone, selects.
// A draft has none: a teacher sees students' code only for problems that they know to be assigned.
const assignedCells = `
	assignments a
	JOIN assignment_parts p ON p.assignment_id = a.id AND a.id = ?1 AND a.set_at IS NOT NULL
	JOIN class_members m ON m.class_id = a.class_id AND m.status = 'enrolled' AND (?2 < 0 OR m.user_id = ?2)`

// assignedSubmissions adds each cell's submissions s, up to when the class was archived.
const assignedSubmissions = assignedCells + ` JOIN classes k ON k.id = a.class_id
	CROSS JOIN submissions s ON s.user_id = m.user_id AND s.problem = p.problem AND s.received_at <= ifnull(k.archived_at, s.received_at)`

// CommonFailures returns, for each part of an assignment, the failures that most students have met, commonest first.
//
// Deprecated: It goes by each student's own inputs. Use Failures.
func (s *Store) CommonFailures(ctx context.Context, assignmentID int64, perPart int) ([]classroom.CommonFailure, error) {
	scan := func(row scanner) (f classroom.CommonFailure, err error) {
		err = row.Scan(&f.PartID, &f.Call, &f.Verdict, &f.Want, &f.Got, &f.Students, &f.Submissions)
		return f, err
	}
	return view(ctx, s, func(t *txn) ([]classroom.CommonFailure, error) {
		return list(t, scan, `
			WITH failures AS (
				SELECT p.id part, s.user_id, s.id submission, coalesce(test.value ->> 'call', '') call,
					iif(test.value IS NULL, s.verdict, '') verdict, test.value ->> 'want' want, test.value ->> 'got' got
				FROM `+assignedSubmissions+`
				JOIN judgements j ON j.id = s.judgement_id
				LEFT JOIN json_each(j.result, '$.tests') test ON NOT test.value ->> 'passed' AND test.value ->> 'not_run' IS NULL
				WHERE s.verdict NOT IN (?3, ?4)),
			counted AS (
				SELECT part, call, verdict, coalesce(max(want), '') want, coalesce(max(got), '') got,
					count(DISTINCT user_id) students, count(DISTINCT submission) submissions
				FROM failures GROUP BY part, call, verdict)
			SELECT part, call, verdict, want, got, students, submissions
			FROM (SELECT *, row_number() OVER (PARTITION BY part ORDER BY students DESC, submissions DESC, call) place FROM counted)
			WHERE place <= ?5 ORDER BY part, place`, assignmentID, Everyone, model.Accepted, model.JudgeError, perPart)
	})
}
