package webtest

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

func isElement(node *html.Node, name string) bool {
	return node.Type == html.ElementNode && node.Data == name
}

func has(node *html.Node, name string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for part := range node.Descendants() {
		if part.Type == html.TextNode {
			text.WriteString(part.Data)
		}
	}
	return text.String()
}

// belongsTo reports whether a control is part of a form, by naming it or by lying inside it.
func belongsTo(control, form *html.Node) bool {
	if has(control, "form") {
		return attribute(control, "form") == attribute(form, "id")
	}
	return slices.Contains(slices.Collect(control.Ancestors()), form)
}

// fieldValue returns what an untouched control sends, if it sends anything.
func fieldValue(control *html.Node) (value string, ok bool) {
	switch kind := attribute(control, "type"); {
	case isElement(control, "textarea"):
		return textOf(control), true
	case isElement(control, "select"):
		for option := range control.Descendants() {
			if isElement(option, "option") && (!ok || has(option, "selected")) {
				value, ok = attribute(option, "value"), true
			}
		}
		return value, ok
	case kind == "checkbox" || kind == "radio":
		return attribute(control, "value"), has(control, "checked")
	default:
		return attribute(control, "value"), isElement(control, "input") && kind != "file"
	}
}
