package classes_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// invitation returns the path of a new one, which must be the only one open.
func (s *school) invitation(by *webtest.Client, role classroom.Role) string {
	return by.Follow(by.Post(s.class+"/invitations", "role", string(role))).Find(`/classes/staff/\w+`)
}

func (s *school) hire(name string, role classroom.Role) *webtest.Client {
	user := s.User(name)
	user.Post(s.invitation(s.teacher, role)).RedirectsTo(s.class)
	s.Advance(time.Second)
	return user
}

func (s *school) staffPath(member *webtest.Client, action string) string {
	return fmt.Sprintf("%s/staff/%d/%s", s.class, member.ID, action)
}

func TestAnInvitationIsForOnePersonWhoIsNoStudent(t *testing.T) {
	s := newSchool(t)
	link, tom := s.invitation(s.teacher, classroom.Assistant), s.User("tom")
	s.ann.Post(link).Is(http.StatusConflict).Says("Leave the class first")
	tom.Get(link).Says("teacher invites you", "cannot change terms")
	tom.Get(s.class).Is(http.StatusNotFound)
	tom.Post(link).RedirectsTo(s.class)
	tom.Get(s.class + "/students").Is(http.StatusOK).Lacks(s.join)
	tom.Post(s.join)
	s.teacher.Get(s.class).Says("2 students")
	s.User("late").Post(link).Is(http.StatusNotFound).Says("used once")

	link = s.invitation(s.teacher, classroom.CoTeacher)
	tom.Get(s.class + "/staff").Lacks(link)
	s.Advance(classroom.InvitationDays * classroom.Day)
	s.ann.Get(link).Is(http.StatusNotFound)

	// A teacher who loses the role takes their invitations with them.
	s.teacher.Post(s.staffPath(tom, "role"), "role", "teacher")
	link = s.invitation(tom, classroom.CoTeacher)
	s.teacher.Post(s.staffPath(tom, "remove")).RedirectsTo(s.class + "/staff")
	tom.Post(link).Is(http.StatusNotFound)
	tom.Get(s.class).Is(http.StatusNotFound)
}

func TestTheStaffShareAPrivateProblem(t *testing.T) {
	s := newSchool(t)
	cora, tom := s.hire("cora", classroom.CoTeacher), s.hire("tom", classroom.Assistant)
	cora.Post(s.class+"/problem", "name", "quiz", "yaml", proposal.Example)
	problem := s.teacher.Get(s.class + "/problems").Find(`/problems/c\d+\.quiz`)
	question := "Is the order fixed?"
	s.teacher.API(http.MethodPost, problem+"/comments", `{"body": "`+question+`"}`).Is(http.StatusCreated)
	for _, member := range []*webtest.Client{cora, tom} {
		member.API(http.MethodGet, problem+"/comments", "").Is(http.StatusOK).Says(question)
		member.Get("/inbox").Says(question)
	}
	cora.API(http.MethodGet, "/me/export", "").Says("title: Count the sixes", "Dice club")
	tom.API(http.MethodGet, "/me/export", "").Says("assistant").Lacks("title: Count the sixes")
	tom.Post(s.class + "/staff/leave").RedirectsTo("/classes")
	tom.Get(problem).Is(http.StatusNotFound)
	tom.Get("/inbox").Lacks(question)
}

func TestAClassIsHandedOverAndOutlivesItsOwner(t *testing.T) {
	s := newSchool(t)
	tom, cora, carl := s.hire("tom", classroom.Assistant), s.hire("cora", classroom.CoTeacher), s.hire("carl", classroom.CoTeacher)
	assignment := s.assign("Why?")
	s.teacher.Post(s.staffPath(tom, "owner")).Is(http.StatusConflict).Says("co-teachers")
	s.teacher.Post(s.staffPath(carl, "owner")).RedirectsTo(s.class + "/staff")
	s.teacher.Post(s.class + "/delete").Is(http.StatusForbidden)
	s.teacher.Get("/settings").Says("stays with its owner, carl")

	remove := func(user *webtest.Client) {
		user.Post("/settings/delete", "confirm", webtest.Password).RedirectsTo("/")
	}
	carl.Get("/settings").Says("passes to its co-teacher cora")
	remove(carl)
	remove(s.teacher)
	s.ann.Get(s.class).Says("Taught by cora", "Week 1")
	cora.Get(s.class + "/staff").Lacks("Co-teacher</")
	cora.Get("/settings").Says("is deleted with its assignments")
	remove(cora)
	tom.Get(assignment).Is(http.StatusNotFound)
}

func TestArchivingFreezesTheGrades(t *testing.T) {
	s := newSchool(t)
	assignment, link := s.assign(webtest.Slug), s.invitation(s.teacher, classroom.Assistant)
	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.teacher.Follow(s.teacher.Post(s.class + "/archive")).Says("This class is archived")
	s.Advance(time.Second)
	s.ben.Solve(webtest.Slug, webtest.Solution)
	s.teacher.Get(assignment+"/grades.csv").Says("ann,10,", "ben,0,")
	s.ben.Get("/").Lacks("Week 1")
	s.ben.Get("/problems/" + webtest.Slug).Lacks("Week 1")
	s.readSolutions(s.ben).Is(http.StatusOK)
	for _, path := range []string{s.join, link} {
		s.User("new" + path[len(path)-6:]).Post(path).Is(http.StatusForbidden).Says("archived")
	}
	s.teacher.Post(s.class + "/restore").RedirectsTo(s.class)
	s.teacher.Get(assignment + "/grades.csv").Says("ben,10,")
}

func (s *school) readSolutions(student *webtest.Client) webtest.Response {
	return student.API(http.MethodGet, "/problems/"+webtest.Slug+"/solutions", "")
}

func TestRemovingAStudentDoesNotOpenTheSolutions(t *testing.T) {
	s := newSchool(t)
	s.assign(webtest.Slug)
	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.teacher.Post(studentPath(s.class, s.ann) + "/remove").Is(http.StatusSeeOther)
	s.readSolutions(s.ann).Is(http.StatusForbidden).Says("Week 1")
	s.Advance(2 * classroom.Day)
	s.readSolutions(s.ann).Is(http.StatusOK)
}

func TestTheExtensionOfOneWhoLeftBindsOnlyThem(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug)
	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.ben.Solve(webtest.Slug, webtest.Solution)
	location(s.teacher.Post(studentPath(assignment, s.ben)+"/extension", "due", s.wallClock(9*classroom.Day), "zone", "UTC"))
	s.Advance(2 * classroom.Day)
	s.readSolutions(s.ann).Is(http.StatusForbidden)
	location(s.ben.Post(s.class + "/leave"))
	s.readSolutions(s.ann).Is(http.StatusOK)
	s.readSolutions(s.ben).Is(http.StatusForbidden)

	page := s.teacher.Get(s.class + "/students").Says("Has an extension on “Week 1”")
	location(s.teacher.Send(page.Form("Bar from rejoining")))
	s.ben.Post(s.join).Is(http.StatusForbidden)
	question := s.teacher.Send(page.Form("End the extension"))
	s.teacher.Send(question.Form("Remove the extension")).RedirectsTo(s.class + "/students")
	s.readSolutions(s.ben).Is(http.StatusOK)
}

func TestTheGridRoundsItsMean(t *testing.T) {
	s := newSchool(t)
	assignment := s.assign(webtest.Slug)
	for i := range 11 {
		user := s.Account(fmt.Sprint("student", i), false)
		webtest.Want(t, "joining", webtest.Err(s.Store.JoinClass(t.Context(), user.ID, strings.TrimPrefix(s.join, "/classes/join/"))), "")
	}
	s.ann.Solve(webtest.Slug, webtest.Solution)
	s.teacher.Get(assignment).Says("1 / 13", "0.77 / 10")
}
