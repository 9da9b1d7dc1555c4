package classes

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// OverrideForm is an override as it was typed.
type OverrideForm struct {
	Points, Reason string
	// Shown is the OverrideFingerprint that the page began with, if that is known.
	Shown string
}

// OverrideFingerprint is what an OverrideForm sends back as Shown. It is given nil for a part that has none.
func OverrideFingerprint(o *classroom.Override) string {
	if o == nil {
		return model.Fingerprint("", "")
	}
	return model.Fingerprint(o.Points.String(), o.Reason)
}

// Override sets a student's points for a part, whatever they have handed in. It needs Grade. It fails
// with Invalid, or with Conflict if the form has not seen what is stored. A draft, another
// assignment's part, or a student who is not enrolled, is not found.
func (a *Assignment) Override(ctx context.Context, studentID, partID int64, form OverrideForm) error {
	return a.reviseOverride(ctx, studentID, partID, form.Shown, func(g classroom.Grade) (_ *classroom.Override, err error) {
		var o classroom.Override
		if g.Override != nil {
			o = *g.Override
		}
		if o.Points, err = classroom.ParseMark(form.Points, g.Part.Points, o.Points); err != nil {
			return nil, err
		}
		o.Reason, err = classroom.Reason.Clean(form.Reason)
		return &o, err
	})
}

// RemoveOverride gives a student what their attempts earn again. It needs Grade, and fails as Override does.
func (a *Assignment) RemoveOverride(ctx context.Context, studentID, partID int64, shown string) error {
	return a.reviseOverride(ctx, studentID, partID, shown, func(classroom.Grade) (*classroom.Override, error) { return nil, nil })
}

func (a *Assignment) reviseOverride(ctx context.Context, studentID, partID int64, shown string, change func(classroom.Grade) (*classroom.Override, error)) error {
	if _, err := a.part(Grade, partID); err != nil {
		return err
	}
	return a.class.store.ReviseOverride(ctx, a.Info.ID, partID, studentID, func(g classroom.Grade) (*classroom.Override, error) {
		typed, err := change(g)
		switch stored := OverrideFingerprint(g.Override); {
		case err != nil || shown == "" || shown == stored || OverrideFingerprint(typed) == stored:
			return typed, err
		case g.Override == nil:
			return nil, fault.New(fault.Conflict, "Since you opened this page, the override has been removed. To put yours in its place, save again.")
		}
		return nil, fault.Newf(fault.Conflict, "Since you opened this page, the points have been overridden with %s, for the reason “%s”. Nothing of yours is saved. To go ahead, send it again.",
			g.Override.Points, g.Override.Reason)
	})
}

// HoldMarks keeps marks, feedback, overrides and comments from the students until they are released. It needs Release.
func (a *Assignment) HoldMarks(ctx context.Context) error {
	if err := a.class.require(Release); err != nil {
		return err
	}
	return a.class.store.HoldMarks(ctx, a.Info.ID)
}

// ReleaseMarks shows the students what was held back, and tells each of them once. It needs Release.
func (a *Assignment) ReleaseMarks(ctx context.Context) error {
	if err := a.class.require(Release); err != nil {
		return err
	}
	return a.class.store.ReleaseMarks(ctx, a.Info.ID)
}
