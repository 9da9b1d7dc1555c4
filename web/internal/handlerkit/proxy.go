package handlerkit

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/jobs/queue"
)

// ipv6ClientBits is the size of the network that one IPv6 subscriber usually holds.
const ipv6ClientBits = 64

// Client names the caller for rate limits and fair queueing: by account, or a guest by network.
func (k *Kit) Client(c echo.Context) string {
	if user := User(c); user != nil {
		return queue.User(user.ID)
	}
	return queue.Guest(k.Network(c))
}

// Network names where a request comes from: an IPv4 address or an IPv6 subnet.
func (k *Kit) Network(c echo.Context) string {
	addr := k.clientAddr(c)
	if addr.Is6() {
		return netip.PrefixFrom(addr, ipv6ClientBits).Masked().String()
	}
	return addr.String()
}

// clientAddr follows X-Forwarded-For backwards for as long as it was written
// by a trusted proxy. Whatever stands before that is the client's own claim.
func (k *Kit) clientAddr(c echo.Context) netip.Addr {
	addr := parseAddr(c.Request().RemoteAddr)
	for _, hop := range slices.Backward(headerList(c, echo.HeaderXForwardedFor)) {
		previous := parseAddr(hop)
		if !k.trusts(addr) || !previous.IsValid() {
			break
		}
		addr = previous
	}
	return addr
}

// secure reports whether the browser reached the site over HTTPS.
func (k *Kit) secure(c echo.Context) bool {
	if c.IsTLS() || k.PublicURL != nil && k.PublicURL.Scheme == "https" {
		return true
	}
	return k.trusts(parseAddr(c.Request().RemoteAddr)) &&
		strings.EqualFold(headerList(c, echo.HeaderXForwardedProto)[0], "https")
}

// AbsoluteURL returns the full address of a path on this site.
func (k *Kit) AbsoluteURL(c echo.Context, path string) string {
	origin := url.URL{Scheme: "http", Host: c.Request().Host}
	if k.secure(c) {
		origin.Scheme = "https"
	}
	if k.PublicURL != nil {
		origin.Scheme, origin.Host = k.PublicURL.Scheme, k.PublicURL.Host
	}
	return origin.String() + path
}

func (k *Kit) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(k.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// headerList splits every line of a header at its commas. It returns at least one item.
func headerList(c echo.Context, name string) []string {
	items := strings.Split(strings.Join(c.Request().Header.Values(name), ","), ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

// parseAddr reads an address with or without a port, and returns the zero Addr for anything else.
func parseAddr(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
