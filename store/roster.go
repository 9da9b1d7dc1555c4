package store

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/roster"
)

// Roster lists a class's entries by family name.
func (s *Store) Roster(ctx context.Context, classID int64) ([]roster.Entry, error) {
	return view(ctx, s, func(t *txn) ([]roster.Entry, error) { return t.roster(classID) })
}

func (t *txn) roster(classID int64) ([]roster.Entry, error) {
	scan := func(row scanner) (e roster.Entry, err error) {
		err = row.Scan(&e.ID, &e.Name, &e.Family, &e.Number, &e.Address, &e.Code, &e.StudentID, &e.Match)
		return e, err
	}
	return list(t, scan, `
		SELECT id, name, family, number, address, code, ifnull(user_id, 0), ifnull(matched_by, '')
		FROM roster_entries WHERE class_id = ? ORDER BY sort_key, id`, classID)
}

// SaveRoster merges people into a class's roster, and matches the students whose addresses it then has.
// With drop, it deletes the plan's Droppable entries.
func (s *Store) SaveRoster(ctx context.Context, classID int64, people []roster.Person, drop bool) error {
	return s.write(ctx, func(t *txn) error {
		stored, err := t.roster(classID)
		if err != nil {
			return err
		}
		plan, err := roster.Merge(stored, people)
		if err != nil {
			return err
		}
		if err := plan.CheckSize(drop); err != nil {
			return err
		}
		for _, change := range plan.Changes {
			if err := t.saveRosterEntry(classID, change.Old.ID, change.New); err != nil {
				return err
			}
		}
		if drop {
			for _, e := range plan.Droppable() {
				if err := t.exec(`DELETE FROM roster_entries WHERE id = ?`, e.ID); err != nil {
					return err
				}
			}
		}
		return t.matchByAddress(`m.class_id = ?`, classID)
	})
}

// saveRosterEntry adds an entry if id is 0.
func (t *txn) saveRosterEntry(classID, id int64, p roster.Person) error {
	return t.exec(`
		INSERT INTO roster_entries (id, class_id, name, family, sort_key, number, address, address_key, code)
		VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (id) DO UPDATE SET name = ?3, family = ?4, sort_key = ?5, number = ?6, address = ?7, address_key = ?8`,
		id, classID, p.Name, p.Family, p.SortKey(), p.Number, p.Address, model.AddressKey(p.Address), newJoinCode())
}

// DeleteRosterEntry removes one of a class's entries. A student who was matched to it stays in the class.
func (s *Store) DeleteRosterEntry(ctx context.Context, classID, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`DELETE FROM roster_entries WHERE class_id = ? AND id = ?`, classID, id)
	})
}

// ResetPersonalCodes replaces the code of each of a class's entries.
func (s *Store) ResetPersonalCodes(ctx context.Context, classID int64) error {
	return s.write(ctx, func(t *txn) error {
		ids, err := list(t, column[int64], `SELECT id FROM roster_entries WHERE class_id = ?`, classID)
		for i := 0; err == nil && i < len(ids); i++ {
			err = t.exec(`UPDATE roster_entries SET code = ? WHERE id = ?`, newJoinCode(), ids[i])
		}
		return err
	})
}
