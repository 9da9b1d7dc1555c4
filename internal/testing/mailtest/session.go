package mailtest

import (
	"io"
	"mime"
	"mime/quotedprintable"
	netmail "net/mail"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

type session struct {
	server   *Server
	loggedIn bool
	to       []string
}

func (s *Server) greet(conn *smtp.Conn) (smtp.Session, error) {
	s.Connections.Add(1)
	if s.does(Hang) {
		_, _ = io.Copy(io.Discard, conn.Conn()) // until the caller gives up
	}
	if s.does(Hang) || s.does(Down) {
		conn.Conn().Close()
	}
	return &session{server: s}, nil
}

func (*session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, name, secret string) error {
		if s.loggedIn = name == user && secret == password; !s.loggedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.loggedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if s.server.does(Refuse) {
		return &smtp.SMTPError{Code: 550, Message: "No such mailbox"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	if s.server.does(Fail) {
		return &smtp.SMTPError{Code: 451, Message: "Try later"}
	}
	message, err := netmail.ReadMessage(r)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	if err != nil {
		return err
	}
	subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	if err == nil {
		s.server.arrived <- Message{To: s.to, Header: message.Header, Subject: subject, Body: string(body)}
	}
	return err
}

func (s *session) Reset()      { s.to = nil }
func (*session) Logout() error { return nil }
