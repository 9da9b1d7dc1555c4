-- +goose Up

-- NULL unless the class is archived.
ALTER TABLE classes ADD COLUMN archived_at INTEGER;

-- A class's staff, apart from its owner, who is classes.teacher_id.
CREATE TABLE class_staff (
    class_id  INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role      TEXT    NOT NULL CHECK (role IN ('teacher', 'assistant')),
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_staff_by_user ON class_staff (user_id);

-- All of the staff, the owner too.
CREATE VIEW staff_roles AS
    SELECT id AS class_id, teacher_id AS user_id, 'owner' AS role FROM classes
    UNION ALL SELECT class_id, user_id, role FROM class_staff;

-- A link that makes one person a member of the staff.
CREATE TABLE staff_invitations (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    inviter_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role       TEXT    NOT NULL CHECK (role IN ('teacher', 'assistant')),
    code       TEXT    NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX staff_invitations_by_class ON staff_invitations (class_id);
CREATE INDEX staff_invitations_by_inviter ON staff_invitations (inviter_id);

-- +goose Down
DROP TABLE staff_invitations;
DROP VIEW staff_roles;
DROP TABLE class_staff;
ALTER TABLE classes DROP COLUMN archived_at;
