package store

import (
	"context"
	"errors"
)

// ErrNameTaken means that another account has the same NameKey.
var ErrNameTaken = errors.New("the name is taken")

// NewUser is what it takes to create an account.
type NewUser struct {
	Name string
	// NameKey is equal for names that count as the same.
	NameKey      string
	PasswordHash string
	Moderator    bool
}

// userColumns are what scanUser reads, from the users table under the alias u.
const userColumns = `u.id, u.name, u.moderator, u.suspended, u.shares_solutions, u.created_at`

func userFields(u *User) []any {
	return []any{&u.ID, &u.Name, &u.Moderator, &u.Suspended, &u.SharesSolutions, storedTime{&u.CreatedAt}}
}

func scanUser(row scanner) (u User, err error) {
	err = row.Scan(userFields(&u)...)
	return u, err
}

func (t *txn) user(id int64) (User, error) {
	return scanUser(t.row(`SELECT `+userColumns+` FROM users u WHERE id = ?`, id))
}

// CreateUser adds an account, or returns ErrNameTaken.
func (s *Store) CreateUser(ctx context.Context, n NewUser) (User, error) {
	return update(ctx, s, func(t *txn) (User, error) { return t.createUser(n) })
}

func (t *txn) createUser(n NewUser) (User, error) {
	id, err := t.insert(`INSERT INTO users (name, name_key, password_hash, moderator, created_at) VALUES (?, ?, ?, ?, ?)`,
		n.Name, n.NameKey, n.PasswordHash, n.Moderator, t.millis())
	if isDuplicate(err) {
		return User{}, ErrNameTaken
	} else if err != nil {
		return User{}, err
	}
	return t.user(id)
}

// User returns the account with the given ID.
func (s *Store) User(ctx context.Context, id int64) (User, error) {
	return view(ctx, s, func(t *txn) (User, error) { return t.user(id) })
}

// UserByNameKey returns the account that was created with the given NameKey.
func (s *Store) UserByNameKey(ctx context.Context, key string) (User, error) {
	return view(ctx, s, func(t *txn) (User, error) {
		return scanUser(t.row(`SELECT `+userColumns+` FROM users u WHERE name_key = ?`, key))
	})
}

// SetModerator makes a user a moderator, or an ordinary user again. It cancels their
// reset link, with which the moderator who issued it could take over another's account.
func (s *Store) SetModerator(ctx context.Context, userID int64, moderator bool) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.change(`UPDATE users SET moderator = ? WHERE id = ?`, moderator, userID); err != nil {
			return err
		}
		return t.exec(`DELETE FROM password_resets WHERE user_id = ?`, userID)
	})
}

// SuspendedUsers lists the suspended accounts by name.
func (s *Store) SuspendedUsers(ctx context.Context) ([]User, error) {
	return view(ctx, s, func(t *txn) ([]User, error) {
		return list(t, scanUser, `SELECT `+userColumns+` FROM users u WHERE suspended ORDER BY name_key`)
	})
}
