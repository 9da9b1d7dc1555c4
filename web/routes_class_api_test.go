package web_test

import "net/http"

const (
	classAPI      = "/api/v1/classes/{class}"
	assignmentAPI = classAPI + "/assignments/{assignment}"
)

// byToken gives the API the same roles as the pages. Only a guest is answered differently.
func byToken(pages statuses) statuses {
	pages[0] = http.StatusUnauthorized
	return pages
}

var classAPIRows = []row{
	{"GET /api/v1/classes", "", byToken(everyone(200))},
	{"POST /api/v1/classes", `{"name": "N"}`, byToken(everyone(201))},
	{"POST /api/v1/classes/join", `{"code": "{join-code}"}`, statuses{401, 200, 409, 200, 409, 409}},
	{"GET " + classAPI, "", byToken(forMembers(200))},
	{"PATCH " + classAPI, `{"name": "N"}`, byToken(forTeacher(200))},
	{"DELETE " + classAPI, "", byToken(forOwner(204))},
	{"POST " + classAPI + "/copy", `{"name": "N", "shift_days": 7}`, byToken(forTeacher(201))},
	{"POST " + classAPI + "/archive", "", byToken(forOwner(200))},
	{"POST " + classAPI + "/restore", "", byToken(forOwner(200))},
	{"GET " + classAPI + "/staff", "", byToken(forStaff(200))},
	{"GET " + classAPI + "/students", "", byToken(forStaff(200))},
	{"DELETE " + classAPI + "/students/{student}", "", byToken(forTeacher(204))},
	{"POST " + classAPI + "/students/{student}/readmit", "", byToken(forTeacher(404))},
	{"PUT " + classAPI + "/students/{unmatched}/match", `{"entry": {entry}}`, byToken(forTeacher(204))},
	{"DELETE " + classAPI + "/students/{student}/match", "", byToken(forTeacher(204))},
	{"POST " + classAPI + "/roster", "Name\nAda", byToken(forTeacher(200))},
	{"DELETE " + classAPI + "/roster/{entry}", "", byToken(forTeacher(204))},
	{"GET " + classAPI + "/grades", "", byToken(forMembers(200))},
	{"GET " + classAPI + "/grades.csv", "", byToken(forStaff(200))},
	{"GET " + classAPI + "/problems", "", byToken(forTeacher(200))},
	{"GET " + classAPI + "/problems/secret", "", byToken(forTeacher(200))},
	{"GET " + classAPI + "/problems/secret/zip", "", byToken(forTeacher(200))},
	{"PUT " + classAPI + "/problems/secret", `{"yaml": "title: x"}`, byToken(forTeacher(400))},
	{"DELETE " + classAPI + "/problems/secret", "", byToken(forTeacher(409))},
	{"GET " + classAPI + "/assignments", "", byToken(forMembers(200))},
	{"POST " + classAPI + "/assignments", `{"title": "T", "due": "2030-01-01T12:00", "zone": "UTC"}`, byToken(forTeacher(201))},

	{"GET " + assignmentAPI, "", byToken(forMembers(200))},
	{"PATCH " + assignmentAPI, `{"penalty": 5}`, byToken(forTeacher(200))},
	{"DELETE " + assignmentAPI, "", byToken(forTeacher(204))},
	{"POST " + assignmentAPI + "/publish", "", byToken(forTeacher(200))},
	{"POST " + assignmentAPI + "/move", `{"direction": "up"}`, byToken(forTeacher(200))},
	{"POST " + assignmentAPI + "/copy", `{"date": "2031-01-01"}`, byToken(forTeacher(201))},
	{"POST " + assignmentAPI + "/parts", `{"question": "Why?", "points": 1.5}`, byToken(forTeacher(201))},
	{"PATCH " + assignmentAPI + "/parts/{part}", `{"partial_credit": true}`, byToken(forTeacher(200))},
	{"DELETE " + assignmentAPI + "/parts/{part}", "", byToken(forTeacher(204))},
	{"POST " + assignmentAPI + "/parts/{part}/move", `{"direction": "down"}`, byToken(forTeacher(200))},
	{"POST " + assignmentAPI + "/parts/{question}/answers", `{"text": "Because"}`, byToken(forStudent(204))},
	{"GET " + assignmentAPI + "/grades", "", byToken(forMembers(200))},
	{"GET " + assignmentAPI + "/grades.csv", "", byToken(forStaff(200))},
	{"GET " + assignmentAPI + "/submissions.zip", "", byToken(forStaff(200))},
	{"GET " + assignmentAPI + "/answers", "", byToken(forMembers(200))},
	{"PUT " + assignmentAPI + "/answers/{answer}/mark", `{"mark": 0.5}`, byToken(forStaff(200))},
	{"PUT " + assignmentAPI + "/students/{student}/parts/{question}/override", `{"points": 1, "reason": "Ill"}`, byToken(forStaff(204))},
	{"DELETE " + assignmentAPI + "/students/{student}/parts/{question}/override", "", byToken(forStaff(204))},
	{"PUT " + assignmentAPI + "/students/{student}/extension", `{"due": "2199-01-01T12:00"}`, byToken(forTeacher(204))},
	{"DELETE " + assignmentAPI + "/students/{student}/extension", "", byToken(forTeacher(204))},
	{"POST " + assignmentAPI + "/hold", "", byToken(forTeacher(200))},
	{"POST " + assignmentAPI + "/release", "", byToken(forTeacher(200))},

	{"GET /api/v1/classes/{other-class}/assignments/{assignment}/grades", "", byToken(everyone(404))},
}
