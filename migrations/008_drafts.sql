-- +goose Up
-- Code and written answers that were typed, and perhaps not sent.
CREATE TABLE drafts (
    user_id  INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    id       TEXT    NOT NULL,
    -- What it is of: a problem, a written question, or else a box of the scratchpad.
    problem  TEXT    REFERENCES problems (slug) ON UPDATE CASCADE ON DELETE CASCADE,
    part_id  INTEGER REFERENCES assignment_parts (id) ON DELETE CASCADE,
    box      TEXT,
    subject  TEXT    GENERATED ALWAYS AS (coalesce('problem/' || problem, 'answer/' || part_id, box)) VIRTUAL,
    base     TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    closed   INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    text     TEXT    NOT NULL,
    UNIQUE (user_id, id),
    CHECK ((problem NOT NULL) + (part_id NOT NULL) + (box NOT NULL) = 1)
) STRICT;
CREATE INDEX drafts_by_subject ON drafts (user_id, subject, saved_at);
CREATE INDEX drafts_by_problem ON drafts (problem) WHERE problem NOT NULL;
CREATE INDEX drafts_by_part ON drafts (part_id) WHERE part_id NOT NULL;

-- +goose Down
DROP TABLE drafts;
