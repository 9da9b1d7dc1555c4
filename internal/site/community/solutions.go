package community

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/store"
)

// Solution is a solution with the length of its thread.
type Solution struct {
	model.Solution
	Comments int
}

// Selection says which solutions to list, and in what order.
type Selection struct {
	Order model.SolutionOrder
	// Followed keeps those by people whom the user follows.
	Followed bool
	// Like, if not 0, lists that solution's whole group in place of one from each.
	Like int64
}

// Solutions lists one solution from each group that differs only in names and layout.
func (f *Forum) Solutions(ctx context.Context, which Selection, page model.Page) (model.List[Solution], error) {
	found, err := f.service.store.Solutions(ctx, store.SolutionQuery{
		Problem: f.Problem.Slug, ViewerID: f.user.ID,
		Order: which.Order, Followed: which.Followed, Like: which.Like,
		Offset: page.Offset(), Limit: page.Size,
	})
	if err != nil {
		return model.List[Solution]{}, access.Explain(err)
	}
	solutions, err := f.withComments(ctx, found.Solutions)
	return model.List[Solution]{Items: solutions, More: found.More}, err
}

func (f *Forum) withComments(ctx context.Context, solutions []model.Solution) ([]Solution, error) {
	threads := make([]model.Thread, len(solutions))
	for i, solution := range solutions {
		threads[i] = f.SolutionThread(solution).key
	}
	counts, err := f.service.store.CountComments(ctx, threads...)
	if err != nil {
		return nil, err
	}
	counted := make([]Solution, len(solutions))
	for i, solution := range solutions {
		counted[i] = Solution{solution, counts[i]}
	}
	return counted, nil
}

// Vote gives or takes back the user's one vote for another's solution. It fails with Forbidden for
// their own.
func (f *Forum) Vote(ctx context.Context, solution model.Solution, vote bool) error {
	_, err := f.service.store.VoteSolution(ctx, f.user.ID, solution.ID, vote)
	return access.Explain(err)
}

// OwnSolutions lists the user's best solutions, then the latest that they withdrew or that now fail.
func (f *Forum) OwnSolutions(ctx context.Context) ([]model.Solution, error) {
	return f.service.store.OwnSolutions(ctx, f.user.ID, f.Problem.Slug)
}

// Histogram returns the spread of solvers' best scores, lowest first.
func (f *Forum) Histogram(ctx context.Context, metric model.Metric) ([]model.ScoreCount, error) {
	return f.service.store.Histogram(ctx, f.Problem.Slug, metric)
}

// Successors returns, for each of these solutions that is the user's own, those of theirs that others
// would be shown in its place if it were withdrawn.
func (f *Forum) Successors(ctx context.Context, solutions ...model.Solution) (map[int64][]model.Solution, error) {
	var own []int64
	for _, solution := range solutions {
		if solution.UserID == f.user.ID && solution.Listed {
			own = append(own, solution.ID)
		}
	}
	if len(own) == 0 {
		return nil, nil
	}
	return f.service.store.Successors(ctx, f.user.ID, f.Problem.Slug, own...)
}

// Withdraw hides a solution for its author and gives up its scores, or restores it, with those of theirs
// that differ only in names and layout. It returns its Successors. Anyone else's is not found.
func (s *Service) Withdraw(ctx context.Context, w model.Withdrawal) ([]model.Solution, error) {
	return s.store.Withdraw(ctx, w)
}
