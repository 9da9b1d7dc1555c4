-- Times are Unix milliseconds, and points are hundredths. Grades are not stored:
-- they are worked out from submissions, answers and the current deadlines.

-- +goose Up
CREATE TABLE classes (
    -- AUTOINCREMENT, since the slugs of private problems hold the id and outlive the class.
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    join_code  TEXT    NOT NULL UNIQUE,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_by_teacher ON classes (teacher_id);

CREATE TABLE class_members (
    class_id  INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    status    TEXT    NOT NULL CHECK (status IN ('enrolled', 'left', 'removed')),
    joined_at INTEGER NOT NULL,
    left_at   INTEGER,
    PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_members_by_user ON class_members (user_id);

CREATE TABLE class_problems (
    slug     TEXT    PRIMARY KEY,
    class_id INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title    TEXT    NOT NULL,
    saved_at INTEGER NOT NULL,
    yaml     TEXT    NOT NULL
) STRICT;
CREATE INDEX class_problems_by_class ON class_problems (class_id);

CREATE TABLE assignments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    title        TEXT    NOT NULL,
    -- NULL for a draft.
    set_at       INTEGER,
    due_at       INTEGER NOT NULL,
    zone         TEXT    NOT NULL,
    late_days    INTEGER NOT NULL,
    penalty      INTEGER NOT NULL CHECK (penalty BETWEEN 0 AND 100),
    daily        INTEGER NOT NULL,
    fresh_only   INTEGER NOT NULL,
    instructions TEXT    NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class_id, position);

CREATE TABLE assignment_parts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id INTEGER NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    position      INTEGER NOT NULL,
    points        INTEGER NOT NULL CHECK (points >= 0),
    problem       TEXT,
    question      TEXT,
    UNIQUE (assignment_id, problem),
    CHECK ((problem IS NULL) <> (question IS NULL))
) STRICT;

CREATE TABLE extensions (
    assignment_id INTEGER NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    due_at        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX extensions_by_user ON extensions (user_id);

-- Every version of a written answer is kept, so that a late change cannot cost what was on time.
CREATE TABLE answers (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id     INTEGER NOT NULL REFERENCES assignment_parts (id) ON DELETE CASCADE,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    received_at INTEGER NOT NULL,
    -- NULL until it is marked.
    mark        INTEGER,
    feedback    TEXT    NOT NULL DEFAULT '',
    text        TEXT    NOT NULL
) STRICT;
CREATE INDEX answers_by_part ON answers (part_id, user_id);
CREATE INDEX answers_by_user ON answers (user_id);

-- +goose Down
DROP TABLE answers;
DROP TABLE extensions;
DROP TABLE assignment_parts;
DROP TABLE assignments;
DROP TABLE class_problems;
DROP TABLE class_members;
DROP TABLE classes;
