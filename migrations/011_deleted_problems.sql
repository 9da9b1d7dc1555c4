-- +goose Up

-- Nobody can open or close a draft for a class's problem that has gone, by itself or with its class or teacher.
-- A solver's own tests are in a box that is named after the problem's first slug.
CREATE INDEX drafts_by_box ON drafts (box) WHERE box NOT NULL;

-- +goose StatementBegin
CREATE TRIGGER class_problems_take_their_drafts AFTER DELETE ON class_problems BEGIN
    DELETE FROM drafts WHERE problem = OLD.slug;
    DELETE FROM drafts WHERE box = 'tests/' || ifnull((SELECT first_slug FROM problems WHERE slug = OLD.slug), OLD.slug);
END;
-- +goose StatementEnd

-- +goose Down
DROP TRIGGER class_problems_take_their_drafts;
DROP INDEX drafts_by_box;
