package store

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

// Problem n is solved by user n alone, whichever slugs it and the others have had.
func TestAllThatIsStoredFollowsItsProblem(t *testing.T) {
	const problems = 5
	c, ctx, random := newContest(t, problems), t.Context(), rand.New(rand.NewPCG(3, 0))
	solved, owners := map[int64]bool{}, map[string]int64{}
	for range 60 {
		var listings []model.Listing
		slugs, slugOf := random.Perm(problems+1), map[int64]string{}
		for n := int64(1); n <= problems; n++ {
			if name := fmt.Sprint(n); random.IntN(4) > 0 {
				slugOf[n] = fmt.Sprint("slug", slugs[n])
				listings = append(listings, model.Listing{
					ProblemInfo: ProblemInfo{Slug: slugOf[n], Version: name, Difficulty: "easy"}, ProposalID: n % 2 * n, Traits: model.Traits{Title: name},
				})
			}
		}
		c.ok(c.SyncListings(ctx, listings))
		for _, n := range slices.Sorted(maps.Keys(slugOf)) {
			thread := Thread{Problem: slugOf[n]}
			if !solved[n] {
				solved[n] = true
				c.submit(n, slugOf[n], confirmedReport("f", 20, 10))
				_, err := c.AddComment(ctx, n, thread, "mine")
				c.ok(err)
			}
			first, err := c.FirstSlug(ctx, slugOf[n])
			if c.ok(err); cmp.Or(owners[first], n) != n {
				t.Fatalf("problems %d and %d have the first slug %s", owners[first], n, first)
			}
			if owners[first] = n; len(owners) != len(solved) {
				t.Fatalf("problem %d has changed its first slug: %v", n, owners)
			}
			comments, err := c.Comments(ctx, thread, 0, 10)
			c.ok(err)
			page, err := c.Solutions(ctx, SolutionQuery{Problem: slugOf[n], ViewerID: n, Limit: 10})
			c.ok(err)
			if len(comments) != 1 || comments[0].UserID != n || len(page.Solutions) != 1 || page.Solutions[0].UserID != n {
				t.Fatalf("problem %d at %s has %+v and %+v", n, slugOf[n], comments, page)
			}
		}
		board, err := c.Leaderboard(ctx, SolvedBoard, 0, 0, 10)
		if c.ok(err); board.Total != len(slugOf) {
			t.Fatalf("%v are served, and the board is %+v", slugOf, board)
		}
	}
	c.ok(Check(ctx, c.path))
}

func TestAWriteReachesAProblemThatHasJustMoved(t *testing.T) {
	c, ctx := newContest(t, 1), t.Context()
	waiting, err := c.AddSubmission(ctx, 1, "dice", "code")
	c.ok(err)
	c.ok(c.SyncListings(ctx, []model.Listing{{ProblemInfo: ProblemInfo{Slug: "cubes", Version: "v1"}, Formerly: []string{"dice"}}}))
	c.ok(c.SetJobAside(ctx, waiting, "v1"))
	comment, err := c.AddComment(ctx, 1, Thread{Problem: "dice"}, "late")
	c.ok(err)
	c.ok(c.Rate(ctx, 1, "dice", RatingChange{Quality: new(3)}))
	c.ok(c.SaveDrafts(ctx, 1, model.Draft{ID: "late", Subject: model.CodeSubject("dice"), Revision: 1}))
	drafts, err := c.Drafts(ctx, 1, model.CodeSubject("dice"))
	if c.ok(err); len(drafts) != 1 || drafts[0].Subject != model.CodeSubject("cubes") {
		t.Errorf("the drafts are %+v", drafts)
	}
	rating, err := c.Rating(ctx, 1, "cubes")
	c.ok(err)
	if sub := c.submit(1, "dice", confirmedReport("f", 20, 10)); sub.Problem != "cubes" || comment.Problem != "cubes" || rating.Quality != 3 {
		t.Errorf("got %+v, %+v and %+v", sub, comment, rating)
	}
}
