package classes

import (
	"net/url"
	"path"
	"strings"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

const joinLinks = "/classes/join/"

func (a area) joinLink(r request) string {
	return a.AbsoluteURL(r.Context, joinLinks+r.Class.JoinCode)
}

// enterCode takes a typed code, or a whole link, to its page.
func (a area) enterCode(r request) error {
	code := path.Base("/" + strings.TrimSpace(r.QueryParam("code")))
	if strings.Trim(code, "/.") == "" {
		return a.Redirect(r.Context, "/classes", "")
	}
	return a.Redirect(r.Context, joinLinks+url.PathEscape(code), "")
}

func (a area) showJoin(r request) error {
	class, member, err := a.Classes.Invitation(r.ctx, r.user, handlerkit.Param(r.Context, "code"))
	if err != nil {
		return err
	}
	if member {
		return a.Redirect(r.Context, classpage.ClassURL(class.ID), "You are in this class already.")
	}
	return a.render(r, classpage.Join(class, r.Request().URL.Path, r.Refused))
}

func (a area) join(r request) error {
	id, err := a.Classes.Join(r.ctx, r.user, handlerkit.Param(r.Context, "code"))
	return a.finish(r, err, a.showJoin, classpage.ClassURL(id), "You have joined the class.")
}

func (a area) leave(r request) error {
	return a.redirect(r, r.class.Leave(r.ctx), "/classes", "You have left the class.")
}

func (a area) showStudents(r request) error {
	people, err := r.class.People(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.People(r.Scope, people, a.joinLink(r)))
}

func (a area) resetLink(r request) error {
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Reset the class's link?", Button: "Reset the link",
			Consequence: "The link that you have handed out stops working, for good. Those who have joined stay in the class.",
		})
	}
	return a.redirect(r, r.class.ResetJoinCode(r.ctx), r.ClassURL("/students"), "Here is the new link. The old one no longer works.")
}

func (a area) removeStudent(r request) error {
	return a.redirect(r, r.class.Remove(r.ctx, r.student), r.ClassURL("/students"), "The student is removed.")
}

func (a area) readmit(r request) error {
	return a.redirect(r, r.class.Readmit(r.ctx, r.student), r.ClassURL("/students"), "They can join again by the link.")
}
