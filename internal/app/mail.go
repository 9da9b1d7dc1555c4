package app

import (
	"context"
	"sync"

	"github.com/fore-judge/fore/internal/site/mail"
)

// sendMail works through the outbox in the background until the server closes.
func (s *Server) sendMail(service *mail.Service) {
	if !service.Enabled() {
		return
	}
	var running sync.WaitGroup
	ctx, stop := context.WithCancel(context.Background())
	running.Go(func() { service.Run(ctx) })
	s.onClose(func() {
		stop()
		running.Wait()
	})
}
