package store

import (
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// A problemRight is that to see a problem, or with forum, its solutions and discussion too.
type problemRight struct {
	problem string
	forum   bool
}

// problemRights asks the rules that the pages ask, once for each of a reader's rights.
type problemRights struct {
	t      *txn
	userID int64
	known  map[problemRight]bool
}

func (r problemRights) allow(right problemRight) (bool, error) {
	if allowed, ok := r.known[right]; ok || right.problem == "" {
		return allowed || !ok, nil
	}
	err := r.require(right)
	_, embargoed := errors.AsType[*classroom.EmbargoError](err)
	r.known[right] = err == nil
	if embargoed || errors.Is(err, ErrNotFound) || errors.Is(err, model.ErrLocked) {
		return false, nil
	}
	return err == nil, err
}

func (r problemRights) require(right problemRight) (err error) {
	if classroom.IsPrivate(right.problem) {
		_, err = column[string](r.t.row(`SELECT q.slug`+fromVisibleProblem, right.problem, r.userID))
	} else {
		_, err = column[string](r.t.row(`SELECT slug FROM problems WHERE slug = ? AND ranked`, right.problem))
	}
	if err != nil || !right.forum {
		return err
	}
	return r.t.requireUnlocked(r.userID, right.problem)
}
