package handlerkit

import (
	"net/netip"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/jobs/queue"
)

// ipv6ClientBits is the size of the network that one IPv6 subscriber usually holds.
const ipv6ClientBits = 64

// Client names the caller for rate limits and fair queueing: by account, or a guest by network and browser.
func (k *Kit) Client(c echo.Context) string {
	if user := User(c); user != nil {
		return queue.User(user.ID)
	}
	return queue.GuestBrowser(k.Network(c), k.cookie(c, csrfCookie))
}

// Network names where a request comes from: an IPv4 address or an IPv6 subnet.
func (k *Kit) Network(c echo.Context) string {
	addr := k.proxies.clientAddr(c.Request())
	if addr.Is6() {
		return netip.PrefixFrom(addr, ipv6ClientBits).Masked().String()
	}
	return addr.String()
}

// secure reports whether the browser reached the site over HTTPS.
func (k *Kit) secure(c echo.Context) bool {
	if c.IsTLS() || k.publicURL != nil && k.publicURL.Scheme == "https" {
		return true
	}
	return k.proxies.forwardedHTTPS(c.Request())
}

// AbsoluteURL returns the full address of a path on this site.
func (k *Kit) AbsoluteURL(c echo.Context, path string) string {
	origin := url.URL{Scheme: "http", Host: c.Request().Host}
	if k.secure(c) {
		origin.Scheme = "https"
	}
	if k.publicURL != nil {
		origin.Scheme, origin.Host = k.publicURL.Scheme, k.publicURL.Host
	}
	return origin.String() + path
}
