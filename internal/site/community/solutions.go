package community

import (
	"context"

	"github.com/fore-judge/fore/store"
)

// Solution is a solution with the length of its thread.
type Solution struct {
	store.Solution
	Comments int
}

// Selection says which solutions to list, and in what order.
type Selection struct {
	Order store.SolutionOrder
	// Followed keeps those by people whom the user follows.
	Followed bool
	// Like, if not 0, lists that solution's whole group in place of one from each.
	Like int64
}

// Solutions lists one solution from each group that differs only in names and layout.
func (c *Clubhouse) Solutions(ctx context.Context, which Selection, page Page) (List[Solution], error) {
	found, err := c.store.Solutions(ctx, store.SolutionQuery{
		Problem: c.Problem.Slug, ViewerID: c.user.ID,
		Order: which.Order, Followed: which.Followed, Like: which.Like,
		Offset: page.Offset(), Limit: page.Size,
	})
	if err != nil {
		return List[Solution]{}, err
	}
	solutions, err := c.withComments(ctx, found.Solutions)
	return List[Solution]{Items: solutions, More: found.More}, err
}

func (c *Clubhouse) withComments(ctx context.Context, solutions []store.Solution) ([]Solution, error) {
	threads := make([]store.Thread, len(solutions))
	for i, solution := range solutions {
		threads[i] = c.SolutionThread(solution).key
	}
	counts, err := c.store.CountComments(ctx, threads...)
	if err != nil {
		return nil, err
	}
	counted := make([]Solution, len(solutions))
	for i, solution := range solutions {
		counted[i] = Solution{solution, counts[i]}
	}
	return counted, nil
}

// Vote gives or takes back the user's one vote for another's solution.
func (c *Clubhouse) Vote(ctx context.Context, solution store.Solution, vote bool) error {
	_, err := c.store.VoteSolution(ctx, c.user.ID, solution.ID, vote)
	return err
}
