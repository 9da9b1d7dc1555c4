package classes

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// CopyForm is what was typed to copy a class or an assignment.
type CopyForm struct {
	// Name is the new class's, or the new assignment's title.
	Name string
	// Date is the day of the first new deadline. If it is empty, deadlines move by Days.
	Date string
	Days int
}

func (f CopyForm) days(first time.Time) (int, error) {
	if f.Date == "" || first.IsZero() {
		return f.Days, nil
	}
	return classroom.DaysTo(first, f.Date)
}

// Whole weeks keep the day of the week.
const week, halfYear = 7, 26 * 7

// proposeDate moves a deadline on by steps of days, at least one, until it is still to come.
func (c *Class) proposeDate(due time.Time, step int) string {
	passed := max(0, int(c.store.Now().Sub(due)/classroom.Day)+1)
	return due.AddDate(0, 0, (passed/step+1)*step).Format(classroom.DateLayout)
}

// A CopyPlan shows what copying a class would do.
type CopyPlan struct {
	// Date is the day of the first new deadline, and is empty if the class has no assignments.
	Date string
	// Copies are in the order of Originals.
	Originals, Copies []classroom.Assignment
	Problems          int
}

// PlanCopy returns what Copy would make, for a date that it proposes if given none. It needs Oversee.
// It fails with Invalid, and then returns all but the Copies.
func (c *Class) PlanCopy(ctx context.Context, date string) (plan CopyPlan, err error) {
	problems, err := c.Problems(ctx)
	if err != nil {
		return plan, err
	}
	if plan.Originals, err = c.store.Assignments(ctx, c.Info); err != nil {
		return plan, err
	}
	first := classroom.FirstDue(plan.Originals)
	if plan.Problems = len(problems); first.IsZero() {
		return plan, nil
	}
	plan.Date = cmp.Or(date, c.proposeDate(first, halfYear))
	days, err := classroom.DaysTo(first, plan.Date)
	copies := slices.Clone(plan.Originals)
	for i := 0; err == nil && i < len(copies); i++ {
		copies[i], err = copies[i].Copied(days)
	}
	if err == nil {
		plan.Copies = copies
	}
	return plan, err
}

// Copy makes the member the owner of a new class with this one's private problems, and its assignments
// as drafts. Nobody else is in it. It returns the ID, and needs Oversee. It fails with Invalid, as
// throttle does, or at the limit of classes or files, and has then made nothing.
func (c *Class) Copy(ctx context.Context, form CopyForm, throttle Throttle) (int64, error) {
	if err := c.require(Oversee); err != nil {
		return 0, err
	}
	name, err := classroom.ClassName.Clean(form.Name)
	if err != nil {
		return 0, err
	}
	assignments, err := c.store.Assignments(ctx, c.Info)
	if err != nil {
		return 0, err
	}
	days, err := form.days(classroom.FirstDue(assignments))
	if err != nil {
		return 0, err
	} else if err := throttle(); err != nil {
		return 0, err
	}
	id, err := c.store.CopyClass(ctx, c.Info.ID, c.user.ID, name, func(a classroom.Assignment) (classroom.Assignment, error) { return a.Copied(days) })
	return id, explain(err)
}

// CopyChoices returns the classes that the assignment can be copied into, and proposes a date. It needs Oversee.
func (a *Assignment) CopyChoices(ctx context.Context) (into []classroom.Class, date string, err error) {
	if err := a.class.require(Oversee); err != nil {
		return nil, "", err
	}
	into, err = a.class.service.List(ctx, a.class.user)
	return slices.DeleteFunc(into, func(c classroom.Class) bool { return !May(c, Author) }), a.class.proposeDate(a.Info.Due, week), err
}

// Copy adds a draft like this one to a class, with the private problems that it sets, and returns it.
// It needs Oversee here and Author there. It fails with Invalid, as throttle does, or at a limit of
// that class, and has then made nothing.
func (a *Assignment) Copy(ctx context.Context, classID int64, form CopyForm, throttle Throttle) (*Assignment, error) {
	into, _, err := a.CopyChoices(ctx)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(into, func(c classroom.Class) bool { return c.ID == classID })
	if at < 0 {
		return nil, fault.New(fault.Invalid, "Choose a class that you teach, and that is not archived.")
	}
	title, err := classroom.Title.Clean(form.Name)
	if err != nil {
		return nil, err
	} else if err := throttle(); err != nil {
		return nil, err
	}
	id, err := a.class.store.CopyAssignment(ctx, a.Info.ID, classID, func(stored classroom.Assignment) (classroom.Assignment, error) {
		days, err := form.days(stored.Due)
		if err != nil {
			return stored, err
		}
		stored.Title = title
		return stored.Copied(days)
	})
	if err != nil {
		return nil, explain(err)
	}
	return a.class.service.class(a.class.user, into[at]).Assignment(ctx, id)
}
