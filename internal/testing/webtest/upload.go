package webtest

import (
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
)

// Upload is Post for a form with a file in its field "file".
func (c *Client) Upload(path, fileName, content string, fields ...string) Response {
	c.site.t.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	for field := range slices.Chunk(append(fields, "csrf", c.CSRF()), 2) {
		c.site.check(form.WriteField(field[0], field[1]))
	}
	file, err := form.CreateFormFile("file", fileName)
	c.site.check(err)
	_, err = io.WriteString(file, content)
	c.site.check(err)
	c.site.check(form.Close())
	request := c.Request(http.MethodPost, path, body.String())
	request.Header.Set("Content-Type", form.FormDataContentType())
	return c.Do(request)
}
