package web_test

var reuseRows = []row{
	{"GET /classes/{class}/copy", "", forTeacher(200)},
	{"POST /classes/{class}/copy", "name=Next&date=2031-01-01", forTeacher(303)},
	{"GET /classes/{class}/upload", "", forTeacher(200)},
	{"POST /classes/{class}/upload", "", forTeacher(400)},
	{"GET /classes/{class}/uploads/forgotten", "", forTeacher(404)},
	{"GET " + assignmentPath + "/copy", "", forTeacher(200)},
	{"POST " + assignmentPath + "/copy", "into={class}&name=Again&date=2031-01-01", forTeacher(303)},
	{"GET " + assignmentPath + "/submissions.zip", "", forStaff(200)},
}
