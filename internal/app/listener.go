package app

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	readHeaderTimeout = 10 * time.Second
	readTimeout       = 30 * time.Second
	// writeTimeout outlasts the longest wait for a verdict or for the check of a proposal.
	writeTimeout   = 6 * time.Minute
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 64 << 10
)

// A listener is an HTTP server whose port is bound before its handler exists.
type listener struct {
	socket net.Listener
	server *http.Server
	failed chan error

	mu sync.Mutex
	// silent are connections that have yet to send anything, as browsers open in advance.
	silent map[net.Conn]bool
}

func listen(addr string, log *slog.Logger) (*listener, error) {
	if addr == "" {
		// The network would take it to mean every interface.
		return nil, errors.New("the address to listen on is empty; give one such as 127.0.0.1:8080")
	}
	socket, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, err
	}
	l := &listener{socket: socket, failed: make(chan error, 1), silent: map[net.Conn]bool{}}
	l.server = &http.Server{
		ReadHeaderTimeout: readHeaderTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ConnState:         l.noteState,
	}
	l.server.RegisterOnShutdown(l.dropSilent)
	return l, nil
}

// url is an address that a browser on this machine can open.
func (l *listener) url() string {
	addr := l.socket.Addr().String()
	if host, port, err := net.SplitHostPort(addr); err == nil && net.ParseIP(host).IsUnspecified() {
		addr = net.JoinHostPort("localhost", port)
	}
	return "http://" + addr
}

func (l *listener) serve(handler http.Handler) {
	l.server.Handler = handler
	go func() {
		if err := l.server.Serve(l.socket); !errors.Is(err, http.ErrServerClosed) {
			l.failed <- err
		}
	}()
}

// drain stops listening and waits for requests to finish, or for ctx to end.
func (l *listener) drain(ctx context.Context) { _ = l.server.Shutdown(ctx) }

func (l *listener) close() {
	l.server.Close()
	l.socket.Close()
}

func (l *listener) noteState(conn net.Conn, state http.ConnState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if state == http.StateNew {
		l.silent[conn] = true
	} else {
		delete(l.silent, conn)
	}
}

// dropSilent saves the five seconds for which net/http would wait for them.
func (l *listener) dropSilent() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for conn := range l.silent {
		conn.Close()
	}
}
