package store

import (
	"errors"
	"testing"
)

func TestAnAddressBelongsToOneAccount(t *testing.T) {
	c, ctx := newContest(t, 2), t.Context()
	c.ok(c.SetVerifiedAddress(ctx, 1, "Ada@Example.edu"))
	if err := c.SetVerifiedAddress(ctx, 2, "ada@example.EDU"); !errors.Is(err, ErrAddressTaken) {
		t.Errorf("the same address in other letters: %v", err)
	}
	if _, err := c.VerifiedAddress(ctx, 2); !errors.Is(err, ErrNotFound) {
		t.Errorf("the refused user's address: %v", err)
	}
	c.ok(c.SetVerifiedAddress(ctx, 1, "New@example.edu"))
	c.ok(c.SetVerifiedAddress(ctx, 2, "ada@example.edu"))
	if got, err := c.VerifiedAddress(ctx, 1); err != nil || got.Address != "New@example.edu" || got.VerifiedAt.IsZero() {
		t.Errorf("the changed address is %+v, %v", got, err)
	}
}
