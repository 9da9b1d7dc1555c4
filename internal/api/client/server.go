package client

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

// Server is a site's address in one spelling, so that a token can be tied to it.
type Server string

// DefaultServer is where judge serve listens unless told otherwise.
const DefaultServer Server = "http://127.0.0.1:8080"

// ParseServer reads an address as a person types it. Without a scheme it means
// https, except on this machine.
func ParseServer(text string) (Server, error) {
	text = strings.TrimSpace(text)
	full := text
	if !strings.Contains(text, "://") {
		full = "https://" + text
	}
	u, err := url.Parse(full)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", fmt.Errorf("%.100q is not a server's address, such as https://fore.example.org", text)
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", fmt.Errorf("a server's address has no name, password or query: try %s://%s", u.Scheme, u.Host)
	}
	if full != text && isLoopback(u.Hostname()) {
		u.Scheme = "http"
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	host := strings.TrimSuffix(strings.ToLower(u.Host), usualPort)
	return Server(u.Scheme + "://" + host + strings.TrimRight(u.EscapedPath(), "/")), nil
}

// URL returns the address of a path on the server.
func (s Server) URL(path string) string { return string(s) + path }

// InTheClear reports whether what is sent to the server crosses a network unencrypted.
func (s Server) InTheClear() bool {
	u, err := url.Parse(string(s))
	return err != nil || u.Scheme == "http" && !isLoopback(u.Hostname())
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
