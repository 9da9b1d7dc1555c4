-- Times are Unix milliseconds.

-- +goose Up
-- Something that concerns a user. It holds no text and no slug: what it is about is looked up, and the
-- user's right to see that is checked, each time that it is read. See store/inbox_reading.go.
CREATE TABLE events (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind       TEXT    NOT NULL,
    -- The id of a comment, submission, proposal, assignment or answer, as the kind says. None is ever used again.
    subject    INTEGER NOT NULL,
    -- Who caused it, for the kinds in which one user acts on another.
    actor_id   INTEGER REFERENCES users (id) ON DELETE CASCADE,
    outcome    TEXT    NOT NULL,
    created_at INTEGER NOT NULL,
    read_at    INTEGER
) STRICT;
CREATE UNIQUE INDEX events_once ON events (user_id, kind, subject, ifnull(actor_id, 0));
CREATE INDEX events_by_user ON events (user_id, kind);
CREATE INDEX events_unread ON events (user_id, kind) WHERE read_at IS NULL;
CREATE INDEX events_by_actor ON events (actor_id) WHERE actor_id IS NOT NULL;

CREATE TABLE muted_events (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind    TEXT    NOT NULL,
    PRIMARY KEY (user_id, kind)
) STRICT, WITHOUT ROWID;

-- A notice that has not been dismissed is news still.
INSERT INTO events (user_id, kind, subject, outcome, created_at)
SELECT user_id, 'verdict', submission_id, 'overturned', created_at FROM notices ORDER BY created_at;

-- +goose Down
DROP TABLE muted_events;
DROP TABLE events;
