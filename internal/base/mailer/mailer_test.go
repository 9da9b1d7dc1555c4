package mailer_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/testing/mailtest"
)

var hello = mailer.Message{To: "ada@example.edu", Subject: "Hello", Body: "Hello"}

func TestEachSecurityDelivers(t *testing.T) {
	for _, security := range []mailer.Security{mailer.StartTLS, mailer.ImplicitTLS, mailer.NoTLS} {
		server := mailtest.Start(t, security)
		if err := server.Config().Server.Send(t.Context(), hello); err != nil || len(server.Take()) != 1 {
			t.Errorf("%s: %v", security, err)
		}
	}
}

func TestAWrongSetUpIsNeverTheMessagesFault(t *testing.T) {
	secure, plain := mailtest.Start(t, mailer.StartTLS), mailtest.Start(t, mailer.NoTLS)
	for name, change := range map[string]func(*mailer.Server){
		"a wrong password":       func(s *mailer.Server) { s.Password = "guess" },
		"no login":               func(s *mailer.Server) { s.User = "" },
		"an unknown certificate": func(s *mailer.Server) { s.Authorities = nil },
		"no STARTTLS on offer":   func(s *mailer.Server) { s.Addr = plain.Config().Server.Addr },
	} {
		server := secure.Config().Server
		change(&server)
		if err := server.Send(t.Context(), hello); !errors.Is(err, mailer.ErrUnreachable) {
			t.Errorf("with %s: %v", name, err)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	server := mailtest.Start(t, mailer.NoTLS)
	for subject, want := range map[string]string{
		"One\r\nBcc: eve@example.org\r\n\r\nTwo": "One Bcc: eve@example.org Two",
		"=?utf-8?q?other?=":                      "= ?utf-8?q?other?=",
		"“Größe”\x00\u2028日本":                    "“Größe” 日本",
	} {
		const body = "First\r\n.\r\nRCPT TO:<eve@example.org>\r\né=41\r\n"
		if err := server.Config().Server.Send(t.Context(), mailer.Message{To: hello.To, Subject: subject, Body: body}); err != nil {
			t.Fatal(err)
		}
		if got := server.Next(); got.Subject != want || got.Body != body || strings.Join(got.To, ",") != hello.To || got.Header.Get("Bcc") != "" {
			t.Errorf("%q arrives as %+v", subject, got)
		}
	}
}
