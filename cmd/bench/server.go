package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/subprocess"
	"github.com/fore-judge/fore/internal/model"
)

// server is a real judge serve on loopback, with one user's token.
type server struct {
	cmd                  *exec.Cmd
	url, token           string
	database, metricsURL string
	// query follows the address of Run and Submit.
	query  string
	client http.Client
}

// startFresh serves an empty database, once both engines are ready.
func (b *bench) startFresh(ctx context.Context, name string, flags ...string) (*server, error) {
	database := filepath.Join(b.folder, name+".db")
	add := exec.CommandContext(ctx, b.judge, "user", "add", "bench", "--password-stdin", "--db", database)
	add.Stdin = strings.NewReader("only for measuring\n")
	if _, err := output(add); err != nil {
		return nil, err
	}
	if _, err := output(exec.CommandContext(ctx, b.judge, "doctor")); err != nil {
		return nil, err
	}
	return b.start(ctx, database, "bench", flags...)
}

func (b *bench) start(ctx context.Context, database, user string, flags ...string) (*server, error) {
	token, err := output(exec.CommandContext(ctx, b.judge, "user", "token", user, "--db", database))
	if err != nil {
		return nil, err
	}
	s, err := b.launch(ctx, database, "/healthz", flags...)
	if err == nil {
		s.token = token
	}
	return s, err
}

// launch starts a server for a guest, and returns as soon as it has answered for a page.
func (b *bench) launch(ctx context.Context, database, page string, flags ...string) (_ *server, err error) {
	var addresses [2]string
	var free [2]net.Listener
	for i := range free {
		if free[i], err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return nil, err
		}
		addresses[i] = free[i].Addr().String()
	}
	if err := errors.Join(free[0].Close(), free[1].Close()); err != nil {
		return nil, err
	}
	s := &server{url: "http://" + addresses[0], metricsURL: "http://" + addresses[1] + "/metrics", database: database}
	if b.quick {
		s.query = "?quick=true"
	}
	s.client.Transport = &http.Transport{MaxIdleConnsPerHost: clients()}
	s.cmd = exec.Command(b.judge, "serve", "--addr", addresses[0], "--metrics-addr", addresses[1], "--db", database, "--rate-limit", "0")
	s.cmd.Args = append(s.cmd.Args, flags...)
	log := &subprocess.Capture{Limit: 4 << 10}
	s.cmd.Stderr = log
	if err := subprocess.Start(s.cmd); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if _, err = s.request(ctx, http.MethodGet, page, nil); err == nil {
			return s, nil
		}
	}
	s.stop()
	return nil, fmt.Errorf("the server did not start: %w: %s", err, log)
}

func (s *server) stop() {
	if s.cmd.Process.Signal(os.Interrupt) == nil {
		_ = s.cmd.Wait() // The measuring is over, however it ends.
	}
}

func (s *server) request(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if s.token != "" {
		request.Header.Set("Authorization", "Bearer "+s.token)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK || response.Request.URL.RequestURI() != path {
		return nil, fmt.Errorf("%s gave %s at %s: %.200s", path, response.Status, response.Request.URL, answer)
	}
	return answer, err
}

// judge posts a solution to "run" or "submit", and fails unless it is accepted.
func (s *server) judge(ctx context.Context, action, solution string) error {
	return s.judgeOn(ctx, "has-two-pair", action, solution)
}

// send posts a fresh solution, and fails unless it gets the variant's verdict.
func (s *server) send(ctx context.Context, action string, v variant) error {
	return s.expect(ctx, "has-two-pair", action, v.fresh(), v.verdict)
}

func (s *server) judgeOn(ctx context.Context, slug, action, solution string) error {
	return s.expect(ctx, slug, action, solution, model.Accepted)
}

func (s *server) expect(ctx context.Context, slug, action, solution string, want model.Verdict) error {
	body, err := json.Marshal(map[string]string{"code": solution})
	if err != nil {
		return err
	}
	answer, err := s.request(ctx, http.MethodPost, "/api/v1/problems/"+slug+"/"+action+s.query, body)
	if err != nil {
		return err
	}
	var result struct{ Verdict model.Verdict }
	if err := json.Unmarshal(answer, &result); err != nil || result.Verdict != want {
		return fmt.Errorf("%s gave %.300s, want %s", action, answer, want)
	}
	return nil
}
