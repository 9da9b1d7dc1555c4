// Package client talks to a server's API for the terminal commands, and
// remembers their logins. Its errors are safe to print.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/version"
)

const (
	// timeout allows for a submission that waits its turn on a busy server.
	timeout = 3 * time.Minute
	// maxAnswerBytes is well above any honest answer, a workspace with its images included.
	maxAnswerBytes = 64 << 20
)

// Client calls one server. Without a token it is a guest.
type Client struct {
	Server Server
	Token  string
}

// A file is a body that is sent or received as it is, and not as JSON.
type file []byte

// call sends a JSON body unless it is nil, and decodes the answer into reply unless that is nil.
func (c Client) call(ctx context.Context, method, path string, body, reply any) (http.Header, error) {
	request, err := c.newRequest(ctx, method, path, body)
	if err != nil {
		return nil, err
	}
	web := http.Client{Timeout: timeout, CheckRedirect: c.followMovedProblem}
	response, err := web.Do(request)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	switch into, isFile := reply.(*file); {
	case err != nil:
		return nil, c.unreachable(err)
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, c.refusal(response, data)
	case isFile:
		*into = data
	case reply != nil && json.Unmarshal(data, reply) != nil:
		return nil, c.notAJudge()
	}
	return response.Header, nil
}

// followMovedProblem follows one redirect, and only to read a problem of the same server, so that neither
// a token nor a password can be led to another host.
func (c Client) followMovedProblem(next *http.Request, earlier []*http.Request) error {
	if len(earlier) > 1 || earlier[0].Method != http.MethodGet || !strings.HasPrefix(next.URL.String(), c.Server.URL(apiv1.Prefix+"/problems/")) {
		return http.ErrUseLastResponse
	}
	return nil
}

func (c Client) newRequest(ctx context.Context, method, path string, body any) (*http.Request, error) {
	var content bytes.Buffer
	contentType := "application/json"
	if zip, isFile := body.(file); isFile {
		content, contentType = *bytes.NewBuffer(zip), "application/zip"
	} else if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.Server.URL(apiv1.Prefix+path), &content)
	if err != nil {
		return nil, fmt.Errorf("cannot ask %s: %w", c.Server, err)
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "judge/"+version.String())
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return request, nil
}

func get[T any](ctx context.Context, c Client, path string) (reply T, err error) {
	_, err = c.call(ctx, http.MethodGet, path, nil, &reply)
	return reply, err
}
