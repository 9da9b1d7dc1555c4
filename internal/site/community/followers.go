package community

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// followersOnProfile is how many a profile names.
const followersOnProfile = 30

// Followers names those who follow a user, newest account first, less any who are suspended. Anyone may ask.
func (s *Service) Followers(ctx context.Context, userID int64, page model.Page) (model.List[string], error) {
	return model.Fetch(page, func(offset, limit int) ([]string, error) { return s.store.Followers(ctx, userID, offset, limit) })
}
