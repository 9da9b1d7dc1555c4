package classes

import (
	"net/http"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showUploadForm(r request) error {
	return a.render(r, classpage.UploadProblems(r.Scope))
}

func (a area) uploadProblems(r request) error {
	files, err := handlerkit.UploadedFiles(r.Context)
	var id string
	if err == nil {
		id, err = r.class.UploadProblems(files, r.FormValue("replace") != "", a.throttle(r))
	}
	return a.finish(r, err, a.showUploadForm, r.ClassURL("/uploads/"+id), "")
}

func (a area) showUpload(r request) error {
	upload, ok, err := r.class.Upload(r.Param("upload"))
	if err != nil {
		return err
	} else if !ok {
		return a.Render(r.Context, http.StatusNotFound, classpage.UploadForgotten(r.Scope))
	}
	if !upload.Finished {
		r.Response().Header().Set("Refresh", "2")
	}
	return a.render(r, classpage.UploadResults(r.Scope, upload))
}
