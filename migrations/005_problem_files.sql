-- +goose Up
-- The files that were uploaded beside a proposal's or a private problem's YAML.
CREATE TABLE problem_files (
    id            INTEGER PRIMARY KEY,
    proposal_id   INTEGER REFERENCES proposals (id) ON DELETE CASCADE,
    class_problem TEXT    REFERENCES class_problems (slug) ON DELETE CASCADE,
    name          TEXT    NOT NULL,
    data          BLOB    NOT NULL,
    UNIQUE (proposal_id, name),
    UNIQUE (class_problem, name),
    CHECK ((proposal_id IS NULL) <> (class_problem IS NULL))
) STRICT;

-- Random, and new at each save, so that a problem that was parsed earlier can be known to be current.
ALTER TABLE class_problems ADD COLUMN revision TEXT NOT NULL DEFAULT '';

-- +goose Down
ALTER TABLE class_problems DROP COLUMN revision;
DROP TABLE problem_files;
