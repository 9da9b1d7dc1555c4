package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	// A server is idle once this many looks in a row, a glance apart, have found it so.
	idleLooks = 5
	glance    = 4 * time.Millisecond
	// jobsPause is long enough for asking about the jobs not to hold them up.
	jobsPause   = 25 * time.Millisecond
	maxSettling = 5 * time.Minute
)

var owedJobs = regexp.MustCompile(`(?m)^judge_(queue_waiting|queue_running|backlog)\{.*\} [1-9]`)

// awaitIdle keeps what the server does after an answer, such as confirming it, out of the next sample's time.
func (s *server) awaitIdle(ctx context.Context) error {
	for deadline := time.Now().Add(maxSettling); time.Now().Before(deadline); time.Sleep(jobsPause) {
		metrics, err := s.metrics(ctx)
		if err != nil {
			return err
		}
		if !owedJobs.Match(metrics) && s.staysAsleep() {
			return nil
		}
	}
	return errors.New("the server never became idle")
}

func (s *server) metrics(ctx context.Context) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.metricsURL, nil)
	if err != nil {
		return nil, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// staysAsleep finds the work that is no job, such as drawing cases ahead and starting spare processes.
func (s *server) staysAsleep() bool {
	for range idleLooks {
		time.Sleep(glance)
		for _, pid := range s.family() {
			threads, _ := filepath.Glob("/proc/" + pid + "/task/*/stat")
			for _, thread := range threads {
				if stat, _ := os.ReadFile(thread); strings.Contains(string(stat), ") R ") {
					return false
				}
			}
		}
	}
	return true
}

// family lists the server's process and its children.
func (s *server) family() []string {
	pids := []string{strconv.Itoa(s.cmd.Process.Pid)}
	lists, _ := filepath.Glob("/proc/" + pids[0] + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		pids = append(pids, strings.Fields(string(children))...)
	}
	return pids
}
