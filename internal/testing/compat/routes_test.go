package compat

import (
	"path/filepath"
	"regexp"
	"testing"
)

func TestReleasedRoutesRemain(t *testing.T) {
	t.Parallel()
	expectFacts(t, "routes.txt", routeFacts(t, moduleRoot))
}

func routeFacts(t *testing.T, source string) []string {
	lister, err := filepath.Abs("listroutes/main.go")
	must(t, err)
	return lines(unnamed(goCommand(t, source, "run", lister)))
}

var routeParameter = regexp.MustCompile(`:\w+|\{\w+\}`)

// unnamed drops the names of a route's parameters, which no client sees.
func unnamed(route string) string { return routeParameter.ReplaceAllString(route, "{}") }
