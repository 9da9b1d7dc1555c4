package store

import (
	"context"
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
)

// maxEvents is how many events of one kind a user keeps. It bounds the cost of reading an inbox,
// and a flood of one kind cannot push out another.
const maxEvents = 200

// An event is a row of the table events, less its reader.
type event struct {
	kind             model.EventKind
	subject, actorID int64
	outcome          model.EventOutcome
}

// tell puts an event in the inbox of each user whom a query yields, but for its actor and those who have muted its kind.
//
// What a user does twice, such as following after unfollowing, is told once. An event without an
// actor reports how its subject stands, and takes the place of the last that did.
func (t *txn) tell(e event, readers string, args ...any) error {
	users, err := list(t, column[int64], readers, args...)
	if err != nil {
		return err
	}
	onRepeat := "IGNORE"
	if e.actorID == 0 {
		onRepeat = "REPLACE"
	}
	for _, userID := range users {
		err := t.exec(`
			INSERT OR `+onRepeat+` INTO events (user_id, kind, subject, actor_id, outcome, created_at)
			SELECT ?1, ?2, ?3, nullif(?4, 0), ?5, ?6
			WHERE ?1 <> ?4 AND NOT EXISTS (SELECT 1 FROM muted_events WHERE user_id = ?1 AND kind = ?2)`,
			userID, e.kind, e.subject, e.actorID, e.outcome, t.millis())
		if err != nil {
			return err
		}
		err = t.exec(`DELETE FROM events WHERE id IN (
			SELECT id FROM events WHERE user_id = ? AND kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`, userID, e.kind, maxEvents)
		if err != nil {
			return err
		}
	}
	return nil
}

// MarkEventsRead marks those of these events that are the user's own.
func (s *Store) MarkEventsRead(ctx context.Context, userID int64, ids []int64) error {
	return s.write(ctx, func(t *txn) error {
		encoded, err := json.Marshal(ids)
		if err != nil {
			return err
		}
		return t.exec(`UPDATE events SET read_at = ? WHERE user_id = ? AND read_at IS NULL AND id IN (SELECT value FROM json_each(?))`,
			t.millis(), userID, string(encoded))
	})
}

// MutedEvents lists the kinds that a user has muted, by name.
func (s *Store) MutedEvents(ctx context.Context, userID int64) ([]model.EventKind, error) {
	return view(ctx, s, func(t *txn) ([]model.EventKind, error) {
		return list(t, column[model.EventKind], `SELECT kind FROM muted_events WHERE user_id = ? ORDER BY kind`, userID)
	})
}

// MuteEvents mutes each kind that maps to true, and unmutes each that maps to false.
func (s *Store) MuteEvents(ctx context.Context, userID int64, muted map[model.EventKind]bool) error {
	return s.write(ctx, func(t *txn) error {
		for kind, mute := range muted {
			change := `DELETE FROM muted_events WHERE user_id = ? AND kind = ?`
			if mute {
				change = `INSERT OR IGNORE INTO muted_events VALUES (?, ?)`
			}
			if err := t.exec(change, userID, kind); err != nil {
				return err
			}
		}
		return nil
	})
}
