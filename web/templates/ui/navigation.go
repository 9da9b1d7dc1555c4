package ui

import (
	"net/url"
	"strings"
)

// Link is an entry of a menu or of a row of tabs.
type Link struct {
	Label   string
	URL     string
	Current bool
}

// mainLinks returns the site's sections, with the one that holds the address marked.
func mainLinks(address string) []Link {
	path, _, _ := strings.Cut(address, "?")
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return []Link{
		{"Problems", "/", first == "" || first == "problems"},
		{"Leaderboard", "/leaderboard", first == "leaderboard" || first == "weeks"},
		{"Explore", "/explore", first == "explore"},
		{"Scratchpad", "/scratchpad", first == "scratchpad"},
		{"Classes", "/classes", first == "classes"},
		{"Propose", "/propose", first == "propose" || first == "proposals"},
		{"Help", "/help", first == "help"},
	}
}

// ReturningTo gives the address of the login or sign-up page such that it leads back to next.
func ReturningTo(page, next string) string {
	if path, query, _ := strings.Cut(next, "?"); path == "/login" || path == "/signup" {
		values, _ := url.ParseQuery(query) // a malformed query only loses the way back
		next = values.Get("next")
	}
	if next == "" || next == "/" {
		return page
	}
	return page + "?next=" + url.QueryEscape(next)
}

// ProfileURL is the address of a user's page.
func ProfileURL(name string) string { return "/users/" + url.PathEscape(name) }

// Pager describes one page of a longer list.
type Pager struct {
	Page    int // from 1
	HasNext bool
	URL     func(page int) string
}
