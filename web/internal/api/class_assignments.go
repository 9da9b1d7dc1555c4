package api

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func classAssignments(r classRequest) error {
	all, titles, err := r.class.Assignments(r.ctx)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, apiv1.ClassAssignments{
		Assignments: each(all, func(a classroom.Assignment) apiv1.ClassAssignment { return toClassAssignment(a, titles) }),
	})
}

func sendAssignment(r classRequest) error {
	return r.JSON(http.StatusOK, toClassAssignment(r.assignment.Info, r.assignment.Titles))
}

// assignmentNow answers for an action with the assignment as that left it.
func (r classRequest) assignmentNow(status int, err error) error {
	if err != nil {
		return err
	}
	a, err := r.class.Assignment(r.ctx, r.ids["assignment"])
	if err != nil {
		return err
	}
	return r.JSON(status, toClassAssignment(a.Info, a.Titles))
}

func createAssignment(r classRequest) error {
	form, err := readAssignment(r, classroom.Assignment{})
	if err == nil {
		r.ids["assignment"], err = r.class.CreateAssignment(r.ctx, form, false)
	}
	return r.assignmentNow(http.StatusCreated, err)
}

func updateAssignment(r classRequest) error {
	form, err := readAssignment(r, r.assignment.Info)
	if err != nil {
		return err
	}
	// The fields that were not sent must not undo a change that comes in between.
	form.Shown = classes.TermsFingerprint(r.assignment.Info)
	return r.assignmentNow(http.StatusOK, r.assignment.Update(r.ctx, form))
}

// readAssignment fills in the pages' form, with what is stored for the fields that are missing.
func readAssignment(r classRequest, stored classroom.Assignment) (classes.AssignmentForm, error) {
	sent, err := handlerkit.ReadJSON[apiv1.AssignmentChange](r.Context)
	return classes.AssignmentForm{
		Title: given(sent.Title, stored.Title), Instructions: given(sent.Instructions, stored.Instructions), Deadline: deadlineForm(sent.Deadline, stored.Due),
		LateDays: strconv.Itoa(given(sent.LateDays, stored.LateDays)), Penalty: strconv.Itoa(given(sent.Penalty, stored.Penalty)),
		Daily: given(sent.Daily, stored.Daily), FreshOnly: given(sent.FreshOnly, stored.FreshOnly),
	}, err
}

// deadlineForm also takes a moment as the API writes one, and gives what the zone's clocks show then.
func deadlineForm(sent apiv1.Deadline, stored time.Time) (form classes.DeadlineForm) {
	const layout = classroom.LocalLayout + ":05"
	if !stored.IsZero() {
		form = classes.DeadlineForm{Due: stored.Format(layout), Zone: stored.Location().String(), Offset: stored.Format(classroom.OffsetLayout)}
	}
	if form.Zone = given(sent.Zone, form.Zone); sent.Due == nil {
		return form
	}
	form.Due, form.Offset = *sent.Due, ""
	moment, notAMoment := time.Parse(time.RFC3339, form.Due)
	if zone, err := classroom.ParseZone(form.Zone); err == nil && notAMoment == nil {
		form.Due, form.Offset = moment.In(zone).Format(layout), moment.In(zone).Format(classroom.OffsetLayout)
	}
	return form
}

func deleteAssignment(r classRequest) error { return done(r.Context, r.assignment.Delete(r.ctx)) }

func publishAssignment(r classRequest) error {
	_, err := r.assignment.Publish(r.ctx)
	return r.assignmentNow(http.StatusOK, err)
}

// move moves the part in the address, or else the assignment.
func move(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.Move](r.Context)
	switch up := sent.Direction == "up"; {
	case err != nil:
		return err
	case !up && sent.Direction != "down":
		return fault.New(fault.Invalid, `"direction" must be one of: up, down.`)
	case r.ids["part"] != 0:
		return r.assignmentNow(http.StatusOK, r.assignment.MovePart(r.ctx, r.ids["part"], up))
	default:
		return r.assignmentNow(http.StatusOK, r.assignment.Move(r.ctx, up))
	}
}

func copyAssignment(r classRequest) error {
	form, into, err := readCopy(r)
	if err != nil {
		return err
	}
	form.Name = cmp.Or(form.Name, r.assignment.Info.Title)
	made, err := r.assignment.Copy(r.ctx, cmp.Or(into, r.class.Info.ID), form, r.throttle)
	if err != nil {
		return err
	}
	return r.JSON(http.StatusCreated, toClassAssignment(made.Info, made.Titles))
}

func toClassAssignment(a classroom.Assignment, titles classroom.Titles) apiv1.ClassAssignment {
	return apiv1.ClassAssignment{
		ID: a.ID, Class: a.ClassID, Title: a.Title, Instructions: a.Instructions, Published: !a.IsDraft(), Due: a.Due, Zone: a.Due.Location().String(),
		LateDays: a.LateDays, Penalty: a.Penalty, Daily: a.Daily, FreshOnly: a.FreshOnly, MarksHeld: a.MarksHeld(), Points: a.Points(),
		Parts: each(a.Parts, func(p classroom.Part) apiv1.Part {
			return apiv1.Part{
				ID: p.ID, Title: titles.Name(p), Problem: p.Problem, Question: p.Question, Points: p.Points, PartialCredit: p.PartialCredit, VisibleShare: p.VisibleShare,
			}
		}),
	}
}
