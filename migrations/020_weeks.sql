-- +goose Up

-- The problem that a week features. A week has several rows only if its first problem was removed meanwhile.
CREATE TABLE featured_holes (
    id      INTEGER PRIMARY KEY,
    -- When the week starts.
    week    INTEGER NOT NULL,
    problem TEXT    NOT NULL,
    -- It is the one that the week shows.
    shown   INTEGER NOT NULL DEFAULT 0,
    players INTEGER NOT NULL DEFAULT 0,
    UNIQUE (problem, week)
) STRICT;
CREATE INDEX featured_holes_by_week ON featured_holes (week, id);

-- A summary: each player's best solution of the week, or the earliest of their best.
CREATE TABLE week_entries (
    user_id     INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    hole_id     INTEGER NOT NULL REFERENCES featured_holes (id),
    golf        INTEGER NOT NULL,
    solution_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, hole_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX week_entries_by_golf ON week_entries (hole_id, golf, solution_id);

-- How many entries have each score, so that a rank is a short sum. Entries are never updated, only replaced.
CREATE TABLE week_scores (
    hole_id INTEGER NOT NULL,
    golf    INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (hole_id, golf)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER week_entries_count AFTER INSERT ON week_entries BEGIN
    INSERT INTO week_scores VALUES (NEW.hole_id, NEW.golf, 1) ON CONFLICT DO UPDATE SET players = players + 1;
    UPDATE featured_holes SET players = players + 1 WHERE id = NEW.hole_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER week_entries_uncount AFTER DELETE ON week_entries BEGIN
    UPDATE week_scores SET players = players - 1 WHERE hole_id = OLD.hole_id AND golf = OLD.golf;
    DELETE FROM week_scores WHERE hole_id = OLD.hole_id AND golf = OLD.golf AND players = 0;
    UPDATE featured_holes SET players = players - 1 WHERE id = OLD.hole_id;
END;
-- +goose StatementEnd

-- +goose Down
DROP TABLE week_entries;
DROP TABLE week_scores;
DROP TABLE featured_holes;
