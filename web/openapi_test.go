package web_test

import (
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// contract is the served OpenAPI document.
type contract struct {
	site *webtest.Site
	// operations are by route, as the server names it.
	operations map[string]*openapi3.Operation
	schemas    *schemas
}

func loadContract(t *testing.T, site *webtest.Site) contract {
	served := site.Guest().API(http.MethodGet, "/openapi.json", "").Is(http.StatusOK)
	document := must(openapi3.NewLoader().LoadFromData([]byte(served.Body)))(t)
	if err := document.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	// Clients must allow for new fields, but the server may send none that is undocumented.
	for _, schema := range document.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.WithoutAdditionalProperties()
		}
	}
	c := contract{site, map[string]*openapi3.Operation{}, must(newSchemas(string(must(json.Marshal(document))(t))))(t)}
	parameter := regexp.MustCompile(`\{(\w+)\}`)
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			c.operations[method+" "+apiv1.Prefix+parameter.ReplaceAllString(path, ":$1")] = operation
		}
	}
	return c
}

// check holds an answer of the API, and the request if it succeeded, to their schemas.
func (c contract) check(t *testing.T, answer webtest.Response) {
	t.Helper()
	route := c.site.Server.RouteOf(answer.Request)
	operation := c.operations[route]
	if operation == nil {
		return
	}
	response := operation.Responses.Default()
	if answer.Status < http.StatusBadRequest {
		if response = operation.Responses.Status(answer.Status); response == nil {
			t.Errorf("%s: status %d is not documented", route, answer.Status)
			return
		}
		if answer.Request.Header.Get("Authorization") == "" && operation.Security == nil {
			t.Errorf("%s: works without the token that it is documented to need", route)
		}
		// A CSV file has no schema to be held to.
		if operation.RequestBody != nil && operation.RequestBody.Value.Content["text/csv"] == nil {
			sent := must(io.ReadAll(must(answer.Request.GetBody())(t)))(t)
			c.checkBody(t, route+" request", operation.RequestBody.Value.Content, string(sent))
		}
	}
	if mediaType := answer.Header.Get("Content-Type"); strings.Contains(mediaType, "json") || response.Value.Content.Get(mediaType) == nil {
		c.checkBody(t, route, response.Value.Content, answer.Body)
	}
}

func (c contract) checkBody(t *testing.T, what string, content openapi3.Content, body string) {
	t.Helper()
	media := content.Get("application/json")
	if media == nil {
		if body != "" {
			t.Errorf("%s: has an undocumented body", what)
		}
		return
	}
	if err := c.schemas.validate(string(must(json.Marshal(media.Schema))(t)), body); err != nil {
		t.Errorf("%s: %.600v", what, err)
	}
}

func TestOpenAPIDescribesExactlyTheRoutes(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	documented := loadContract(t, site).operations
	for _, route := range site.Server.Routes() {
		if strings.Contains(route, " /api/") && documented[route] == nil {
			t.Errorf("%s is not documented", route)
		}
		delete(documented, route)
	}
	for _, route := range slices.Sorted(maps.Keys(documented)) {
		t.Errorf("%s is documented, but is not a route", route)
	}
}
