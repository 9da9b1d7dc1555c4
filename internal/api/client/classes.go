package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"github.com/fore-judge/fore/internal/api/apiv1"
)

// Classes lists those that the user teaches or attends.
func (c Client) Classes(ctx context.Context) ([]apiv1.Class, error) {
	list, err := get[apiv1.Classes](ctx, c, "/classes")
	if err == nil && list.Classes == nil {
		err = c.notAJudge()
	}
	return list.Classes, err
}

// ClassAssignments lists a class's assignments.
func (c Client) ClassAssignments(ctx context.Context, classID int64) ([]apiv1.ClassAssignment, error) {
	list, err := get[apiv1.ClassAssignments](ctx, c, fmt.Sprintf("/classes/%d/assignments", classID))
	return list.Assignments, err
}

// gradesPath is that of a whole class's grades if assignmentID is 0.
func gradesPath(classID, assignmentID int64) string {
	if assignmentID == 0 {
		return fmt.Sprintf("/classes/%d/grades", classID)
	}
	return fmt.Sprintf("/classes/%d/assignments/%d/grades", classID, assignmentID)
}

// ClassGrades returns the totals that the user may see.
func (c Client) ClassGrades(ctx context.Context, classID int64) (apiv1.ClassGrades, error) {
	return get[apiv1.ClassGrades](ctx, c, gradesPath(classID, 0))
}

// Grades returns the grades on an assignment that the user may see.
func (c Client) Grades(ctx context.Context, classID, assignmentID int64) (apiv1.Grades, error) {
	return get[apiv1.Grades](ctx, c, gradesPath(classID, assignmentID))
}

// GradesCSV returns the spreadsheet of an assignment, or of the class if assignmentID is 0.
func (c Client) GradesCSV(ctx context.Context, classID, assignmentID int64) ([]byte, error) {
	var csv file
	header, err := c.call(ctx, http.MethodGet, gradesPath(classID, assignmentID)+".csv", nil, &csv)
	if err == nil && header.Get("Content-Type") != apiv1.CSVType {
		err = c.notAJudge()
	}
	return csv, err
}

// ClassProblems lists a class's private problems.
func (c Client) ClassProblems(ctx context.Context, classID int64) ([]apiv1.ClassProblem, error) {
	list, err := get[apiv1.ClassProblems](ctx, c, fmt.Sprintf("/classes/%d/problems", classID))
	if err == nil && list.Problems == nil {
		err = c.notAJudge()
	}
	return list.Problems, err
}

// A ProblemPut is a private problem to be saved.
type ProblemPut struct {
	Name string
	Zip  []byte
	// Formerly names a problem that this one renames, and Revision is the one that it replaces. Either may be empty.
	Formerly, Revision string
	DryRun             bool
}

// PutProblem has a private problem checked and saved. With a refusal it returns what the check found.
func (c Client) PutProblem(ctx context.Context, classID int64, put ProblemPut) (saved apiv1.SavedProblem, err error) {
	query := url.Values{"formerly": {put.Formerly}, "revision": {put.Revision}, "dry_run": {strconv.FormatBool(put.DryRun)}}
	_, err = c.call(ctx, http.MethodPut, problemPath(classID, put.Name)+"?"+query.Encode(), file(put.Zip), &saved)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		var refused apiv1.RefusedProblem
		_ = json.Unmarshal(refusal.body, &refused) // a proxy's page has no findings
		saved.Findings = refused.Findings
	} else if err == nil && saved.Change == "" {
		err = c.notAJudge()
	}
	return saved, err
}

// DeleteProblem removes a private problem.
func (c Client) DeleteProblem(ctx context.Context, classID int64, name string) error {
	_, err := c.call(ctx, http.MethodDelete, problemPath(classID, name), nil, nil)
	return err
}

func problemPath(classID int64, name string) string {
	return fmt.Sprintf("/classes/%d/problems/%s", classID, url.PathEscape(name))
}
