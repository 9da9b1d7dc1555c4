// Package classes serves classes and their assignments, to teachers and students.
// It holds no rules: those are in the classes service, internal/site/classes.
package classes

import (
	"net/http"

	"github.com/fore-judge/fore/internal/site/classes"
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
	r.GET("/join", a.unscoped(a.enterCode))
	r.GET("/join/:code", a.unscoped(a.showJoin))
	r.POST("/join/:code", a.unscoped(a.join), change)

	class := r.Group("/:class")
	class.GET("", a.open(classes.View, a.showClass))
	class.POST("/leave", a.open(classes.Study, a.leave), change)
	class.GET("/settings", a.open(classes.Oversee, a.showSettings))
	class.POST("/rename", a.open(classes.Manage, a.rename), change)
	class.POST("/delete", a.open(classes.Own, a.deleteClass), change)
	class.POST("/link", a.open(classes.Manage, a.resetLink), change)
	class.GET("/grades.csv", a.open(classes.Review, a.classCSV))
	class.GET("/students", a.open(classes.Review, a.showStudents))
	class.POST("/students/:student/remove", a.open(classes.Manage, a.removeStudent), change)
	class.POST("/students/:student/readmit", a.open(classes.Manage, a.readmit), change)
	class.GET("/problems", a.open(classes.Oversee, a.showProblems))
	class.GET("/problem", a.open(classes.Author, a.showNewProblem))
	class.POST("/problem", a.open(classes.Author, a.createProblem))
	class.GET("/problems/:name", a.open(classes.Oversee, a.showProblem))
	class.POST("/problems/:name", a.open(classes.Author, a.updateProblem))
	class.GET("/problems/:name/zip", a.open(classes.Oversee, a.sendProblemZip), write)
	class.GET("/problems/:name/file", a.open(classes.Oversee, a.sendProblemFile))
	class.POST("/problems/:name/delete", a.open(classes.Author, a.deleteProblem), change)
	class.GET("/assignments/new", a.open(classes.Author, a.showNewAssignment))
	class.POST("/assignments", a.open(classes.Author, a.createAssignment), change)
	mayUpload := a.open(classes.Author, func(request) error { return nil })
	s.AllowUploads(class, http.MethodPost, "/problem", mayUpload)
	s.AllowUploads(class, http.MethodPost, "/problems/:name", mayUpload)

	a.registerReuse(class)
	a.registerStaff(r, class)
	a.registerRoster(class)
	a.registerMarking(class)
	a.registerAssignment(class.Group("/assignments/:assignment"))
}

func (a area) registerAssignment(r handlerkit.Router) {
	change := a.Limited(a.Limits.Click)
	r.GET("", a.open(classes.View, a.showAssignment))
	r.POST("/parts/:part/answer", a.open(classes.Study, a.handIn))

	r.GET("/edit", a.open(classes.Author, a.showEditor))
	r.POST("/edit", a.open(classes.Author, a.updateAssignment), change)
	r.POST("/publish", a.open(classes.Author, a.publish), change)
	r.POST("/move", a.open(classes.Author, a.moveAssignment), change)
	r.POST("/delete", a.open(classes.Author, a.deleteAssignment), change)
	r.POST("/problems", a.open(classes.Author, a.addProblem), change)
	r.POST("/questions", a.open(classes.Author, a.addQuestion), change)
	r.POST("/parts/:part", a.open(classes.Author, a.updatePart), change)
	r.POST("/parts/:part/move", a.open(classes.Author, a.movePart), change)
	r.POST("/parts/:part/delete", a.open(classes.Author, a.deletePart), change)

	r.GET("/grades.csv", a.open(classes.Review, a.assignmentCSV))
	r.GET("/failures", a.open(classes.Review, a.showFailures))
	r.GET("/alike", a.open(classes.Review, a.showAlike), a.Limited(a.Limits.Run))
	r.GET("/answers", a.open(classes.Review, a.showMarking))
	r.POST("/answers/:answer", a.open(classes.Grade, a.mark), change)
	r.GET("/students/:student", a.open(classes.Review, a.showReview))
	r.GET("/students/:student/parts/:part", a.open(classes.Review, a.showHistory))
	r.POST("/students/:student/extension", a.open(classes.Author, a.extend), change)
	r.POST("/students/:student/extension/delete", a.open(classes.Author, a.endExtension), change)
}
