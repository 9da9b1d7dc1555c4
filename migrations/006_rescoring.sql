-- +goose Up
-- The job is owed even though the problem's version has not changed.
ALTER TABLE jobs ADD COLUMN forced INTEGER NOT NULL DEFAULT 0;

-- Golf and require have new rules, so every passing solution is judged again. Priority 3 is rejudging.
INSERT INTO jobs (submission_id, problem, priority, forced)
SELECT id, problem, 3, 1 FROM solutions
WHERE passing AND (problem IN (SELECT slug FROM problems WHERE ranked) OR problem IN (SELECT slug FROM class_problems))
ON CONFLICT DO UPDATE SET forced = 1, priority = min(priority, 3);

-- +goose Down
ALTER TABLE jobs DROP COLUMN forced;
