-- +goose Up

-- The interpreter's report on a submission that it has rejected, as JSON, while the compiler's is owed.
-- It is no judgement, so nothing that reads verdicts can count it.
ALTER TABLE jobs ADD COLUMN unconfirmed TEXT;
CREATE INDEX jobs_unconfirmed ON jobs (problem) WHERE unconfirmed IS NOT NULL;
