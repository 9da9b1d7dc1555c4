package web_test

import (
	"fmt"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestARosterIsKeptThroughTheAPI(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	call, teacher, ann, ben := checkedCalls(t, site), site.User("teacher"), site.User("ann"), site.User("ben")
	made := webtest.Decode[apiv1.Class](call(teacher, "POST /classes", `{"name": "Dice"}`, 201))
	class := fmt.Sprint("/classes/", made.ID)
	people := func() apiv1.People {
		return webtest.Decode[apiv1.People](call(teacher, "GET "+class+"/students", "", 200))
	}

	const file = "Last name;First name;Student number\r\nAlpha;Ann;S001\r\nBeta;Ben;S002\r\nGamma;Gil;S003\r\n"
	call(teacher, "POST "+class+"/roster", "Name,Email\nAnn Alpha,nowhere\n", 400).Says("Line 2")
	call(teacher, "POST "+class+"/roster?dry_run=true", file, 200).Says(`"added":[{"real_name":"Ann Alpha"`)
	if waiting := people().Waiting; len(waiting) > 0 {
		t.Fatalf("a dry run saved %v", waiting)
	}
	call(teacher, "POST "+class+"/roster", file, 200)
	waiting := people().Waiting
	call(ann, "POST /classes/join", `{"code": "`+waiting[0].Code+`"}`, 200)
	call(ben, "POST /classes/join", `{"code": "`+made.JoinCode+`"}`, 200)
	bens := fmt.Sprint(class, "/students/", ben.ID)
	call(teacher, "PUT "+bens+"/match", fmt.Sprintf(`{"entry": %d}`, waiting[0].ID), 409)
	call(teacher, "PUT "+bens+"/match", fmt.Sprintf(`{"entry": %d}`, waiting[1].ID), 204)
	if p := people(); len(p.Waiting) != 1 || p.Enrolled[0].MatchedBy != "code" || p.Enrolled[1].MatchedBy != "teacher" {
		t.Errorf("the class has %+v", p)
	}

	changed := webtest.Decode[apiv1.RosterChange](call(teacher, "POST "+class+"/roster?drop=true", "Name,Student number\nAnn Omega,S001\n", 200))
	if len(changed.Changed) != 1 || len(changed.Kept) != 1 || len(changed.Dropped) != 1 || changed.Dropped[0].Number != "S003" || len(people().Waiting) > 0 {
		t.Errorf("the second file did this: %+v", changed)
	}

	a := webtest.Decode[apiv1.ClassAssignment](call(teacher, "POST "+class+"/assignments", `{"title": "T", "due": "2031-01-01T12:00", "zone": "UTC"}`, 201))
	week := fmt.Sprint(class, "/assignments/", a.ID)
	call(teacher, "POST "+week+"/parts", `{"question": "Why?", "points": 5}`, 201)
	call(teacher, "POST "+week+"/publish", "", 200)
	for _, grades := range []string{"GET " + class + "/grades", "GET " + week + "/grades"} {
		call(teacher, grades, "", 200).Says(`"real_name":"Ann Omega","number":"S001"`, "Ben Beta")
		call(ann, grades, "", 200).Says(`"ann"`).Lacks("Omega", "S001", "Beta")
	}

	next := webtest.Decode[apiv1.Class](call(teacher, "POST "+class+"/copy", `{"name": "Next", "shift_days": 7}`, 201))
	call(teacher, fmt.Sprintf("GET /classes/%d/students", next.ID), "", 200).Says(`"enrolled":[]`, `"waiting":[]`)

	call(teacher, "DELETE "+bens, "", 204)
	call(teacher, "GET "+class+"/students", "", 200).Says(fmt.Sprintf(`"removed":[{"student":{"id":%d`, ben.ID))
	call(ben, "POST /classes/join", `{"code": "`+made.JoinCode+`"}`, 403)
	call(teacher, "POST "+bens+"/readmit", "", 204)
	call(teacher, "POST "+class+"/archive", "", 200).Says(`"archived":true`)
	call(teacher, "POST "+class+"/restore", "", 200).Says(`"archived":false`)
	call(ben, "POST /classes/join", `{"code": "`+made.JoinCode+`"}`, 200)
}
