package api

import (
	_ "embed"
	"net/http"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/labstack/echo/v4"
)

//go:embed openapi.yaml
var openAPISource string

var openAPIDocument = sync.OnceValues(func() ([]byte, error) { return yaml.YAMLToJSON([]byte(openAPISource)) })

func openAPI(c echo.Context) error {
	document, err := openAPIDocument()
	if err != nil {
		return err
	}
	return c.JSONBlob(http.StatusOK, document)
}
