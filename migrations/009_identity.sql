-- +goose Up
-- A row of problems is a problem's identity, and its slug only its present address. When that changes,
-- so does every column named problem, in whatever table. See store/problem_moves.go.

-- What names it for good: the slug that it began with, and a suffix if an earlier problem began with
-- that too. NULL stands for its present slug.
ALTER TABLE problems ADD COLUMN first_slug TEXT;
CREATE UNIQUE INDEX problems_by_first_slug ON problems (first_slug) WHERE first_slug IS NOT NULL;
-- The proposal that it came from. That may be deleted, but its id is never used again.
ALTER TABLE problems ADD COLUMN proposal_id INTEGER;
CREATE UNIQUE INDEX problems_by_proposal ON problems (proposal_id) WHERE proposal_id IS NOT NULL;
-- Its author keeps the points that they were given before authors earned none.
ALTER TABLE problems ADD COLUMN author_scores INTEGER NOT NULL DEFAULT 0;
-- What its file is recognised by, and the slugs that this says it has had, as JSON.
ALTER TABLE problems ADD COLUMN traits TEXT NOT NULL DEFAULT '{}';
ALTER TABLE problems ADD COLUMN formerly TEXT NOT NULL DEFAULT '[]';

-- Addresses that redirect.
CREATE TABLE former_slugs (
    slug    TEXT PRIMARY KEY,
    problem TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The revision of a proposal that was last approved. The author works on the one in proposals.
CREATE TABLE publications (
    proposal_id  INTEGER PRIMARY KEY REFERENCES proposals (id) ON DELETE CASCADE,
    revision     INTEGER NOT NULL,
    slug         TEXT    NOT NULL,
    title        TEXT    NOT NULL,
    -- False once a moderator has taken it down.
    live         INTEGER NOT NULL,
    -- When the first revision was approved.
    published_at INTEGER NOT NULL,
    yaml         TEXT    NOT NULL
) STRICT;
CREATE UNIQUE INDEX publications_live ON publications (slug) WHERE live;

CREATE TABLE published_files (
    proposal_id INTEGER NOT NULL REFERENCES publications (proposal_id) ON DELETE CASCADE,
    name        TEXT    NOT NULL,
    data        BLOB    NOT NULL,
    UNIQUE (proposal_id, name)
) STRICT;

-- A problem that is not served came from a proposal only if a moderator has returned that one.
UPDATE problems SET proposal_id = (
    SELECT id FROM proposals WHERE slug = problems.slug
        AND (status = 'approved' OR reason <> '' AND NOT problems.ranked AND problems.added_at IS NOT NULL)
    ORDER BY status <> 'approved', id LIMIT 1);

UPDATE problems SET author_scores = 1 WHERE EXISTS (
    SELECT 1 FROM proposals p JOIN solves v ON v.problem = problems.slug AND v.user_id = p.author_id
    WHERE p.id = problems.proposal_id AND v.solved_at IS NOT NULL);

-- Only a proposal that was live can have outlived its author.
INSERT INTO publications (proposal_id, revision, slug, title, live, published_at, yaml)
SELECT id, revision, slug, title, status = 'approved', updated_at, yaml FROM proposals
WHERE status = 'approved' OR status = 'returned' AND (author_id IS NULL OR id IN (SELECT proposal_id FROM problems));

INSERT INTO published_files (proposal_id, name, data)
SELECT proposal_id, name, data FROM problem_files WHERE proposal_id IN (SELECT proposal_id FROM publications);

-- A form tells by the revision whether it is stale, so none may be empty.
UPDATE class_problems SET revision = hex(randomblob(13)) WHERE revision = '';

-- A solution that has comments is listed. Judging it again, at priority 3, sees to that.
INSERT INTO jobs (submission_id, problem, priority, forced)
SELECT id, problem, 3, 1 FROM solutions
WHERE passing AND NOT withdrawn AND NOT kept AND id IN (SELECT solution_id FROM comments)
ON CONFLICT DO UPDATE SET forced = 1, priority = min(priority, 3);

-- +goose Down
DROP TABLE published_files;
DROP TABLE publications;
DROP TABLE former_slugs;
DROP INDEX problems_by_proposal;
DROP INDEX problems_by_first_slug;
ALTER TABLE problems DROP COLUMN formerly;
ALTER TABLE problems DROP COLUMN traits;
ALTER TABLE problems DROP COLUMN author_scores;
ALTER TABLE problems DROP COLUMN proposal_id;
ALTER TABLE problems DROP COLUMN first_slug;
