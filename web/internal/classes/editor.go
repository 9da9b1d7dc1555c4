package classes

import (
	"errors"
	"net/url"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// The Edit page is one form, of which each button acts on one section. What is typed in the others comes back with the page.

// section returns one section's fields under their plain names, or nil if it was not sent.
func (r request) section(name classpage.Section) url.Values {
	form := r.Request().PostForm
	if !form.Has(name.Field("points")) {
		return nil
	}
	fields := url.Values{}
	for _, field := range []string{"problem", "question", "points", "partial", "visible_share", "shown"} {
		fields.Set(field, form.Get(name.Field(field)))
	}
	return fields
}

// ownSection is the section that the address acts on. A program sends it alone, with plain names.
func (r request) ownSection(name classpage.Section) url.Values {
	if fields := r.section(name); fields != nil {
		return fields
	}
	return r.Request().Form
}

// unsaved returns the sections in which something is typed and not stored, by the address that saves each.
func (r request) unsaved() map[string]url.Values {
	sections := map[string]url.Values{}
	if form := r.Request().PostForm; form.Has("due") && r.assignmentForm().Unsaved(r.Assignment) {
		sections[r.URL("/edit")] = form
	}
	for _, part := range r.Assignment.Parts {
		if fields := r.section(classpage.PartSection(part.ID)); fields != nil && partForm(fields).Unsaved(part) {
			sections[r.PartURL(part, "")] = fields
		}
	}
	for name, action := range map[classpage.Section]string{classpage.NewProblem: "/problems", classpage.NewQuestion: "/questions"} {
		if fields := r.section(name); fields.Get("problem")+fields.Get("question") != "" {
			sections[r.URL(action)] = fields
		}
	}
	return sections
}

// finishEditing is finish for a button of the Edit page. It goes on to path only if nothing is left unsaved.
// A caller may set r.Refused to the section at which a failure is shown, and the words that open it.
func (a area) finishEditing(r request, own url.Values, failure error, path, notice string) (err error) {
	if errors.Is(failure, model.ErrNotFound) {
		return failure
	}
	if r.assignment, err = r.class.Assignment(r.ctx, r.Assignment.ID); err != nil {
		return err
	}
	r.Assignment = r.assignment.Info
	action := r.Refused.Action
	if action == "" {
		action = r.Request().URL.Path
	}
	r.Unsaved = r.unsaved()
	delete(r.Unsaved, action)
	switch {
	case failure != nil:
		refusal := a.Refuse(r.Context, failure)
		r.Refused = classpage.Refused{Action: action, Message: r.Refused.Message + refusal.Message, Status: refusal.Status, Values: own}
	case len(r.Unsaved) == 0:
		return a.Redirect(r.Context, path, notice)
	default:
		r.Done = notice
	}
	return a.showEditor(r)
}
