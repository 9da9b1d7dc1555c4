package community_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

var firstPage = model.Page{Number: 1, Size: 10}

// solver returns a new user's forum and solution.
func solver(t *testing.T, s *webtest.Site, service *community.Service, user *model.User, golf int) (*community.Forum, model.Solution) {
	t.Helper()
	forum, solution, err := service.OpenForumOf(t.Context(), user, s.Accept(user, webtest.Slug, golf), 0)
	webtest.Want(t, "opening the forum", err, "")
	return forum, solution
}

func TestVotesAndRatings(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	service, bob := s.Direct().Community, s.Account("bob", false)
	forum, own := solver(t, s, service, s.Account("ada", false), 30)
	_, _, err := service.OpenForumOf(ctx, bob, own.ID, 0)
	webtest.Want(t, "reading before solving", err, fault.Forbidden)
	bobs, _ := solver(t, s, service, bob, 40)

	webtest.Want(t, "voting for oneself", forum.Vote(ctx, own, true), fault.Forbidden)
	webtest.Want(t, "voting", bobs.Vote(ctx, own, true), "")
	webtest.Want(t, "voting again", bobs.Vote(ctx, own, true), "")
	if list, err := bobs.Solutions(ctx, community.Selection{}, firstPage); err != nil || len(list.Items) != 2 || list.Items[0].Votes != 1 {
		t.Errorf("got %+v, %v", list, err)
	}
	webtest.Want(t, "withdrawing another's", webtest.Err(service.Withdraw(ctx, model.Withdrawal{UserID: bob.ID, SolutionID: own.ID, Withdrawn: true})), fault.NotFound)
	webtest.Want(t, "following oneself", webtest.Err(service.Follow(ctx, bob, "BOB", true)), fault.Forbidden)

	for _, bad := range []model.RatingChange{{}, {Quality: new(6)}, {Difficulty: new(spec.Difficulty("fiendish"))}} {
		webtest.Want(t, "a bad rating", forum.Rate(ctx, bad), fault.Invalid)
	}
	webtest.Want(t, "rating", forum.Rate(ctx, model.RatingChange{Difficulty: new(spec.Difficulty(" Hard "))}), "")
	if r, err := forum.Ratings(ctx); err != nil || r.Own.Difficulty != spec.Hard || r.Difficulty() != "" {
		t.Errorf("one vote, which is no quorum, gives %+v, %v", r, err)
	}
}

func TestOnlyModeratorsModerate(t *testing.T) {
	s, ctx := webtest.New(t), t.Context()
	service, ada, moderator := s.Direct().Community, s.Account("ada", false), s.Account("moderator", true)
	forum, _ := solver(t, s, service, ada, 30)
	moderators, _ := solver(t, s, service, moderator, 40)
	webtest.Want(t, "an empty comment", webtest.Err(forum.Discussion().Add(ctx, " \r\n")), fault.Invalid)
	comment, err := forum.Discussion().Add(ctx, "rude")
	webtest.Want(t, "commenting", err, "")
	webtest.Want(t, "deleting another's", service.DeleteComment(ctx, moderator.ID, comment.ID), fault.NotFound)

	for user, code := range map[*model.User]fault.Code{nil: fault.Unauthorized, ada: fault.Forbidden, moderator: ""} {
		webtest.Want(t, "hiding", webtest.Err(service.HideComment(ctx, user, comment.ID, true)), code)
		webtest.Want(t, "recent comments", webtest.Err(service.RecentComments(ctx, user, firstPage)), code)
		webtest.Want(t, "disagreements", webtest.Err(service.Disagreements(ctx, user, firstPage)), code)
		webtest.Want(t, "suspended users", webtest.Err(service.SuspendedUsers(ctx, user)), code)
		webtest.Want(t, "lifting a suspension", webtest.Err(service.Suspend(ctx, user, "ada", false)), code)
		_, _, err := service.ResetPath(ctx, user, "ada")
		webtest.Want(t, "a reset link", err, code)
	}
	webtest.Want(t, "suspending a moderator", webtest.Err(service.Suspend(ctx, moderator, "moderator", true)), fault.Forbidden)
	for reader, want := range map[*community.Forum]string{forum: "", moderators: "rude"} {
		if list, err := reader.Discussion().Comments(ctx, firstPage); err != nil || list.Items[0].Body != want {
			t.Errorf("got %+v, %v, want the text %q", list, err, want)
		}
	}
}
