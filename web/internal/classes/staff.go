package classes

import (
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

const staffLinks = "/classes/staff/"

func (a area) registerStaff(all, class handlerkit.Router) {
	change := a.Limited(a.Limits.Click)
	all.GET("/staff/:code", a.unscoped(a.showStaffInvitation))
	all.POST("/staff/:code", a.unscoped(a.joinStaff), change)

	class.GET("/staff", a.open(classes.Review, a.showStaff))
	class.POST("/staff/leave", a.open(classes.Resign, a.leaveStaff), change)
	class.POST("/staff/:member/role", a.open(classes.Manage, a.setRole), change)
	class.POST("/staff/:member/remove", a.open(classes.Manage, a.removeStaff), change)
	class.POST("/staff/:member/owner", a.open(classes.HandOver, a.handOver), change)
	class.POST("/invitations", a.open(classes.Manage, a.invite), change)
	class.POST("/invitations/:invitation/revoke", a.open(classes.Manage, a.revokeInvitation), change)
	class.POST("/archive", a.open(classes.Own, a.archive), change)
	class.POST("/restore", a.open(classes.Own, a.restore), change)
}

func (a area) showStaff(r request) error {
	staff, invitations, err := r.class.Staff(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Staff(r.Scope, staff, invitations, a.AbsoluteURL(r.Context, staffLinks)))
}

func (a area) invite(r request) error {
	_, err := r.class.Invite(r.ctx, classroom.Role(r.FormValue("role")))
	return a.finish(r, err, a.showStaff, r.ClassURL("/staff"), "The invitation is ready. Send its link to that one person.")
}

func (a area) revokeInvitation(r request) error {
	id, err := handlerkit.ID(r.Context, "invitation")
	if err != nil {
		return err
	}
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Revoke this invitation?", Button: "Revoke it", Consequence: "Its link stops working, for good.",
		})
	}
	return a.redirect(r, r.class.RevokeInvitation(r.ctx, id), r.ClassURL("/staff"), "The invitation is revoked.")
}

func (a area) showStaffInvitation(r request) error {
	invitation, class, err := a.Classes.StaffInvitation(r.ctx, r.user, handlerkit.Param(r.Context, "code"))
	if err != nil {
		return err
	}
	if class.Teaches {
		return a.RedirectWithNote(r.Context, classpage.ClassURL(class.ID)+"/staff", "You are on the staff already. The invitation still works for someone else.")
	}
	return a.render(r, classpage.JoinStaff(class, invitation, r.Request().URL.Path, r.Refused))
}

func (a area) joinStaff(r request) error {
	id, err := a.Classes.JoinStaff(r.ctx, r.user, handlerkit.Param(r.Context, "code"))
	return a.finish(r, err, a.showStaffInvitation, classpage.ClassURL(id), "You have joined the staff.")
}

// member returns the member of the staff that the address names.
func (r request) member() (m classroom.StaffMember, err error) {
	id, err := handlerkit.ID(r.Context, "member")
	if err != nil {
		return m, err
	}
	staff, _, err := r.class.Staff(r.ctx)
	if err != nil {
		return m, err
	}
	if i := slices.IndexFunc(staff, func(m classroom.StaffMember) bool { return m.ID == id }); i >= 0 {
		return staff[i], nil
	}
	return m, model.ErrNotFound
}

func (a area) setRole(r request) error {
	m, err := r.member()
	if err != nil {
		return err
	}
	return a.redirect(r, r.class.SetRole(r.ctx, m.ID, classroom.Role(r.FormValue("role"))), r.ClassURL("/staff"), "Their role is changed.")
}

func (a area) removeStaff(r request) error {
	m, err := r.member()
	if err != nil {
		return err
	}
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Take " + m.Name + " off the staff?", Button: "Remove them",
			Consequence: "They can no longer open the class, and need a new invitation to come back. The marks that they gave stay.",
		})
	}
	if m.ID == r.user.ID {
		return a.leaveStaff(r)
	}
	return a.redirect(r, r.class.RemoveStaff(r.ctx, m.ID), r.ClassURL("/staff"), "They are no longer on the staff.")
}

func (a area) leaveStaff(r request) error {
	return a.redirect(r, r.class.LeaveStaff(r.ctx), "/classes", "You have left the staff.")
}

func (a area) handOver(r request) error {
	m, err := r.member()
	if err != nil {
		return err
	}
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Hand the class over to " + m.Name + "?", Button: "Hand it over",
			Consequence: "They become its owner, and you a co-teacher. Only they can then archive it, delete it or hand it back.",
		})
	}
	return a.redirect(r, r.class.HandOver(r.ctx, m.ID), r.ClassURL("/staff"), "The class is handed over, and you are a co-teacher.")
}

func (a area) archive(r request) error {
	return a.redirect(r, r.class.SetArchived(r.ctx, true), r.ClassURL(""), "")
}

func (a area) restore(r request) error {
	return a.redirect(r, r.class.SetArchived(r.ctx, false), r.ClassURL(""), "The class is restored.")
}
