-- Times are Unix milliseconds.

-- +goose Up
-- Signs the token that says whose page a form is on.
INSERT INTO settings VALUES ('form_secret', hex(randomblob(32)));

-- A form that has had its effect. Both values are keyed hashes, so a row says nothing of who sent what.
CREATE TABLE form_receipts (
    form     BLOB    PRIMARY KEY,
    content  BLOB    NOT NULL,
    taken_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX form_receipts_by_age ON form_receipts (taken_at);

-- A form that arrived after its sender's login had ended, and waits for their next one.
CREATE TABLE unsent_forms (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- A hash of the browser's cookie.
    browser BLOB    NOT NULL,
    -- What its receipt will be.
    form    BLOB    NOT NULL,
    content BLOB    NOT NULL,
    kept_at INTEGER NOT NULL,
    action  TEXT    NOT NULL,
    page    TEXT    NOT NULL,
    -- Encoded as a query string.
    fields  TEXT    NOT NULL,
    -- A JSON array.
    files   TEXT    NOT NULL,
    UNIQUE (user_id, content)
) STRICT;
CREATE INDEX unsent_forms_by_age ON unsent_forms (kept_at);

-- +goose Down
DROP TABLE unsent_forms;
DROP TABLE form_receipts;
DELETE FROM settings WHERE name = 'form_secret';
