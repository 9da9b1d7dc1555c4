// Package classpage holds the pages of classes and assignments. They need no JavaScript.
package classpage

import (
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/ui"
)

// Scope is the class, and perhaps the assignment, that a page is about.
type Scope struct {
	Class      classroom.Class
	Assignment classroom.Assignment
	Now        time.Time
	Titles     classroom.Titles
	Refused    Refused
	// Unsaved holds the Edit page's sections that were typed in and not acted on, by the address that saves each.
	Unsaved map[string]url.Values
	// Done says what the button that left them did.
	Done string
	// Groups are those of the assignment's problems, by slug. Only the Edit page has them.
	Groups map[string][]model.Group
	// Rejudging is zero on a page that does not tell of it.
	Rejudging classroom.Rejudging
}

// Refused is a form that was sent and turned down, to be shown again as it was typed.
type Refused struct {
	Action, Message string
	Status          int
	Values          url.Values
	// Marks are those that were turned down, by answer, of a form that has many.
	Marks map[int64]RefusedMark
	// Gone are those for answers that can no longer be marked.
	Gone []RefusedMark
}

// typed returns what was in a field of the form with this action, or stored if it was not the one refused.
func (r Refused) typed(action, field, stored string) string {
	if r.Action == action {
		return r.Values.Get(field)
	}
	return stored
}

// ClassURL is the address of a class's page.
func ClassURL(id int64) string { return fmt.Sprintf("/classes/%d", id) }

// ClassURL is the address of something under the class, such as "/students".
func (s Scope) ClassURL(rest string) string { return ClassURL(s.Class.ID) + rest }

// URL is the address of something under the assignment, such as "/edit".
func (s Scope) URL(rest string) string {
	return s.ClassURL(fmt.Sprintf("/assignments/%d%s", s.Assignment.ID, rest))
}

// StudentURL is the address of one student's work on the assignment.
func (s Scope) StudentURL(studentID int64) string {
	return s.URL(fmt.Sprintf("/students/%d", studentID))
}

// HistoryURL is the address of one student's attempts at one part.
func (s Scope) HistoryURL(studentID, partID int64) string {
	return fmt.Sprintf("%s/parts/%d", s.StudentURL(studentID), partID)
}

// PartURL is the address of something under a part, such as "/move".
func (s Scope) PartURL(part classroom.Part, rest string) string {
	return s.URL(fmt.Sprintf("/parts/%d%s", part.ID, rest))
}

// May reports whether the viewer has a permission, so that a page offers only what will work.
func (s Scope) May(p classes.Permission) bool { return classes.May(s.Class, p) }

func (s Scope) with(a classroom.Assignment) Scope {
	s.Assignment = a
	return s
}

// stage says where the assignment stands. Archiving closes it.
func (s Scope) stage(terms classroom.Terms) label {
	if s.Class.IsArchived() && !s.Assignment.IsDraft() {
		return label{ui.Neutral, "Closed"}
	}
	return stage(s.Assignment, terms, s.Now)
}

func (s Scope) isMissing(part classroom.Part) bool {
	return !part.IsWritten() && s.Titles[part.Problem] == ""
}

func (s Scope) heading(index int) string {
	return strconv.Itoa(index+1) + ". " + s.Titles.Name(s.Assignment.Parts[index])
}

// PartAnchor is the ID of a part's place on a page.
func PartAnchor(part classroom.Part) string { return fmt.Sprintf("part-%d", part.ID) }

func problemURL(slug string) string { return "/problems/" + url.PathEscape(slug) }

func (s Scope) classTabs(current string) []ui.Link {
	return s.tabs(s.ClassURL, current, [][2]string{
		{"Assignments", ""}, {"Students", "/students"}, {"Staff", "/staff"}, {"Problems", "/problems"}, {"Log", "/log"}, {"Settings", "/settings"},
	})
}

func (s Scope) assignmentTabs(current string) []ui.Link {
	return s.tabs(s.URL, current, [][2]string{
		{"Grades", ""}, {"Marking", "/answers"}, {"Failures", "/failures"}, {"Alike", "/alike"}, {"Log", "/log"}, {"Edit", "/edit"}, {"Copy", "/copy"},
	})
}

// tabs leaves out those that the viewer may not open.
func (s Scope) tabs(address func(string) string, current string, labelsAndPaths [][2]string) (links []ui.Link) {
	needs := map[string]classes.Permission{"/problems": classes.Oversee, "/settings": classes.Oversee, "/copy": classes.Oversee, "/edit": classes.Author}
	for _, tab := range labelsAndPaths {
		if s.May(needs[tab[1]]) {
			links = append(links, ui.Link{Label: tab[0], URL: address(tab[1]), Current: tab[1] == current})
		}
	}
	return links
}
