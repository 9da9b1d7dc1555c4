-- Times are Unix milliseconds.

-- +goose Up
-- An e-mail address that a user has shown to be theirs. One that is not yet verified is never here.
CREATE TABLE addresses (
    user_id     INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    address     TEXT    NOT NULL,
    -- The address as model.AddressKey gives it.
    address_key TEXT    NOT NULL UNIQUE,
    verified_at INTEGER NOT NULL
) STRICT;

-- +goose Down
DROP TABLE addresses;
