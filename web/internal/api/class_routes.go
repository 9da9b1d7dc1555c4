package api

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) classRoutes(r handlerkit.Router) {
	change, heavy := h.Limited(h.Limits.Click), h.Limited(h.Limits.Post)
	r.GET("", h.classes)
	r.POST("", h.createClass, heavy)
	r.POST("/join", h.joinClass, change)

	class := r.Group("/:class")
	class.GET("", h.inClass(classes.View, sendClass))
	class.PATCH("", h.inClass(classes.Manage, h.renameClass), change)
	class.DELETE("", h.inClass(classes.Own, deleteClass), change)
	class.POST("/copy", h.inClass(classes.Oversee, h.copyClass))
	class.POST("/archive", h.inClass(classes.Own, h.setArchived(true)), change)
	class.POST("/restore", h.inClass(classes.Own, h.setArchived(false)), change)
	class.GET("/grades", h.inClass(classes.View, classGrades))
	class.GET("/grades.csv", h.inClass(classes.Review, classCSV))
	class.GET("/problems", h.inClass(classes.Oversee, classProblems), h.Limited(h.Limits.Edit))
	class.GET("/problems/:name", h.inClass(classes.Oversee, classProblem))
	class.GET("/problems/:name/zip", h.inClass(classes.Oversee, classProblemZip), heavy)
	class.PUT("/problems/:name", h.inClass(classes.Author, h.putClassProblem))
	class.DELETE("/problems/:name", h.inClass(classes.Author, deleteClassProblem), change)
	h.AllowUploads(class, http.MethodPut, "/problems/:name", h.inClass(classes.Author, func(classRequest) error { return nil }))
	class.GET("/assignments", h.inClass(classes.View, classAssignments))
	class.POST("/assignments", h.inClass(classes.Author, createAssignment), change)
	h.peopleRoutes(class)
	h.assignmentRoutes(class.Group("/assignments/:assignment"))
}

func (h handlers) assignmentRoutes(r handlerkit.Router) {
	change := h.Limited(h.Limits.Click)
	r.GET("", h.inClass(classes.View, sendAssignment))
	r.PATCH("", h.inClass(classes.Author, updateAssignment), change)
	r.DELETE("", h.inClass(classes.Author, deleteAssignment), change)
	r.POST("/publish", h.inClass(classes.Author, publishAssignment), change)
	r.POST("/move", h.inClass(classes.Author, move), change)
	r.POST("/copy", h.inClass(classes.Oversee, copyAssignment))
	r.POST("/parts", h.inClass(classes.Author, addPart), change)
	r.PATCH("/parts/:part", h.inClass(classes.Author, updatePart), change)
	r.DELETE("/parts/:part", h.inClass(classes.Author, deletePart), change)
	r.POST("/parts/:part/move", h.inClass(classes.Author, move), change)

	r.GET("/grades", h.inClass(classes.View, grades))
	r.GET("/grades.csv", h.inClass(classes.Review, assignmentCSV))
	r.GET("/submissions.zip", h.inClass(classes.Review, submissionsZip), h.Limited(h.Limits.Post))
	r.GET("/answers", h.inClass(classes.View, answers))
	r.POST("/parts/:part/answers", h.inClass(classes.Study, handIn))
	r.PUT("/answers/:answer/mark", h.inClass(classes.Grade, mark), change)
	r.PUT("/students/:student/parts/:part/override", h.inClass(classes.Grade, override), change)
	r.DELETE("/students/:student/parts/:part/override", h.inClass(classes.Grade, removeOverride), change)
	r.PUT("/students/:student/extension", h.inClass(classes.Author, extend), change)
	r.DELETE("/students/:student/extension", h.inClass(classes.Author, endExtension), change)
	r.POST("/hold", h.inClass(classes.Release, holdMarks), change)
	r.POST("/release", h.inClass(classes.Release, releaseMarks), change)
}

// A classRequest comes with the class and assignment in its address, as the service opened them for the caller.
type classRequest struct {
	echo.Context
	ctx        context.Context
	class      *classes.Class
	assignment *classes.Assignment
	// ids are the numbers in the address, by their names in the route.
	ids      map[string]int64
	throttle classes.Throttle
}

// inClass asks the service for the address's class, saying what the route is for.
func (h handlers) inClass(purpose classes.Permission, handle func(classRequest) error) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		r := classRequest{Context: c, ctx: c.Request().Context(), ids: map[string]int64{}, throttle: func() error { return h.Take(c, h.Limits.Post) }}
		for _, name := range c.ParamNames() {
			if name == "name" {
				continue
			} else if r.ids[name], err = handlerkit.ID(c, name); err != nil {
				return err
			}
		}
		if r.class, err = h.Classes.Open(r.ctx, handlerkit.User(c), r.ids["class"], purpose); err != nil {
			return err
		}
		if id := r.ids["assignment"]; id != 0 {
			if r.assignment, err = r.class.Assignment(r.ctx, id); err != nil {
				return err
			}
		}
		return handle(r)
	}
}
