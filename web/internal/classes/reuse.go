package classes

import (
	"io"
	"net/http"

	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// registerReuse adds the routes that copy, upload and download.
func (a area) registerReuse(class handlerkit.Router) {
	class.GET("/copy", a.open(classes.Oversee, a.showClassCopy))
	class.POST("/copy", a.open(classes.Oversee, a.copyClass))
	class.GET("/upload", a.open(classes.Author, a.showUploadForm))
	class.POST("/upload", a.open(classes.Author, a.uploadProblems))
	class.GET("/uploads/:upload", a.open(classes.Oversee, a.showUpload))
	a.AllowUploads(class, http.MethodPost, "/upload", a.open(classes.Author, func(request) error { return nil }))

	assignment := class.Group("/assignments/:assignment")
	assignment.GET("/copy", a.open(classes.Oversee, a.showAssignmentCopy))
	assignment.POST("/copy", a.open(classes.Oversee, a.copyAssignment))
	assignment.GET("/submissions.zip", a.open(classes.Review, sendSubmissions), a.Limited(a.Limits.Post))
}

func sendSubmissions(r request) error {
	return handlerkit.StreamZip(r.Context, r.assignment.DownloadName(), func(w io.Writer) error { return r.assignment.WriteSubmissions(r.ctx, w) })
}
