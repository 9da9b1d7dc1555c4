-- Times are Unix milliseconds. Secrets are stored only as hashes.

-- +goose Up
-- Who a user is at an OpenID Connect provider. An account without a password has an empty password_hash.
CREATE TABLE identities (
    issuer    TEXT    NOT NULL,
    subject   TEXT    NOT NULL,
    user_id   INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- The verified address that the provider last gave, or empty.
    address   TEXT    NOT NULL,
    linked_at INTEGER NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (user_id, issuer)
) STRICT, WITHOUT ROWID;

-- Someone whom the provider has vouched for, and who has yet to choose a name.
CREATE TABLE newcomers (
    browser_hash BLOB    PRIMARY KEY,
    issuer       TEXT    NOT NULL,
    subject      TEXT    NOT NULL,
    address      TEXT    NOT NULL,
    name         TEXT    NOT NULL,
    expires_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Until then, a sign-in through the provider stands in for the password.
ALTER TABLE sessions ADD COLUMN confirmed_until INTEGER;

CREATE TABLE unverified_addresses (
    user_id INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    address TEXT    NOT NULL
) STRICT;

-- A mailed link. It works only while its address is still the user's.
CREATE TABLE mailed_links (
    secret_hash BLOB    PRIMARY KEY,
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind        TEXT    NOT NULL,
    address     TEXT    NOT NULL,
    expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX mailed_links_by_user ON mailed_links (user_id);

-- Mail that is owed. Its text is written when it is sent, so no link's secret is ever stored.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind       TEXT    NOT NULL,
    address    TEXT    NOT NULL,
    state      TEXT    NOT NULL DEFAULT 'waiting',
    attempts   INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    -- NULL once it has been given up.
    due_at     INTEGER,
    UNIQUE (user_id, kind, address)
) STRICT;

-- A user without a row wants inbox mail, and may get it now.
CREATE TABLE inbox_mail (
    user_id INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    wanted  INTEGER NOT NULL DEFAULT 1,
    next_at INTEGER NOT NULL DEFAULT 0
) STRICT;

ALTER TABLE events ADD COLUMN mailed_at INTEGER;

-- +goose Down
ALTER TABLE events DROP COLUMN mailed_at;
DROP TABLE inbox_mail;
DROP TABLE outbox;
DROP TABLE mailed_links;
DROP TABLE unverified_addresses;
ALTER TABLE sessions DROP COLUMN confirmed_until;
DROP TABLE newcomers;
DROP TABLE identities;
