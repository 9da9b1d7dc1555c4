// Package classes serves classes and their assignments, to teachers and students.
// The rules of grading are in package classroom.
package classes

import (
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

type area struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	a := area{s}
	change, write := s.Limited(s.Limits.Click), s.Limited(s.Limits.Post)
	r.GET("/classes", a.unscoped(a.showClasses))

	r = r.Group("/classes", handlerkit.RequireUser)
	r.POST("", a.unscoped(a.createClass), write)
	r.GET("/join/:code", a.unscoped(a.showJoin))
	r.POST("/join/:code", a.unscoped(a.join), change)

	class := r.Group("/:class")
	class.GET("", a.as(member, a.showClass))
	class.POST("/leave", a.as(student, a.leave), change)
	class.GET("/settings", a.as(teacher, a.showSettings))
	class.POST("/rename", a.as(teacher, a.rename), change)
	class.POST("/delete", a.as(teacher, a.deleteClass), change)
	class.POST("/link", a.as(teacher, a.resetLink), change)
	class.GET("/grades.csv", a.as(teacher, a.classCSV))
	class.GET("/students", a.as(teacher, a.showStudents))
	class.POST("/students/:student/remove", a.as(teacher, a.removeStudent), change)
	class.POST("/students/:student/readmit", a.as(teacher, a.readmit), change)
	class.GET("/problems", a.as(teacher, a.showProblems))
	class.GET("/problem", a.as(teacher, a.showNewProblem))
	class.POST("/problem", a.as(teacher, a.createProblem))
	class.GET("/problems/:name", a.as(teacher, a.showProblem))
	class.POST("/problems/:name", a.as(teacher, a.updateProblem))
	class.POST("/problems/:name/delete", a.as(teacher, a.deleteProblem), change)
	class.GET("/assignments/new", a.as(teacher, a.showNewAssignment))
	class.POST("/assignments", a.as(teacher, a.createAssignment), change)

	a.registerAssignment(class.Group("/assignments/:assignment"))
}

func (a area) registerAssignment(r handlerkit.Router) {
	change := a.Limited(a.Limits.Click)
	r.GET("", a.as(member, a.showAssignment))
	r.POST("/parts/:part/answer", a.as(student, a.handIn))

	r.GET("/edit", a.as(teacher, a.showEditor))
	r.POST("/edit", a.as(teacher, a.updateAssignment), change)
	r.POST("/publish", a.as(teacher, a.publish), change)
	r.POST("/move", a.as(teacher, a.moveAssignment), change)
	r.POST("/delete", a.as(teacher, a.deleteAssignment), change)
	r.POST("/problems", a.as(teacher, a.addProblem), change)
	r.POST("/questions", a.as(teacher, a.addQuestion), change)
	r.POST("/parts/:part", a.as(teacher, a.updatePart), change)
	r.POST("/parts/:part/move", a.as(teacher, a.movePart), change)
	r.POST("/parts/:part/delete", a.as(teacher, a.deletePart), change)

	r.GET("/grades.csv", a.as(teacher, a.assignmentCSV))
	r.GET("/failures", a.as(teacher, a.showFailures))
	r.GET("/alike", a.as(teacher, a.showAlike), a.Limited(a.Limits.Run))
	r.GET("/answers", a.as(teacher, a.showMarking))
	r.POST("/answers/:answer", a.as(teacher, a.mark), change)
	r.GET("/students/:student", a.as(teacher, a.showReview))
	r.GET("/students/:student/parts/:part", a.as(teacher, a.showHistory))
	r.POST("/students/:student/extension", a.as(teacher, a.extend), change)
	r.POST("/students/:student/extension/delete", a.as(teacher, a.endExtension), change)
}
