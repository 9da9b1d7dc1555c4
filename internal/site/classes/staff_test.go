package classes_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestAnAssistantChangesNeitherRosterNorStaff(t *testing.T) {
	c, ctx := newCourse(t), t.Context()
	assistant := c.Account("assistant", false)
	code, err := c.class.Invite(ctx, classroom.Assistant)
	webtest.Want(t, "inviting", err, "")
	webtest.Want(t, "accepting", webtest.Err(c.service.JoinStaff(ctx, assistant, code)), "")
	webtest.Want(t, "saving a roster", c.class.SaveRoster(ctx, "Ada King,,,", false), "")
	class, err := c.service.Open(ctx, assistant, c.class.Info.ID, classes.Review)
	if err != nil {
		t.Fatal(err)
	}
	people, err := class.People(ctx)
	if err != nil || len(people.Waiting) != 1 || people.Waiting[0].Code != "" {
		t.Fatalf("an assistant gets %+v, %v, and should get the entry without its code", people.Waiting, err)
	}
	entry := people.Waiting[0].ID
	_, _, preview := class.PreviewRoster(ctx, []byte("Name\nAda"))
	for name, err := range map[string]error{
		"PreviewRoster":      preview,
		"SaveRoster":         class.SaveRoster(ctx, "Ada,,,", true),
		"DeleteRosterEntry":  class.DeleteRosterEntry(ctx, entry),
		"PersonalCodes":      webtest.Err(class.PersonalCodes(ctx)),
		"ResetPersonalCodes": class.ResetPersonalCodes(ctx),
		"Match":              class.Match(ctx, c.student.ID, entry),
		"Unmatch":            class.Unmatch(ctx, c.student.ID),
		"Invite":             webtest.Err(class.Invite(ctx, classroom.Assistant)),
		"RevokeInvitation":   class.RevokeInvitation(ctx, 1),
		"SetRole":            class.SetRole(ctx, assistant.ID, classroom.CoTeacher),
		"RemoveStaff":        class.RemoveStaff(ctx, assistant.ID),
		"HandOver":           class.HandOver(ctx, assistant.ID),
		"SetArchived":        class.SetArchived(ctx, true),
	} {
		webtest.Want(t, name, err, fault.Forbidden)
	}
}
