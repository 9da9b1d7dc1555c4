package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// addUsers makes accounts, and returns the server as each of them sees it.
func (s *server) addUsers(ctx context.Context, count int) ([]*server, error) {
	db, err := store.Open(ctx, s.database, store.Options{NoSync: true})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	users := make([]*server, count)
	for i := range users {
		name := fmt.Sprint("student", i)
		user, err := db.CreateUser(ctx, store.NewUser{Name: name, NameKey: name})
		if err != nil {
			return nil, err
		}
		token, err := account.New(db).IssueToken(ctx, user.ID, "bench")
		if err != nil {
			return nil, err
		}
		own := *s
		own.token, own.client = token.Secret, http.Client{Transport: &http.Transport{}}
		users[i] = &own
	}
	return users, nil
}
