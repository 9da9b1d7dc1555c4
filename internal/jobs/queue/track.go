package queue

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Track tells the store which problems are public. Their solutions are rejudged if their tests changed.
func (q *Queue) Track(ctx context.Context, public []*spec.Problem) error {
	listings := make([]model.Listing, len(public))
	for i, p := range public {
		listings[i] = model.Listing{
			ProblemInfo: problemInfo(p), ProposalID: p.ProposalID, Formerly: p.Formerly,
			Traits: model.Traits{Title: trait(p.Title), Statement: trait(p.Statement), Signature: trait(p.Signature)},
		}
	}
	defer q.changed.fire()
	return q.store.SyncListings(ctx, listings)
}

// TrackPrivate is Track for one problem that does not count for the leaderboards.
func (q *Queue) TrackPrivate(ctx context.Context, p *spec.Problem) error {
	defer q.changed.fire()
	return q.store.SyncPrivateProblem(ctx, problemInfo(p))
}

func problemInfo(p *spec.Problem) model.ProblemInfo {
	return model.ProblemInfo{Slug: p.Slug, Version: p.Version, Difficulty: string(p.Difficulty)}
}

// trait hashes a text apart from its layout. An empty one gives none.
func trait(text string) string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
