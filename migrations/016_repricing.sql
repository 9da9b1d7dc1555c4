-- +goose Up

-- While a problem's solves are being repriced in steps, the last user whom the pass has reached. Otherwise NULL.
ALTER TABLE problems ADD COLUMN repriced_through INTEGER;
-- The terms changed during the pass, so another must follow.
ALTER TABLE problems ADD COLUMN reprice_again INTEGER NOT NULL DEFAULT 0;
CREATE INDEX problems_being_repriced ON problems (slug) WHERE repriced_through IS NOT NULL;

-- +goose Down
DROP INDEX problems_being_repriced;
ALTER TABLE problems DROP COLUMN reprice_again;
ALTER TABLE problems DROP COLUMN repriced_through;
