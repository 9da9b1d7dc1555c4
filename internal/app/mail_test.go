package app_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/app"
	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/testing/apptest"
	"github.com/fore-judge/fore/internal/testing/mailtest"
)

func TestMailIsSentInTheBackgroundAndHoldsUpNoShutdown(t *testing.T) {
	t.Parallel()
	smtp := mailtest.Start(t, mailer.StartTLS)
	server := apptest.Start(t, func(config *app.Config) {
		config.Mail = smtp.Config()
		config.Mail.Server.Timeout = time.Hour
	})
	signUp := func(name string) {
		form := url.Values{"name": {name}, "password": {"long enough"}, "address": {name + "@example.edu"}, "csrf": {"x"}}
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/signup", strings.NewReader(form.Encode()))
		request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Cookie": {"fore_csrf=x"}}
		answer, err := http.DefaultTransport.RoundTrip(request)
		if err != nil || answer.StatusCode != http.StatusSeeOther {
			t.Fatalf("signing up: %v, %v", answer, err)
		}
		answer.Body.Close()
	}
	signUp("ada")
	if link := smtp.Next().Link("/verify/"); !strings.HasPrefix(link, server.URL) {
		t.Errorf("the link is %q", link)
	}
	smtp.Behave(mailtest.Hang)
	greeted := smtp.Connections.Load()
	signUp("bo")
	for smtp.Connections.Load() == greeted {
		time.Sleep(10 * time.Millisecond)
	}
	signUp("cy")
	apptest.Stop(server)
}
