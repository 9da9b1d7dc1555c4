// Package mailtest runs a real SMTP server on loopback, and keeps the mail that it is sent.
package mailtest

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http/httptest"
	netmail "net/mail"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/site/mail"
)

const (
	user, password = "fore", "open sesame"
	// patience is generous, so that a loaded machine fails no test.
	patience = time.Minute
)

// Behaviour is how the server treats whoever connects.
type Behaviour int32

// The behaviours.
const (
	Work Behaviour = iota
	// Refuse turns every recipient down for good, and Fail turns every message down for now.
	Refuse
	Fail
	// Hang never answers a greeting, and Down drops the connection.
	Hang
	Down
)

// A Message is one that has arrived, with its subject and body decoded.
type Message struct {
	To            []string
	Header        netmail.Header
	Subject, Body string
}

// Link returns the first link in the body whose path starts with prefix, or "".
func (m Message) Link(prefix string) string {
	return regexp.MustCompile(`https?://[^/\s]+` + regexp.QuoteMeta(prefix) + `\S*`).FindString(m.Body)
}

// Server is a running server, which asks for a login.
type Server struct {
	t         testing.TB
	access    mailer.Server
	behaviour atomic.Int32
	arrived   chan Message
	// Connections counts those who have greeted it.
	Connections atomic.Int32
}

// Start runs a server until the test ends.
func Start(t testing.TB, security mailer.Security) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{t: t, arrived: make(chan Message, 1000), access: mailer.Server{
		Addr: listener.Addr().String(), Security: security, User: user, Password: password, From: "Fore <fore@example.edu>",
	}}
	server := smtp.NewServer(smtp.BackendFunc(s.greet))
	server.AllowInsecureAuth, server.ErrorLog = security == mailer.NoTLS, log.New(io.Discard, "", 0)
	if security != mailer.NoTLS {
		server.TLSConfig, s.access.Authorities = certificate()
	}
	if security == mailer.ImplicitTLS {
		listener = tls.NewListener(listener, server.TLSConfig)
	}
	go func() { _ = server.Serve(listener) }() // It ends with Close.
	t.Cleanup(func() {
		server.Close()
		listener.Close()
	})
	return s
}

// certificate borrows the one that httptest has for 127.0.0.1.
func certificate() (*tls.Config, *x509.CertPool) {
	https := httptest.NewTLSServer(nil)
	defer https.Close()
	pool := x509.NewCertPool()
	pool.AddCert(https.Certificate())
	return &tls.Config{Certificates: https.TLS.Certificates}, pool
}

// Config is for the Mail field of app.Config or web.Config.
func (s *Server) Config() mail.Config {
	return mail.Config{Server: s.access, InboxDelay: 5 * time.Minute, InboxInterval: time.Hour}
}

// Behave changes the server's behaviour.
func (s *Server) Behave(b Behaviour) { s.behaviour.Store(int32(b)) }

func (s *Server) does(b Behaviour) bool { return s.behaviour.Load() == int32(b) }

// Next waits for a message, and takes it.
func (s *Server) Next() Message {
	s.t.Helper()
	select {
	case m := <-s.arrived:
		return m
	case <-time.After(patience):
		s.t.Fatal("no mail has arrived")
		return Message{}
	}
}

// Take takes the messages that have arrived, without waiting.
func (s *Server) Take() (messages []Message) {
	for len(s.arrived) > 0 {
		messages = append(messages, <-s.arrived)
	}
	return messages
}
