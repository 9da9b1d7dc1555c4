package store

import (
	"context"
	"errors"
	"testing"
)

func TestErrorsNameTheirOperation(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	_, user := c.User(ctx, 99)
	_, assignment := c.Assignment(ctx, c.class, 99)
	_, taken := c.CreateUser(ctx, NewUser{Name: "twin", NameKey: "twin"})
	c.ok(taken)
	_, taken = c.CreateUser(ctx, NewUser{Name: "twin", NameKey: "twin"})
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	_, cutShort := c.CommentsBy(cancelled, 1)
	for operation, test := range map[string]struct{ err, cause error }{
		"User":        {user, ErrNotFound},
		"Assignment":  {assignment, ErrNotFound},
		"CreateUser":  {taken, ErrNameTaken},
		"CommentsBy":  {cutShort, context.Canceled},
		"RenameClass": {c.RenameClass(ctx, 99, "x"), ErrNotFound},
	} {
		if want := "store." + operation + ": " + test.cause.Error(); !errors.Is(test.err, test.cause) || test.err.Error() != want {
			t.Errorf("got %v, want %s", test.err, want)
		}
	}
}
