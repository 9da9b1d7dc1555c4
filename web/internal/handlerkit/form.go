package handlerkit

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/web/internal/visit"
)

// passwordFields are the names that a field for a password may have. A form with one is never stored.
var passwordFields = []string{"password", "current", "confirm"}

// ChangesLogin marks a route of r that logs the browser in or out. Its form may be sent again, and is never kept.
func (k *Kit) ChangesLogin(r Router, path string) { k.loginRoutes[r.prefix+path] = true }

// isPageForm reports whether a browser has sent a form, and will show the answer as a page.
func isPageForm(c echo.Context) bool {
	_, bearer := BearerToken(c)
	return !readsOnly(c) && !bearer && !WantsJSON(c) && c.Request().Header.Get(fragmentHeader) == ""
}

func hasPassword(c echo.Context) bool {
	return slices.ContainsFunc(passwordFields, c.Request().PostForm.Has)
}

// sentForm returns the request's form, less its token.
func sentForm(c echo.Context) (model.UnsentForm, error) {
	r := c.Request()
	form := model.UnsentForm{Action: r.URL.RequestURI(), Page: formPage(c), Fields: url.Values{}}
	maps.Copy(form.Fields, r.PostForm)
	form.Fields.Del(visit.CSRFField)
	if r.MultipartForm == nil {
		return form, nil
	}
	for _, field := range slices.Sorted(maps.Keys(r.MultipartForm.File)) {
		for _, upload := range r.MultipartForm.File[field] {
			data, err := readUpload(upload)
			if err != nil {
				return form, err
			}
			form.Files = append(form.Files, model.FormFile{Field: field, Name: upload.Filename, Data: data})
		}
	}
	return form, nil
}

// formToHandBack returns the fields that an error page may show. They must come from one of this
// browser's own pages, or another site could put its words there.
func (k *Kit) formToHandBack(c echo.Context) model.UnsentForm {
	if !isPageForm(c) || hasPassword(c) || !k.isThisBrowser(c, origin(c)) {
		return model.UnsentForm{}
	}
	return model.UnsentForm{Fields: c.Request().PostForm}
}

func readUpload(upload *multipart.FileHeader) ([]byte, error) {
	file, err := upload.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// receiptOf identifies a form by the key that its page gave it. A Switch goes by its address, so
// that off undoes on, whichever page each was pressed on.
func (k *Kit) receiptOf(c echo.Context, form model.UnsentForm) model.Receipt {
	name := form.Fields.Get(visit.FormKeyField)
	if form.Fields.Has(switchField) {
		name = form.Action
	}
	return forms.Receipt(k.Browser(c), name, form)
}

// replaceForm makes it as if the request had carried form.
func replaceForm(r *http.Request, form model.UnsentForm) error {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	for _, file := range form.Files {
		part, err := writer.CreateFormFile(file.Field, file.Name)
		if err != nil {
			return err
		}
		if _, err := part.Write(file.Data); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	files, err := multipart.NewReader(&body, writer.Boundary()).ReadForm(maxUploadBytes)
	if err != nil {
		return err
	}
	r.MultipartForm, r.PostForm, r.Form = files, form.Fields, r.URL.Query()
	maps.Copy(r.Form, form.Fields)
	return nil
}
