package store

import (
	"errors"
	"testing"
	"time"
)

func TestPromotionCancelsAResetLink(t *testing.T) {
	c, ctx := newContest(t, 2), t.Context()
	c.ok(c.CreatePasswordReset(ctx, 1, []byte("promoted"), time.Hour))
	c.ok(c.CreatePasswordReset(ctx, 2, []byte("other"), time.Hour))
	c.ok(c.SetModerator(ctx, 1, true))
	if _, err := c.PasswordResetUser(ctx, []byte("promoted")); !errors.Is(err, ErrNotFound) {
		t.Errorf("the new moderator's link: %v", err)
	}
	_, err := c.PasswordResetUser(ctx, []byte("other"))
	c.ok(err)
}
