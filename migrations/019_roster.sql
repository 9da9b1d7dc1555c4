-- +goose Up

-- Who should be in a class. An entry goes with the account that it is matched to.
CREATE TABLE roster_entries (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    name         TEXT    NOT NULL,
    -- The end of the name, if it is known to be the family name.
    family       TEXT    NOT NULL,
    sort_key     TEXT    NOT NULL,
    number       TEXT    NOT NULL,
    address      TEXT    NOT NULL,
    -- The address as model.AddressKey gives it.
    address_key  TEXT    NOT NULL,
    code         TEXT    NOT NULL UNIQUE,
    user_id      INTEGER REFERENCES users (id) ON DELETE CASCADE,
    matched_by   TEXT    CHECK (matched_by IN ('address', 'code', 'teacher')),
    -- The account that a teacher last unmatched, which its address must not match again.
    unmatched_id INTEGER REFERENCES users (id) ON DELETE SET NULL,
    UNIQUE (user_id, class_id),
    CHECK ((user_id IS NULL) = (matched_by IS NULL))
) STRICT;
CREATE INDEX roster_entries_by_class ON roster_entries (class_id, address_key);
CREATE INDEX roster_entries_by_unmatched ON roster_entries (unmatched_id) WHERE unmatched_id NOT NULL;

-- +goose Down
DROP TABLE roster_entries;
