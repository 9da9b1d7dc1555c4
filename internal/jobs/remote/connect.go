package remote

import (
	"errors"
	"io"
	"net"
	"sync/atomic"

	"github.com/nats-io/nats.go"
)

// connect returns a connection that keeps trying if NATS is not there yet. A NATS that is
// there and refuses, as for a password or a certificate, is an error.
func (c Config) connect(shown string, options []nats.Option, connected func()) (*nats.Conn, error) {
	conn, err := nats.Connect(c.URL, options...)
	if !isAway(err) {
		return conn, err
	}
	c.Log.Warn("waiting for NATS", "at", shown, "error", err)
	var lastRefusal atomic.Value
	return nats.Connect(c.URL, append(options,
		nats.RetryOnFailedConnect(true),
		nats.ConnectHandler(func(*nats.Conn) {
			c.Log.Info("connected to NATS")
			connected()
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil && !isAway(err) && lastRefusal.Swap(err.Error()) != err.Error() {
				c.Log.Error("cannot connect to NATS", "at", shown, "error", err)
			}
		}),
	)...)
}

func isAway(err error) bool {
	// The other side's complaint about TLS is an OpError too.
	failed, ok := errors.AsType[*net.OpError](err)
	return ok && failed.Op != "remote error" || errors.Is(err, nats.ErrNoServers) || errors.Is(err, io.EOF)
}
