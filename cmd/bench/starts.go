package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
)

// startTimes are those of one binary's starts of one sort. All count from the moment it is launched.
type startTimes struct {
	page, processor, run timings
	problems             int
}

// starts times a first start, on an empty database, and a later one.
func (b *bench) starts(ctx context.Context) error {
	binaries, sorts := b.binaries(), []string{"First start", "Later start"}
	times := make([][2]startTimes, len(binaries))
	for _, binary := range binaries {
		// It prepares the native engine, which would otherwise be done beside the first rounds alone.
		if _, err := output(exec.CommandContext(ctx, binary, "doctor")); err != nil {
			return err
		}
	}
	for turn := range b.rounds * len(binaries) {
		i, side := turn%len(binaries), *b
		side.judge = binaries[i]
		for sort := range sorts {
			if err := side.timeStart(ctx, filepath.Join(b.folder, fmt.Sprint("start", turn, ".db")), &times[i][sort]); err != nil {
				return err
			}
		}
	}
	for sort, name := range sorts {
		for i, side := range []string{"", ", on the second binary"}[:len(binaries)] {
			t := times[i][sort]
			b.row([]string{"Measure", "Problems", "Home page", "Processor time", "First Run"}, name+side, fmt.Sprint(t.problems),
				milliseconds(t.page.median()), milliseconds(t.processor.median()), milliseconds(t.run.median()))
			b.detail("%s%s: home page %v, processor %v, first Run %v", name, side, t.page, t.processor, t.run)
		}
	}
	return nil
}

func (b *bench) timeStart(ctx context.Context, database string, t *startTimes) error {
	began := time.Now()
	s, err := b.launch(ctx, database, "/")
	if err != nil {
		return err
	}
	defer s.stop()
	t.page = append(t.page, time.Since(began))
	used, err := s.processorTime()
	if err != nil {
		return err
	}
	if err := s.judge(ctx, "run", freshSolution()); err != nil {
		return err
	}
	t.run, t.processor = append(t.run, time.Since(began)), append(t.processor, used)
	answer, err := s.request(ctx, http.MethodGet, "/api/v1/problems", nil)
	if err != nil {
		return err
	}
	var list apiv1.Problems
	err = json.Unmarshal(answer, &list)
	t.problems = len(list.Problems)
	return err
}

// processorTime is what the server's threads have used so far, without its children.
func (s *server) processorTime() (total time.Duration, err error) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	for _, thread := range threads {
		var used time.Duration
		// A thread may have ended since.
		if stat, err := os.ReadFile(thread); err == nil {
			if _, err := fmt.Sscan(string(stat), &used); err != nil {
				return 0, fmt.Errorf("read %s: %w", thread, err)
			}
		}
		total += used
	}
	if total == 0 {
		return 0, fmt.Errorf("/proc does not give the processor time of process %d", s.cmd.Process.Pid)
	}
	return total, nil
}
