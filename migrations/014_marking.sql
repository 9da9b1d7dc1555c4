-- Times are Unix milliseconds, and points are hundredths.

-- +goose Up
ALTER TABLE assignment_parts ADD COLUMN partial_credit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment_parts ADD COLUMN visible_share INTEGER NOT NULL DEFAULT 0 CHECK (visible_share BETWEEN 0 AND 100);

-- Marks are held back while hold_marks is set and released_at is NULL.
ALTER TABLE assignments ADD COLUMN hold_marks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN released_at INTEGER;

-- An assignment that was published after its deadline has charged earlier solutions as late, and keeps those grades.
ALTER TABLE assignments ADD COLUMN charges_earlier INTEGER NOT NULL DEFAULT 0;
UPDATE assignments SET charges_earlier = 1 WHERE set_at > due_at;

CREATE TABLE overrides (
    part_id INTEGER NOT NULL REFERENCES assignment_parts (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    points  INTEGER NOT NULL CHECK (points >= 0),
    set_at  INTEGER NOT NULL,
    reason  TEXT    NOT NULL,
    PRIMARY KEY (part_id, user_id)
) STRICT;
CREATE INDEX overrides_by_user ON overrides (user_id);

-- A comment belongs to a part too, since one submission can count in several classes.
CREATE TABLE line_comments (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id       INTEGER NOT NULL REFERENCES assignment_parts (id) ON DELETE CASCADE,
    submission_id INTEGER NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
    line          INTEGER NOT NULL CHECK (line > 0),
    -- Who last wrote it, and when.
    author_id     INTEGER REFERENCES users (id) ON DELETE SET NULL,
    written_at    INTEGER NOT NULL,
    text          TEXT    NOT NULL
) STRICT;
CREATE INDEX line_comments_by_submission ON line_comments (submission_id, part_id);
CREATE INDEX line_comments_by_part ON line_comments (part_id);
CREATE INDEX line_comments_by_author ON line_comments (author_id);

-- The log of grades. An entry outlasts its part, its assignment and its actor's account, so it holds their names.
CREATE TABLE grade_changes (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id      INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    assignment_id INTEGER NOT NULL,
    assignment    TEXT    NOT NULL,
    -- 0, 0 and '' unless it is about one part.
    part_id       INTEGER NOT NULL,
    part_number   INTEGER NOT NULL,
    problem       TEXT    NOT NULL,
    -- NULL unless it is about one student.
    student_id    INTEGER REFERENCES users (id) ON DELETE CASCADE,
    actor_id      INTEGER REFERENCES users (id) ON DELETE SET NULL,
    -- Empty for the judge itself.
    actor         TEXT    NOT NULL,
    changed_at    INTEGER NOT NULL,
    kind          TEXT    NOT NULL,
    -- For rejudging, the version of the problem that it is by.
    version       TEXT    NOT NULL DEFAULT '',
    detail        TEXT    NOT NULL,
    -- Its assignment was deleted with its marks held back, so they are never released.
    never_released INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX grade_changes_by_class ON grade_changes (class_id);
CREATE INDEX grade_changes_by_assignment ON grade_changes (assignment_id);
CREATE INDEX grade_changes_by_student ON grade_changes (student_id);
CREATE INDEX grade_changes_by_actor ON grade_changes (actor_id);
CREATE INDEX grade_changes_rejudging ON grade_changes (part_id) WHERE kind = 'rejudging';

-- What a change did to a student's points: for its part if it has one, and otherwise for the assignment.
CREATE TABLE grade_effects (
    change_id     INTEGER NOT NULL REFERENCES grade_changes (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    points_before INTEGER NOT NULL,
    points_after  INTEGER NOT NULL,
    PRIMARY KEY (change_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX grade_effects_by_user ON grade_effects (user_id);

CREATE INDEX assignment_parts_by_problem ON assignment_parts (problem) WHERE problem IS NOT NULL;

-- +goose Down
DROP INDEX assignment_parts_by_problem;
DROP TABLE grade_effects;
DROP TABLE grade_changes;
DROP TABLE line_comments;
DROP TABLE overrides;
ALTER TABLE assignments DROP COLUMN charges_earlier;
ALTER TABLE assignments DROP COLUMN released_at;
ALTER TABLE assignments DROP COLUMN hold_marks;
ALTER TABLE assignment_parts DROP COLUMN visible_share;
ALTER TABLE assignment_parts DROP COLUMN partial_credit;
