// Package mailer hands plain-text mail to an SMTP server.
package mailer

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/wneessen/go-mail"
)

const (
	defaultTimeout = 30 * time.Second
	// firstPermanentCode is where SMTP's replies turn from "try later" to "never".
	firstPermanentCode = 500
)

var (
	// ErrRefused means that the server will never take this message.
	ErrRefused = errors.New("the mail was refused")
	// ErrUnreachable means that the server would have taken no other message either.
	ErrUnreachable = errors.New("the mail server cannot be used")
)

// Security is how the connection is encrypted.
type Security string

// The choices of Security. StartTLS never falls back to plain text.
const (
	StartTLS    Security = "starttls"
	ImplicitTLS Security = "implicit"
	NoTLS       Security = "none"
)

// Server says how to reach an SMTP server.
type Server struct {
	// Addr is a host and port.
	Addr     string
	Security Security
	// User is empty if the server needs no login.
	User, Password string
	// From is the sender's address, with or without a name.
	From string
	// Authorities are the system's if nil.
	Authorities *x509.CertPool
	// Timeout bounds the sending of one message. It is 30 seconds if 0.
	Timeout time.Duration
}

// Send delivers a message. An error that is not ErrRefused is worth another try.
func (s Server) Send(ctx context.Context, m Message) error {
	msg, err := m.encode(s.From)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrRefused, err)
	}
	s.Timeout = cmp.Or(s.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	client, err := s.client(ctx)
	if err == nil {
		err = client.DialAndSendWithContext(ctx, msg)
	}
	failure, began := errors.AsType[*mail.SendError](err)
	switch {
	case err == nil || msg.IsDelivered():
		return nil
	case !began || failure.Reason == mail.ErrConnCheck || failure.Reason == mail.ErrSMTPMailFrom:
		return fmt.Errorf("%w: %w", ErrUnreachable, err)
	case failure.ErrorCode() >= firstPermanentCode:
		return fmt.Errorf("%w: %w", ErrRefused, err)
	}
	return err
}

// client's connection is closed when ctx ends. The library would not stop for ctx once it has connected.
func (s Server) client(ctx context.Context) (*mail.Client, error) {
	host, _, err := net.SplitHostPort(s.Addr)
	if err != nil {
		return nil, err
	}
	encryption := &tls.Config{ServerName: host, RootCAs: s.Authorities}
	dial := func(context.Context, string, string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", s.Addr)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { conn.Close() })
		if s.Security == ImplicitTLS {
			return tls.Client(conn, encryption), nil
		}
		return conn, nil
	}
	options := []mail.Option{mail.WithDialContextFunc(dial), mail.WithTimeout(s.Timeout), mail.WithTLSConfig(encryption)}
	if s.Security == ImplicitTLS || s.Security == NoTLS {
		options = append(options, mail.WithTLSPolicy(mail.NoTLS))
	}
	if s.User != "" {
		options = append(options, mail.WithUsername(s.User), mail.WithPassword(s.Password),
			mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin))
	}
	return mail.NewClient(host, options...)
}
