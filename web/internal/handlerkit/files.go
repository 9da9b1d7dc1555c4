package handlerkit

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// svgPolicy lets an SVG that is opened by itself keep its looks, but run no script, load nothing, and
// have no part in the site's origin.
const svgPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'; sandbox"

// SendImage answers with the one of a problem's images that the route's :image names. A browser may keep
// a public problem's for good, since its name changes with it, and must ask again about any other.
func SendImage(c echo.Context, p *spec.Problem, public bool) error {
	at := slices.IndexFunc(p.Images, func(image spec.Image) bool { return image.ID == c.Param("image") })
	if at < 0 {
		return echo.ErrNotFound
	}
	image, header := p.Images[at], c.Response().Header()
	header.Set(echo.HeaderContentType, image.MediaType)
	header.Set("ETag", `"`+image.ID+`"`)
	if image.MediaType == spec.SVG {
		header.Set(echo.HeaderContentSecurityPolicy, svgPolicy)
	}
	if public {
		header.Set(echo.HeaderCacheControl, "private, max-age=31536000, immutable")
		header.Set("Cross-Origin-Resource-Policy", "cross-origin") // for readers of the feed
	}
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, bytes.NewReader(image.Data))
	return nil
}

// SendFile answers with an uploaded file as plain text, a picture or a download, and never as a page.
func SendFile(c echo.Context, file spec.File) error {
	mediaType, disposition := http.DetectContentType(file.Data), "inline"
	switch {
	case strings.HasPrefix(mediaType, "text/plain"), strings.HasPrefix(mediaType, "image/"):
	case strings.HasPrefix(mediaType, "text/"):
		mediaType = echo.MIMETextPlainCharsetUTF8
	default:
		mediaType, disposition = echo.MIMEOctetStream, "attachment"
	}
	setFileName(c, disposition, path.Base(file.Name))
	return c.Blob(http.StatusOK, mediaType, file.Data)
}

// SendZip answers with the zip that write makes, as a download.
func SendZip(c echo.Context, slug string, write func(io.Writer) error) error {
	var packed bytes.Buffer
	if err := write(&packed); err != nil {
		return err
	}
	setFileName(c, "attachment", slug+".zip")
	return c.Blob(http.StatusOK, "application/zip", packed.Bytes())
}

func setFileName(c echo.Context, disposition, name string) {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType(disposition, map[string]string{"filename": name}))
}

// SendProposalFile answers with the file that the query names, of the proposal that the route's :id does.
func (k *Kit) SendProposalFile(c echo.Context) error {
	id, err := ID(c, "id")
	if err != nil {
		return err
	}
	file, err := k.Proposals.File(c.Request().Context(), User(c), id, c.QueryParam("name"))
	if err != nil {
		return err
	}
	return SendFile(c, file)
}

// SendProposalZip answers with the proposal that the route's :id names.
func (k *Kit) SendProposalZip(c echo.Context) error {
	p, err := k.Proposal(c)
	if err != nil {
		return err
	}
	return SendZip(c, p.Slug, func(w io.Writer) error { return k.Proposals.WriteZip(c.Request().Context(), w, p) })
}
