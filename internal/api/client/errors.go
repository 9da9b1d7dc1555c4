package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/terminal"
)

// Refusal is a server's answer that is not a success.
type Refusal struct {
	Status int
	// RetryAfter is how long the server asks for before another try, or 0.
	RetryAfter time.Duration

	message string
	body    []byte
}

func (r *Refusal) Error() string { return r.message }

// Refused reports whether err is a Refusal with the given status.
func Refused(err error, status int) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Status == status
}

func (c Client) refusal(response *http.Response, body []byte) error {
	var failure apiv1.Failure
	_ = json.Unmarshal(body, &failure) // a proxy's page is no JSON, and leaves the message empty
	message := fmt.Sprintf("%.500s", terminal.Line(failure.Error.Message))
	status := response.StatusCode
	switch {
	case status < http.StatusBadRequest:
		message = fmt.Sprintf("%s redirects to %.200q, which was not followed. If that is the server's new address, log in there",
			c.Server, response.Header.Get("Location"))
	case status == http.StatusUnauthorized && c.Token != "":
		message = fmt.Sprintf("%s does not accept your token: it may have been revoked. Run: judge login %[1]s", c.Server)
	case status == http.StatusTooManyRequests && !strings.Contains(message, "again in"):
		message = fmt.Sprintf("too many requests to %s.%s", c.Server, retryAdvice(response))
	case message == "" && status >= http.StatusInternalServerError:
		message = fmt.Sprintf("%s is not working (HTTP %d).%s", c.Server, status, retryAdvice(response))
	case message == "":
		message = fmt.Sprintf("%v (HTTP %d)", c.notAJudge(), status)
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")) // 0 if there is none
	return &Refusal{Status: status, RetryAfter: time.Duration(seconds) * time.Second, message: message, body: body}
}

func retryAdvice(response *http.Response) string {
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil && seconds > 0 {
		return fmt.Sprintf(" Try again in %ds.", seconds)
	}
	return " Try again later."
}

func (c Client) notAJudge() error {
	return fmt.Errorf("%s does not answer like a Fore server: check the address", c.Server)
}

func (c Client) unreachable(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		if wrapped.Timeout() {
			return fmt.Errorf("%s did not answer in time", c.Server)
		}
		err = wrapped.Err
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted")
	case errors.Is(err, syscall.ECONNREFUSED):
		return fmt.Errorf("cannot reach %s: the connection was refused. Is the server running? To use another, run: judge login URL", c.Server)
	}
	return fmt.Errorf("cannot reach %s: %s", c.Server, terminal.Line(err.Error()))
}
