// Command listroutes prints the site's routes. It uses only released names, so
// that it also runs inside the checkout of a release.
package main

import (
	"fmt"
	"log"
	"reflect"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web"
)

func main() {
	server, err := web.New(web.Config{})
	if err != nil {
		log.Fatal(err)
	}
	// The server does not export its router.
	for _, field := range reflect.ValueOf(server).Elem().Fields() {
		if field.Type() == reflect.TypeFor[*echo.Echo]() {
			for _, route := range (*echo.Echo)(field.UnsafePointer()).Routes() {
				fmt.Println(route.Method, route.Path)
			}
			return
		}
	}
	log.Fatal("web.Server has no field of type *echo.Echo")
}
