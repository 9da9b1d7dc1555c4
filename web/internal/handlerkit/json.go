package handlerkit

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
)

// errJSONTooLarge is for a route that would take a larger zip.
var errJSONTooLarge = fault.Newf(fault.TooLarge, "The body is larger than %d MiB, and is not a zip.", maxBodyBytes>>20)

// ReadJSON decodes the body, which must be one object, into a struct. It takes
// any Content-Type, since curl -d calls everything a form, and ignores unknown fields.
func ReadJSON[T any](c echo.Context) (T, error) { return DecodeJSON[T](c.Request().Body) }

// DecodeJSON is ReadJSON for a body that a handler has wrapped.
func DecodeJSON[T any](r io.Reader) (body T, err error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBodyBytes+1))
	if err != nil {
		return body, BodyError(err)
	} else if len(data) > maxBodyBytes {
		return body, errJSONTooLarge
	}
	// Windows tools write JSON with a byte-order mark, or as UTF-16.
	text, err := plaintext.Decode(data)
	if err != nil {
		return body, fault.Newf(fault.Invalid, "The body is not UTF-8 text: %v.", err)
	}
	data = bytes.TrimSpace([]byte(text))
	if !bytes.HasPrefix(data, []byte("{")) {
		return body, fault.New(fault.Invalid, "The body must be a JSON object.")
	}
	return body, explainJSON(json.Unmarshal(data, &body))
}

func explainJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		found, _, _ := strings.Cut(wrong.Value, " ")
		return fault.Newf(fault.Invalid, "%q must be %s, but this JSON %s is not.", wrong.Field, jsonKind(wrong.Type), found)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fault.Newf(fault.Invalid, "The body is not valid JSON: %s, at byte %d.", syntax, syntax.Offset)
	}
	return err
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "an array"
	}
	return "an object"
}

// Missing refuses a body that lacks a field.
func Missing(field string) error {
	return fault.Newf(fault.Invalid, "The body needs a %q field.", field)
}
