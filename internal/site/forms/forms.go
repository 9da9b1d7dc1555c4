// Package forms holds the rules that every form obeys: it has its effect once, it acts only for the
// user to whom it was shown, and it is kept if it arrives after that user's login has ended.
//
// A browser is known by a secret of its own, which outlives its logins.
package forms

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

// Service is for the code that serves pages, which has identified the browser and its user.
type Service struct {
	store  *store.Store
	secret atomic.Pointer[string]
}

// New returns a service over db.
func New(db *store.Store) *Service { return &Service{store: db} }

// Token returns what the forms of a page must send back: the browser's secret and, unless userID is
// 0, the server's signed word that the page was that user's.
func (s *Service) Token(ctx context.Context, browser string, userID int64) (string, error) {
	if userID == 0 {
		return browser, nil
	}
	secret := s.secret.Load()
	if secret == nil {
		stored, err := s.store.FormSecret(ctx)
		if err != nil {
			return "", err
		}
		secret = &stored
		s.secret.Store(secret)
	}
	claim := browser + "." + strconv.FormatInt(userID, 10)
	return claim + "." + base64.RawURLEncoding.EncodeToString(keyedHash(*secret, claim)), nil
}

// An Origin is whose page a token came from.
type Origin struct {
	Browser string
	// UserID is 0 for a guest's page, and for a program that sends the browser's secret alone.
	UserID int64
}

// OriginOf reads a token. One without a valid signature names no user.
func (s *Service) OriginOf(ctx context.Context, token string) (Origin, error) {
	browser, rest, _ := strings.Cut(token, ".")
	id, _, _ := strings.Cut(rest, ".")
	userID, _ := strconv.ParseInt(id, 10, 64) // what is no number matches no signature
	signed, err := s.Token(ctx, browser, userID)
	if err != nil || !hmac.Equal([]byte(signed), []byte(token)) {
		return Origin{Browser: token}, err
	}
	return Origin{browser, userID}, nil
}

// Owner returns the user whose page it was, or nil if they have deleted their account.
func (s *Service) Owner(ctx context.Context, origin Origin) (*model.User, error) {
	user, err := s.store.User(ctx, origin.UserID)
	if errors.Is(err, model.ErrNotFound) {
		return nil, nil
	}
	return &user, err
}

// keyedHash hashes a list of texts, such that no other list gives the same input.
func keyedHash(key string, texts ...string) []byte {
	hash := hmac.New(sha256.New, []byte(key))
	for _, text := range texts {
		hash.Write([]byte(strconv.Itoa(len(text)) + ":" + text))
	}
	return hash.Sum(nil)
}
