-- Times are Unix milliseconds. Secrets are stored only as hashes.

-- +goose Up
CREATE TABLE users (
    -- AUTOINCREMENT, so that a deleted account's id is never given to another.
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    name             TEXT    NOT NULL COLLATE NOCASE,
    -- The name with case folded in every script; NOCASE knows only ASCII.
    name_key         TEXT    NOT NULL UNIQUE,
    password_hash    TEXT    NOT NULL,
    moderator        INTEGER NOT NULL DEFAULT 0,
    suspended        INTEGER NOT NULL DEFAULT 0,
    shares_solutions INTEGER NOT NULL DEFAULT 1,
    created_at       INTEGER NOT NULL
) STRICT;
CREATE INDEX users_suspended ON users (name_key) WHERE suspended;

CREATE TABLE sessions (
    secret_hash BLOB    PRIMARY KEY,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE tokens (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    secret_hash BLOB    NOT NULL UNIQUE,
    label       TEXT    NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_user ON tokens (user_id);

CREATE TABLE password_resets (
    user_id     INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    secret_hash BLOB    NOT NULL UNIQUE,
    expires_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE follows (
    follower_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    followee_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (follower_id, followee_id),
    CHECK (follower_id <> followee_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX follows_by_followee ON follows (followee_id);

-- +goose Down
DROP TABLE follows;
DROP TABLE password_resets;
DROP TABLE tokens;
DROP TABLE sessions;
DROP TABLE users;
