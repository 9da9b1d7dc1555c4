-- +goose Up
-- A solver's opinion of a problem. Either part may be missing.
CREATE TABLE ratings (
    problem    TEXT    NOT NULL,
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    quality    INTEGER CHECK (quality BETWEEN 1 AND 5),
    difficulty TEXT    CHECK (difficulty IN ('trivial', 'easy', 'medium', 'hard')),
    PRIMARY KEY (problem, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE comments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    problem     TEXT    NOT NULL,
    -- NULL for a comment on the problem itself.
    solution_id INTEGER REFERENCES solutions (id) ON DELETE CASCADE,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    body        TEXT    NOT NULL,
    hidden      INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX comments_by_thread ON comments (solution_id, problem, id);
CREATE INDEX comments_by_user ON comments (user_id);

CREATE TABLE proposals (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    -- An approved problem outlives its author's account, because others have solved it.
    author_id  INTEGER REFERENCES users (id) ON DELETE SET NULL,
    slug       TEXT    NOT NULL,
    title      TEXT    NOT NULL,
    yaml       TEXT    NOT NULL,
    -- Counts edits, so that a moderator decides on the text that they read.
    revision   INTEGER NOT NULL DEFAULT 1,
    status     TEXT    NOT NULL CHECK (status IN ('draft', 'pending', 'returned', 'approved')),
    findings   TEXT    NOT NULL,
    reason     TEXT    NOT NULL DEFAULT '',
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX proposals_by_author ON proposals (author_id);
CREATE INDEX proposals_by_status ON proposals (status, updated_at);
CREATE UNIQUE INDEX proposals_approved ON proposals (slug) WHERE status = 'approved';

-- +goose Down
DROP TABLE proposals;
DROP TABLE comments;
DROP TABLE ratings;
