package api

import (
	"io"
	"net/http"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) peopleRoutes(class handlerkit.Router) {
	change := h.Limited(h.Limits.Click)
	class.GET("/staff", h.inClass(classes.Review, staff))
	class.GET("/students", h.inClass(classes.Review, people))
	class.DELETE("/students/:student", h.inClass(classes.Manage, removeStudent), change)
	class.POST("/students/:student/readmit", h.inClass(classes.Manage, readmit), change)
	class.PUT("/students/:student/match", h.inClass(classes.Manage, match), change)
	class.DELETE("/students/:student/match", h.inClass(classes.Manage, unmatch), change)
	class.POST("/roster", h.inClass(classes.Manage, mergeRoster), change)
	h.AllowUploads(class, http.MethodPost, "/roster", h.inClass(classes.Manage, func(classRequest) error { return nil }))
	class.DELETE("/roster/:entry", h.inClass(classes.Manage, deleteRosterEntry), change)
}

func staff(r classRequest) error {
	all, _, err := r.class.Staff(r.ctx)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.Staff{Staff: each(all, func(m classroom.StaffMember) apiv1.StaffMember {
		return apiv1.StaffMember{ID: m.ID, Name: m.Name, Role: m.Role}
	})})
}

func people(r classRequest) error {
	p, err := r.class.People(r.ctx)
	if err != nil {
		return err
	}
	toMember := func(s classroom.Student) apiv1.Member {
		return apiv1.Member{Student: toStudent(s), JoinedAt: s.JoinedAt, MatchedBy: string(p.Matches[s.ID])}
	}
	return r.JSON(http.StatusOK, apiv1.People{
		Enrolled: each(p.Enrolled, toMember), Left: each(p.Left, toMember), Removed: each(p.Removed, toMember),
		Waiting: each(p.Waiting, func(e roster.Entry) apiv1.RosterEntry {
			entry := toRosterEntry(e)
			entry.Code = e.PrintedCode()
			return entry
		}),
	})
}

func toRosterEntry(e roster.Entry) apiv1.RosterEntry {
	return apiv1.RosterEntry{ID: e.ID, RealName: e.Name, Number: e.Number, Address: e.Address}
}

func mergeRoster(r classRequest) error {
	drop, err := handlerkit.Choice(r.Context, "drop", "false", "true")
	if err != nil {
		return err
	}
	dryRun, err := handlerkit.Choice(r.Context, "dry_run", "false", "true")
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(r.Request().Body, roster.MaxBytes+1))
	if err != nil {
		return handlerkit.BodyError(err)
	}
	merged, err := r.class.MergeRoster(r.ctx, data, drop == "true", dryRun == "true")
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.RosterChange{
		Added: each(merged.Added, toRosterEntry), Changed: each(merged.Changed, toRosterEntry), Unchanged: merged.Unchanged,
		Kept: each(merged.Kept, toRosterEntry), Dropped: each(merged.Dropped, toRosterEntry), Notes: orEmpty(merged.Notes),
	})
}

func deleteRosterEntry(r classRequest) error {
	return done(r.Context, r.class.DeleteRosterEntry(r.ctx, r.ids["entry"]))
}

func match(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.Match](r.Context)
	if err != nil {
		return err
	} else if sent.Entry == nil {
		return handlerkit.Missing("entry")
	}
	return done(r.Context, r.class.Match(r.ctx, r.ids["student"], *sent.Entry))
}

func unmatch(r classRequest) error { return done(r.Context, r.class.Unmatch(r.ctx, r.ids["student"])) }

func removeStudent(r classRequest) error {
	return done(r.Context, r.class.Remove(r.ctx, r.ids["student"]))
}

func readmit(r classRequest) error { return done(r.Context, r.class.Readmit(r.ctx, r.ids["student"])) }
