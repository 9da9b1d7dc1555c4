package main

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/store"
)

const (
	pageLoads          = 200
	submissionsPerUser = 10
)

// The solutions are those of the most popular problem.
var pagePaths = []string{
	"/", "/leaderboard", "/leaderboard?board=solved", "/leaderboard?board=golf", "/leaderboard?page=100",
	"/problems/has-two-pair/solutions", "/problems/has-two-pair/solutions?sort=votes",
}

// pages loads each page from two servers in turn, as a user who has solved everything.
func (b *bench) pages(ctx context.Context) error {
	var servers [2]*server
	sizes := [2]int{b.users / 10, b.users}
	for i, users := range sizes {
		database := filepath.Join(b.folder, fmt.Sprintf("sample%d.db", users))
		err := populate(ctx, database, users)
		if err == nil {
			servers[i], err = b.start(ctx, database, model.SampleUserName(1))
		}
		if err != nil {
			return err
		}
		defer servers[i].stop()
	}
	heading := []string{"Page", fmt.Sprint(sizes[0], " users"), fmt.Sprint(sizes[1], " users"), "Ratio"}
	cell := func(t timings) string { return fmt.Sprintf("%.1f, %.1f", t.median(), t.percentile(95)) }
	for _, path := range pagePaths {
		var loads [2]timings
		for n := range 2 * pageLoads {
			err := loads[n%2].time(func() error {
				_, err := servers[n%2].request(ctx, http.MethodGet, path, nil)
				return err
			})
			if err != nil {
				return err
			}
		}
		b.row(heading, "`"+path+"`", cell(loads[0]), cell(loads[1]), fmt.Sprintf("%.2f", loads[1].median()/loads[0].median()))
	}
	return nil
}

func populate(ctx context.Context, database string, users int) error {
	builtIn, err := catalog.Open(ctx, kinds.Format(), catalog.Options{})
	if err != nil {
		return err
	}
	sample := model.Sample{Users: users, Submissions: submissionsPerUser * users, Seed: 1}
	for _, p := range builtIn.All() {
		place := len(sample.Problems)
		if p.Slug == "has-two-pair" {
			place = 0
		}
		sample.Problems = slices.Insert(sample.Problems, place, store.ProblemInfo{Slug: p.Slug, Version: p.Version, Difficulty: string(p.Difficulty)})
	}
	return populateWith(ctx, database, sample)
}

func populateWith(ctx context.Context, database string, sample model.Sample) error {
	db, err := store.Open(ctx, database, store.Options{NoSync: true})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Populate(ctx, sample) //nolint:staticcheck // deprecated for all but benchmarks
}
