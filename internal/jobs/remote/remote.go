// Package remote carries jobs from a server to workers on other machines,
// through a NATS JetStream work queue.
//
// A job holds its problem's text, and a worker asks for the problem's files the
// first time that it needs them, so it has no folder and no database of its own.
// The stream lives in NATS's memory, because the server's database is the
// record of what is owed: whenever NATS may have lost anything, the server
// starts a fresh stream and sends again each job that it still waits for.
package remote

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName = "JUDGE_JOBS"
	bucketName = "JUDGE_LARGE"

	jobsSubject    = "judge.jobs"
	cancelSubject  = "judge.cancel"
	filesSubject   = "judge.files"
	workersSubject = "judge.workers"

	// maxDeliveries is how many workers may start a job before it is held to be what kills them.
	maxDeliveries = 3
	// jobDeadline bounds a job from end to end, redeliveries included, less the time for which a worker
	// holds it back. It leaves grade.JobTime room for other waits.
	jobDeadline = 5 * time.Minute
	// apiTimeout bounds one exchange with NATS.
	apiTimeout = 5 * time.Second

	// DefaultHeartbeat is how often a worker shows that it is alive, unless configured.
	DefaultHeartbeat = 2 * time.Second
	// missedBeats without a word make a worker, and its jobs, count as lost.
	missedBeats = 5
)

// Config says how to reach NATS. A server and its workers need the same Version.
type Config struct {
	// URL may list several servers, with commas, and may hold a user and password or a token.
	URL string
	// Credentials is a .creds file. CA, Cert and Key are PEM files. All are optional.
	Credentials, CA, Cert, Key string
	// Version identifies the build of the judge.
	Version string
	// Heartbeat is DefaultHeartbeat if 0.
	Heartbeat time.Duration
	Log       *slog.Logger

	// deadline is jobDeadline if 0.
	deadline time.Duration
}

// A link is a connection to NATS that keeps reconnecting.
type link struct {
	Config
	conn *nats.Conn
	js   jetstream.JetStream
}

func dial(config Config, role string, reconnected func()) (*link, error) {
	if config.Heartbeat <= 0 {
		config.Heartbeat = DefaultHeartbeat
	}
	if config.deadline <= 0 {
		config.deadline = jobDeadline
	}
	if config.Log == nil {
		config.Log = slog.Default()
	}
	shown, err := redact(config.URL)
	if err != nil {
		return nil, err
	}
	if config.Version, err = identify(config.Version); err != nil {
		return nil, fmt.Errorf("identify this build: %w", err)
	}
	conn, err := config.connect(shown, config.options(role, reconnected), reconnected)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS at %s: %w", shown, err)
	}
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(apiTimeout))
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &link{Config: config, conn: conn, js: js}, nil
}

func (c Config) options(role string, reconnected func()) []nats.Option {
	options := []nats.Option{
		nats.Name("judge " + role),
		nats.Timeout(apiTimeout),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(c.Heartbeat / 4),
		// A node that dies without a word is left after three of these, before jobs are refused for lack of workers.
		nats.PingInterval(2 * c.Heartbeat),
		nats.IgnoreAuthErrorAbort(),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { c.Log.Warn("lost NATS; reconnecting", "error", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { c.Log.Error("NATS", "error", err) }),
		nats.ReconnectHandler(func(*nats.Conn) {
			c.Log.Info("reconnected to NATS")
			reconnected()
		}),
	}
	if c.Credentials != "" {
		options = append(options, nats.UserCredentials(c.Credentials))
	}
	if c.CA != "" {
		options = append(options, nats.RootCAs(c.CA))
	}
	if c.Cert != "" || c.Key != "" {
		options = append(options, nats.ClientCert(c.Cert, c.Key))
	}
	return options
}

// redact returns the hosts in a list of URLs. Passwords and tokens stay out of
// every message, even that for a URL which does not parse.
func redact(urls string) (string, error) {
	var hosts []string
	for address := range strings.SplitSeq(urls, ",") {
		if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		u, err := url.Parse(address)
		if err != nil || u.Host == "" {
			return "", errors.New("the NATS URL must look like nats://USER:PASSWORD@HOST:4222, with odd characters in the password percent-encoded")
		}
		hosts = append(hosts, u.Host)
	}
	return strings.Join(hosts, ", "), nil
}

// consumerName differs by version, so that a worker cannot take a job of
// another version in the moment before it is refused.
func (c Config) consumerName() string {
	sum := sha256.Sum256([]byte(c.Version))
	return fmt.Sprintf("workers-%x", sum[:8])
}

// silence is how long a worker may say nothing.
func (c Config) silence() time.Duration { return missedBeats * c.Heartbeat }
