package web_test

import (
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/testing/mailtest"
	"github.com/fore-judge/fore/internal/testing/webtest"
	"github.com/fore-judge/fore/web"
)

func TestMailOutlastsAServerThatFailsOrHangs(t *testing.T) {
	t.Parallel()
	for name, behaviour := range map[string]mailtest.Behaviour{"fails": mailtest.Fail, "hangs": mailtest.Hang, "is down": mailtest.Down} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			timeout := time.Second
			s := newMailSite(t, func(config *web.Config) {
				if behaviour == mailtest.Hang {
					config.Mail.Server.Timeout = timeout
				}
			})
			s.smtp.Behave(behaviour)
			ada, bo := s.User("ada"), s.verifiedUser("bo")
			ada.Post("/users/bo/follow").Is(303)
			ada.Follow(propose(ada, "ada@example.edu")).Says("about to be sent")
			s.Guest().Post("/forgot", "address", "bo@example.edu").Is(200).Says("If the mail server is down")
			if s.smtp.Connections.Load() != 0 {
				t.Error("a request has waited for the mail server")
			}
			s.deliver(10*time.Minute, 0)
			for _, user := range []*webtest.Client{ada, bo} {
				user.Get("/settings").Says("Yours is kept, and will be sent")
			}

			s.smtp.Behave(mailtest.Work)
			timeout = 0
			restarted := mailSite{s.Copy(t), s.smtp, t}
			restarted.deliver(0, 0)
			ada = ada.At(restarted.Site)
			for _, m := range restarted.deliver(time.Minute, 3) {
				if m.To[0] == "ada@example.edu" {
					ada.Post(restarted.linkIn(m, "/verify/")).Is(303)
				}
			}
			exportOf(ada).Says(`"address": "ada@example.edu"`)
			restarted.deliver(2*time.Hour, 0)
		})
	}
}

func TestTriesAtAMailGrowRarerAndEnd(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	s.smtp.Behave(mailtest.Fail)
	ada := s.User("ada")
	propose(ada, "ada@example.edu").Is(303)
	for range 30 {
		s.deliver(10*time.Second, 0)
	}
	if tries := s.smtp.Connections.Load(); tries != 5 {
		t.Errorf("%d tries in five minutes", tries)
	}
	s.deliver(5*24*time.Hour, 0)
	s.smtp.Behave(mailtest.Work)
	s.deliver(time.Hour, 0)
	ada.Send(ada.Get("/settings").Says("was not sent").Form("Send a new link")).Is(303)
	s.deliver(0, 1)
}

func TestARefusedMailIsExplainedAndNotTriedAgain(t *testing.T) {
	t.Parallel()
	s := newMailSite(t)
	s.smtp.Behave(mailtest.Refuse)
	ada, bo := s.User("ada"), s.verifiedUser("bo")
	ada.Post("/users/bo/follow").Is(303)
	propose(ada, "misspelt@example.edu").Is(303)
	s.deliver(10*time.Minute, 0)
	s.smtp.Behave(mailtest.Work)
	s.deliver(2*time.Hour, 0)
	ada.Get("/settings").Says("refused mail to this address", "misspelt@example.edu")
	bo.Get("/settings").Says("refused mail to this address")
	bo.Get("/inbox?show=unread").Says("ada started following you")
}
