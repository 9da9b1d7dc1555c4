package store

import (
	"cmp"
	"slices"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// ActingAs returns the same database for one user's actions, so that the log of grades can name
// them. What is done through any other Store is logged as the judge's own doing.
func (s *Store) ActingAs(userID int64) *Store {
	acting := *s
	acting.actorID = userID
	return &acting
}

// A logEntry is a change about to be made to an assignment's grades. partID and studentID are 0
// unless it is to one part, or for one student.
type logEntry struct {
	assignmentID, partID, studentID int64
	kind                            classroom.ChangeKind
	detail, version                 string
}

// logged makes a change, and logs it with the points that it moves. It only makes it if
// the entry has no detail, or the assignment is a draft.
func (t *txn) logged(e logEntry, change func() error) error {
	a, err := t.assignment(e.assignmentID)
	if err != nil {
		return err
	} else if e.detail == "" || a.IsDraft() {
		return change()
	}
	before, err := t.pointsUnder(e)
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	id, err := t.log(a, e)
	if err != nil {
		return err
	}
	after, err := t.pointsUnder(e)
	if err != nil {
		return err
	}
	return t.logEffects(id, before, after)
}

// pointsUnder returns the points that an entry is about, by student. A deleted assignment has none.
func (t *txn) pointsUnder(e logEntry) (map[int64]classroom.Points, error) {
	found, err := t.assignments(`id = ?`, e.assignmentID)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	work, err := t.work(found[0], cmp.Or(e.studentID, Everyone))
	return work.PointsByStudent(e.partID), err
}

// log adds an entry, and returns its ID.
func (t *txn) log(a classroom.Assignment, e logEntry) (int64, error) {
	part, _ := a.Part(e.partID)
	return t.insert(`
		INSERT INTO grade_changes (class_id, assignment_id, assignment, part_id, part_number, problem, student_id,
			actor_id, actor, changed_at, kind, version, detail)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, nullif(?7, 0),
			(SELECT id FROM users WHERE id = ?8), coalesce((SELECT name FROM users WHERE id = ?8), ''), ?9, ?10, ?11, ?12)`,
		a.ClassID, a.ID, a.Title, e.partID, slices.Index(a.Parts, part)+1, part.Problem, e.studentID,
		t.actorID, t.millis(), e.kind, e.version, e.detail)
}

// logEffects records whose points have moved. A change that takes several steps, as rejudging
// does, keeps the points from before its first.
func (t *txn) logEffects(changeID int64, before, after map[int64]classroom.Points) error {
	for studentID, was := range before {
		if was == after[studentID] {
			continue
		}
		err := t.exec(`INSERT INTO grade_effects VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET points_after = ?4`,
			changeID, studentID, was, after[studentID])
		if err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM grade_effects WHERE change_id = ? AND points_before = points_after`, changeID)
}
