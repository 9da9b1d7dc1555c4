package main

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

const (
	// ordinaryRounds of ten submissions are timed before the record, and as many after it.
	ordinaryRounds = 15
	// quietTime shows how long the disk alone can make a write wait.
	quietTime = 5 * time.Second
	// The sample's golf scores are all above this.
	sampleGolf = 30
	// betweenWrites is the pause of the user whose writes are timed.
	betweenWrites = 5 * time.Millisecond
)

// Two problems give the first as many solvers as the most popular has on the site that pages fills, from a fifth of the submissions.
var recordProblems = []store.ProblemInfo{{Slug: "popular", Version: "1", Difficulty: "hard"}, {Slug: "other", Version: "1", Difficulty: "easy"}}

// records times other writes while a new record changes the points of all who solved a popular problem.
// It uses the store alone, and waits for the disk as a server does.
func (b *bench) records(ctx context.Context) error {
	path := filepath.Join(b.folder, "records.db")
	if err := populateWith(ctx, path, model.Sample{Users: b.users, Submissions: 2 * b.users, Problems: recordProblems, Seed: 1}); err != nil {
		return err
	}
	db, err := store.Open(ctx, path, store.Options{})
	if err != nil {
		return err
	}
	defer db.Close()
	w := writer{db: db, users: b.users}
	var ordinary, quiet, waits, repricing timings
	timeOrdinary := func() (err error) {
		for i := 0; i < ordinaryRounds && err == nil; i++ {
			err = ordinary.time(func() error { return w.submitTen(ctx) })
		}
		return err
	}
	if err := timeOrdinary(); err != nil {
		return err
	}
	record := func() error { return w.setRecord(ctx, sampleGolf-1) }
	if err := w.timeWrites(ctx, &waits, func() error { return repricing.time(record) }); err != nil {
		return err
	}
	if err := timeOrdinary(); err != nil {
		return err
	}
	if err := w.timeWrites(ctx, &quiet, func() error { time.Sleep(quietTime); return nil }); err != nil {
		return err
	}
	stats, err := db.ProblemStats(ctx)
	b.compare(fmt.Sprintf("The longest of %d writes during a new record at %d users, against ten submissions' writes", len(waits), b.users),
		waits.percentile(100), ordinary.median(), 1)
	b.detail("a write during a new record: %s", waits)
	b.detail("a write at other times: %s, longest %.1f ms", quiet, quiet.percentile(100))
	b.detail("until all %d solvers have their new points: %.1f s", stats[recordProblems[0].Slug].Solvers, repricing[0].Seconds())
	return err
}

type writer struct {
	db               *store.Store
	users, submitted int
}

// submitTen has half of them accepted, as in the sample.
func (w *writer) submitTen(ctx context.Context) (err error) {
	for i := 0; i < 10 && err == nil; i++ {
		err = w.submit(ctx, i%2*2*sampleGolf)
	}
	return err
}

func (w *writer) setRecord(ctx context.Context, golf int) error {
	if err := w.submit(ctx, golf); err != nil {
		return err
	}
	return w.db.AwaitRepricing(ctx)
}

// submit makes all the writes of a submission, which is rejected if it has no golf score.
func (w *writer) submit(ctx context.Context, golf int) error {
	w.submitted++
	sub, err := w.db.AddSubmission(ctx, int64(1+w.submitted*7919%w.users), recordProblems[0].Slug, freshSolution())
	if err != nil {
		return err
	}
	report := model.Report{Version: recordProblems[0].Version, Result: model.Result{Verdict: model.WrongAnswer, Engine: model.Native, Confirmed: true}}
	if golf == 0 {
		_, err = w.db.Record(ctx, sub.ID, model.Judge, report)
		return err
	}
	report.Fingerprint, report.StepsEngine, report.ConfirmationOwed = fmt.Sprint("new", sub.ID), model.Interp, true
	report.Result = model.Result{Verdict: model.Accepted, Engine: model.Interp, Score: &model.Score{Golf: golf, Chars: 200, Steps: 500}}
	if _, err := w.db.Record(ctx, sub.ID, model.Judge, report); err != nil {
		return err
	}
	if err := w.db.StartJob(ctx, sub.ID); err != nil {
		return err
	}
	report.Result.Engine, report.Result.Confirmed, report.StepsEngine, report.ConfirmationOwed = model.Native, true, model.Native, false
	_, err = w.db.Record(ctx, sub.ID, model.Confirm, report)
	return err
}

// timeWrites stores one submission after another for as long as work lasts.
func (w *writer) timeWrites(ctx context.Context, times *timings, work func() error) error {
	working, done := context.WithCancel(ctx)
	var group errgroup.Group
	group.Go(func() error { defer done(); return work() })
	group.Go(func() (err error) {
		for ; err == nil && working.Err() == nil; time.Sleep(betweenWrites) {
			err = times.time(func() error {
				_, err := w.db.AddSubmission(ctx, 1, recordProblems[1].Slug, freshSolution())
				return err
			})
		}
		return err
	})
	return group.Wait()
}
