// Package natstest runs real NATS servers on loopback for a test. Only tests
// import it, which keeps the server out of the judge's binary.
package natstest

import (
	"net"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// A Server is NATS with JetStream.
type Server struct {
	t       testing.TB
	options *server.Options
	running *server.Server
}

// Start runs a server, with options as changed by adjust, until the test ends.
func Start(t testing.TB, adjust ...func(*server.Options)) *Server {
	t.Helper()
	s := &Server{t: t, options: &server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoLog: true, NoSigs: true,
	}}
	for _, f := range adjust {
		f(s.options)
	}
	s.Resume()
	s.options.Port = s.running.Addr().(*net.TCPAddr).Port
	t.Cleanup(s.Stop)
	return s
}

// URL is the address for clients, without credentials.
func (s *Server) URL() string { return s.running.ClientURL() }

// Restart stops the server and starts another on its port.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.Resume()
}

// Resume starts a server that has been stopped, on the same port.
func (s *Server) Resume() {
	s.t.Helper()
	var err error
	if s.running, err = server.NewServer(s.options.Clone()); err != nil {
		s.t.Fatal(err)
	}
	s.running.Start()
	if !s.running.ReadyForConnections(time.Minute) {
		s.t.Fatal("NATS did not start")
	}
}

// Stop ends the server.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}
