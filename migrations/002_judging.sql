-- Times are Unix milliseconds.

-- +goose Up
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What rankings need to know of a problem. A row outlives its file.
CREATE TABLE problems (
    slug                 TEXT    PRIMARY KEY,
    version              TEXT    NOT NULL DEFAULT '',
    -- False for a removed or private problem.
    ranked               INTEGER NOT NULL DEFAULT 0,
    difficulty           TEXT    NOT NULL DEFAULT '',
    community_difficulty TEXT    NOT NULL DEFAULT '',
    -- When it was first ranked.
    added_at             INTEGER,
    solvers              INTEGER NOT NULL DEFAULT 0,
    -- The terms by which its solves' points were last worked out.
    weight               INTEGER NOT NULL DEFAULT 0,
    best_golf            INTEGER,
    best_steps           INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE submissions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id      INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    problem      TEXT    NOT NULL REFERENCES problems (slug),
    received_at  INTEGER NOT NULL,
    -- The current judgement and its verdict, NULL until there is one.
    judgement_id INTEGER,
    verdict      TEXT,
    code         TEXT    NOT NULL
) STRICT;
CREATE INDEX submissions_by_solver ON submissions (user_id, problem);

CREATE TABLE judgements (
    id            INTEGER PRIMARY KEY,
    submission_id INTEGER NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
    task          TEXT    NOT NULL,
    verdict       TEXT    NOT NULL,
    engine        TEXT    NOT NULL,
    seed          TEXT    NOT NULL,
    confirmed     INTEGER NOT NULL,
    version       TEXT    NOT NULL,
    judged_at     INTEGER NOT NULL,
    result        TEXT    NOT NULL
) STRICT;
CREATE INDEX judgements_by_submission ON judgements (submission_id);

-- +goose StatementBegin
CREATE TRIGGER judgements_are_append_only BEFORE UPDATE ON judgements BEGIN
    SELECT RAISE(ABORT, 'judgements are append-only');
END;
-- +goose StatementEnd

-- Judging that is still owed. This is the part of the queue that survives a crash.
CREATE TABLE jobs (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id) ON DELETE CASCADE,
    problem       TEXT    NOT NULL,
    priority      INTEGER NOT NULL,
    attempts      INTEGER NOT NULL DEFAULT 0,
    not_before    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX jobs_by_priority ON jobs (priority);

CREATE TABLE failed_cases (
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    problem    TEXT    NOT NULL,
    -- The judgements that first and last met this failure.
    first_seen INTEGER NOT NULL,
    last_seen  INTEGER NOT NULL,
    digest     BLOB    NOT NULL,
    call       TEXT    NOT NULL,
    data       TEXT    NOT NULL,
    UNIQUE (user_id, problem, digest)
) STRICT;

CREATE TABLE disagreements (
    id            INTEGER PRIMARY KEY,
    -- NULL for a guest's run.
    user_id       INTEGER REFERENCES users (id) ON DELETE CASCADE,
    problem       TEXT    NOT NULL,
    interp        TEXT    NOT NULL,
    native        TEXT    NOT NULL,
    seed          TEXT    NOT NULL,
    seen_at       INTEGER NOT NULL,
    detail        TEXT    NOT NULL,
    code          TEXT    NOT NULL
) STRICT;
CREATE INDEX disagreements_by_user ON disagreements (user_id);

CREATE TABLE notices (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    message       TEXT    NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX notices_by_user ON notices (user_id);

-- A submission that has been accepted at some time.
CREATE TABLE solutions (
    id          INTEGER PRIMARY KEY REFERENCES submissions (id) ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    problem     TEXT    NOT NULL,
    fingerprint TEXT    NOT NULL,
    golf        INTEGER NOT NULL,
    chars       INTEGER NOT NULL,
    -- NULL unless the count is exact and by the ranking engine.
    steps       INTEGER,
    votes       INTEGER NOT NULL DEFAULT 0,
    passing     INTEGER NOT NULL,
    -- No confirmation is awaited.
    settled     INTEGER NOT NULL,
    -- It matches one that its submitter could already read.
    copied      INTEGER NOT NULL,
    withdrawn   INTEGER NOT NULL DEFAULT 0,
    -- It is its solver's best in some respect; no other affects a ranking.
    kept        INTEGER NOT NULL DEFAULT 0,
    -- Other solvers can read it.
    listed      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX solutions_by_solver ON solutions (problem, user_id, fingerprint, copied);
CREATE INDEX solutions_kept ON solutions (user_id, problem) WHERE kept;
CREATE INDEX solutions_by_votes ON solutions (problem, fingerprint, votes DESC, id) WHERE listed;
CREATE INDEX solutions_by_chars ON solutions (problem, fingerprint, chars, id) WHERE listed;

CREATE TABLE solution_votes (
    solution_id INTEGER NOT NULL REFERENCES solutions (id) ON DELETE CASCADE,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (solution_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solution_votes_by_user ON solution_votes (user_id);

-- The tables below are summaries of those above, kept up to date by each write
-- so that no page has to count or sort more rows than it shows.

-- Listed solutions that differ only in names and layout. An emptied group
-- stays, as a record of what could once be read.
CREATE TABLE solution_groups (
    problem     TEXT    NOT NULL,
    fingerprint TEXT    NOT NULL,
    authors     INTEGER NOT NULL,
    opened_at   INTEGER NOT NULL,
    emptied_at  INTEGER,
    -- The member with most votes, or else the earliest, and its scores.
    leader_id   INTEGER,
    golf        INTEGER,
    steps       INTEGER,
    votes       INTEGER,
    -- The member with fewest characters.
    shortest_id INTEGER,
    chars       INTEGER,
    PRIMARY KEY (problem, fingerprint)
) STRICT, WITHOUT ROWID;
CREATE INDEX groups_by_golf ON solution_groups (problem, golf, leader_id) WHERE authors > 0;
CREATE INDEX groups_by_chars ON solution_groups (problem, chars, shortest_id) WHERE authors > 0;
CREATE INDEX groups_by_steps ON solution_groups (problem, steps IS NULL, steps, leader_id) WHERE authors > 0;
CREATE INDEX groups_by_votes ON solution_groups (problem, votes DESC, leader_id) WHERE authors > 0;
CREATE INDEX groups_by_date ON solution_groups (problem, leader_id) WHERE authors > 0;

-- One solver's record on one problem.
CREATE TABLE solves (
    problem        TEXT    NOT NULL,
    user_id        INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- NULL once no solution passes any more.
    solved_at      INTEGER,
    unlocked       INTEGER NOT NULL,
    -- When others' solutions first opened.
    unlocked_at    INTEGER,
    -- It is solved, and the solver is not suspended.
    counted        INTEGER NOT NULL,
    golf           INTEGER,
    chars          INTEGER,
    steps          INTEGER,
    -- The best among solutions that are not copies.
    own_golf       INTEGER,
    own_steps      INTEGER,
    own_votes      INTEGER NOT NULL,
    solved_points  INTEGER NOT NULL DEFAULT 0,
    golf_points    INTEGER NOT NULL DEFAULT 0,
    overall_points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (problem, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solves_by_user ON solves (user_id);
CREATE INDEX solves_by_golf ON solves (problem, own_golf) WHERE counted AND own_golf IS NOT NULL;
CREATE INDEX solves_by_chars ON solves (problem, chars) WHERE counted AND chars IS NOT NULL;
CREATE INDEX solves_by_steps ON solves (problem, own_steps) WHERE counted AND own_steps IS NOT NULL;

CREATE TABLE score_histograms (
    problem TEXT    NOT NULL,
    metric  TEXT    NOT NULL,
    score   INTEGER NOT NULL,
    solvers INTEGER NOT NULL,
    PRIMARY KEY (problem, metric, score)
) STRICT, WITHOUT ROWID;

-- A user's total on a board, while it is above zero.
CREATE TABLE standings (
    user_id INTEGER NOT NULL,
    board   TEXT    NOT NULL,
    score   INTEGER NOT NULL,
    PRIMARY KEY (user_id, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_score ON standings (board, score DESC, user_id);

-- How many users have each value of score >> shift. A rank is a sum of at most
-- 64 rows for each shift, however many users there are.
CREATE TABLE rank_counts (
    board  TEXT    NOT NULL,
    shift  INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    users  INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER users_retire_first BEFORE DELETE ON users
WHEN EXISTS (SELECT 1 FROM solves WHERE user_id = OLD.id AND counted) BEGIN
    SELECT RAISE(ABORT, 'a user must leave the rankings before being deleted');
END;
-- +goose StatementEnd
