-- Times are Unix milliseconds.

-- +goose Up
-- A case that a user has added to a problem. The row stays when the case is taken back.
CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    problem       TEXT    NOT NULL REFERENCES problems (slug) ON DELETE CASCADE,
    challenger_id INTEGER REFERENCES users (id) ON DELETE SET NULL,
    added_at      INTEGER NOT NULL,
    -- The arguments as Go literals, their hash, and the call or standard input that people are shown.
    input         TEXT    NOT NULL,
    digest        TEXT    NOT NULL,
    shown         TEXT    NOT NULL,
    stdin         INTEGER NOT NULL,
    -- It is set aside while the problem has this version.
    aside_version TEXT,
    aside_reason  TEXT    NOT NULL DEFAULT '',
    taken_back_at INTEGER,
    moderator_id  INTEGER REFERENCES users (id) ON DELETE SET NULL,
    reason        TEXT    NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX challenges_by_problem ON challenges (problem);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_by_moderator ON challenges (moderator_id) WHERE moderator_id IS NOT NULL;

-- Each such case that a submission has met. It meets them only if it passes the problem's own.
CREATE TABLE challenge_outcomes (
    submission_id INTEGER NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
    challenge_id  INTEGER NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    -- These are NULL if it passed.
    failed_at     INTEGER,
    verdict       TEXT,
    result        TEXT,
    UNIQUE (submission_id, challenge_id)
) STRICT;
CREATE INDEX challenge_failures ON challenge_outcomes (submission_id, challenge_id) WHERE failed_at IS NOT NULL;

-- A submission whose current judgement is such a failure, with the report that accepts it otherwise.
CREATE TABLE toppled (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id) ON DELETE CASCADE,
    challenge_id  INTEGER NOT NULL REFERENCES challenges (id) ON DELETE CASCADE,
    acceptance    TEXT    NOT NULL
) STRICT;
CREATE INDEX toppled_by_challenge ON toppled (challenge_id);

-- +goose Down
DROP TABLE toppled;
DROP TABLE challenge_outcomes;
DROP TABLE challenges;
