package webtest

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// Form is what pressing one button of a page would post.
type Form struct {
	// Page is the path that it is on, and Button is the button's text.
	Page, Action, Button string
	Fields               url.Values
	// Types holds each field's type, such as "hidden", "password" or "textarea".
	Types map[string]string
}

// Forms lists a page's posted forms, once for each button that can be pressed.
func (r Response) Forms() (forms []Form) {
	r.t.Helper()
	page, err := html.Parse(strings.NewReader(r.Body))
	if err != nil {
		r.t.Fatal(err)
	}
	for node := range page.Descendants() {
		if isElement(node, "form") && strings.EqualFold(attribute(node, "method"), "post") {
			forms = append(forms, readForm(r.Request.URL.RequestURI(), page, node)...)
		}
	}
	return forms
}

// Form returns the first of Forms whose button says label.
func (r Response) Form(label string) Form {
	r.t.Helper()
	for _, form := range r.Forms() {
		if form.Button == label {
			return form
		}
	}
	r.t.Fatalf("%s: no form has the button %q\n%.1000s", r.Request.URL.Path, label, r.Text())
	return Form{}
}

// With returns the form with fields filled in. They are pairs of name and value.
func (f Form) With(fields ...string) Form {
	f.Fields = maps.Clone(f.Fields)
	for field := range slices.Chunk(fields, 2) {
		f.Fields.Set(field[0], field[1])
	}
	return f
}

// Send posts a form from its page.
func (c *Client) Send(form Form) Response {
	c.site.t.Helper()
	request := c.Request(http.MethodPost, form.Action, form.Fields.Encode())
	request.Header.Set("Referer", c.site.URL+form.Page)
	return c.Do(request)
}

// Follow opens the page that an answer redirects to.
func (c *Client) Follow(answer Response) Response {
	c.site.t.Helper()
	return c.Get(answer.Is(http.StatusSeeOther).Header.Get("Location"))
}

func readForm(path string, page, element *html.Node) (forms []Form) {
	form := Form{Page: path, Fields: url.Values{}, Types: map[string]string{}}
	var buttons []*html.Node
	for node := range page.Descendants() {
		if !belongsTo(node, element) || has(node, "disabled") {
			continue
		}
		if name := attribute(node, "name"); isElement(node, "button") && cmp.Or(attribute(node, "type"), "submit") == "submit" {
			buttons = append(buttons, node)
		} else if value, ok := fieldValue(node); ok && name != "" {
			form.Fields.Add(name, value)
			form.Types[name] = cmp.Or(attribute(node, "type"), node.Data)
		}
	}
	for _, button := range buttons {
		pressed := form.With()
		if name := attribute(button, "name"); name != "" {
			pressed = form.With(name, attribute(button, "value"))
		}
		pressed.Action, _, _ = strings.Cut(cmp.Or(attribute(button, "formaction"), attribute(element, "action"), path), "#")
		pressed.Button = strings.Join(strings.Fields(textOf(button)), " ")
		forms = append(forms, pressed)
	}
	return forms
}
