package handlerkit

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// maxUploadBytes holds the largest zip, and the rest of its form.
	maxUploadBytes = bundle.MaxBytes + maxBodyBytes
	// uploadTime leaves time for the check before the server gives up on the answer.
	uploadTime = 4 * time.Minute
)

var errUploadTooLarge = fault.Newf(fault.TooLarge, "The upload is larger than %d MiB.", bundle.MaxBytes>>20)

// AllowUploads lets a route of r take a body as large as a zip, from callers whom may does not refuse.
// It is asked before the body is read.
func (k *Kit) AllowUploads(r Router, method, path string, may func(echo.Context) error) {
	k.uploaders[method+" "+r.prefix+path] = may
}

// bodyLimit returns how large the request's body may be, and the refusal of one that is larger.
func (k *Kit) bodyLimit(c echo.Context) (limit int64, tooLarge error) {
	may, length := k.uploaders[c.Request().Method+" "+c.Path()], c.Request().ContentLength
	if may == nil || 0 <= length && length <= maxBodyBytes {
		return maxBodyBytes, errBodyTooLarge
	}
	if err := may(c); err != nil {
		return maxBodyBytes, fault.Newf(fault.TooLarge, "The request is larger than %d MiB, and cannot be taken as an upload. %s", maxBodyBytes>>20, classify(err).Message)
	}
	_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(uploadTime)) // At worst the usual one holds.
	return maxUploadBytes, errUploadTooLarge
}

// ReadProblemForm returns the problem in a form's field "file", or else the text of its field "yaml".
// With an error it returns that text too, so that the form can be shown again.
func (k *Kit) ReadProblemForm(c echo.Context) (bundle.Bundle, error) {
	typed, form := bundle.Bundle{YAML: c.FormValue("yaml")}, c.Request().MultipartForm
	if form == nil || len(form.File["file"]) == 0 {
		return typed, nil
	}
	upload := form.File["file"][0]
	file, err := upload.Open()
	if err != nil {
		return typed, err
	}
	defer file.Close()
	uploaded, err := k.ReadProblem(c, upload.Filename, file)
	if err != nil {
		return typed, err
	}
	return uploaded, nil
}

// UploadedFiles returns all the files in a form's field "file".
func UploadedFiles(c echo.Context) (files []spec.File, err error) {
	if form := c.Request().MultipartForm; form != nil {
		for _, upload := range form.File["file"] {
			data, err := readUpload(upload)
			if err != nil {
				return nil, err
			}
			files = append(files, spec.File{Name: upload.Filename, Data: data})
		}
	}
	return files, nil
}

// ReadProblem reads an uploaded problem file or zip, from a part of the request's bounded body.
func (k *Kit) ReadProblem(c echo.Context, name string, upload io.Reader) (bundle.Bundle, error) {
	data, err := io.ReadAll(upload)
	if err != nil {
		return bundle.Bundle{}, BodyError(err)
	}
	if err := k.Take(c, k.Limits.upload); err != nil {
		return bundle.Bundle{}, err
	}
	return bundle.Read(kinds.Format(), name, data)
}

// MayRevise refuses a caller who may not change the proposal that the route's :id names.
func (k *Kit) MayRevise(c echo.Context) error {
	id, err := ID(c, "id")
	if err != nil {
		return err
	}
	return k.Proposals.MayEdit(c.Request().Context(), User(c), id)
}

// MayPropose refuses a caller who may not add a proposal.
func (k *Kit) MayPropose(c echo.Context) error {
	return k.Proposals.MayAdd(c.Request().Context(), User(c))
}
