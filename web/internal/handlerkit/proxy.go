package handlerkit

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// proxies are the peers whose X-Forwarded headers are believed.
type proxies struct {
	trusted []netip.Prefix
	extract echo.IPExtractor
}

func newProxies(trusted []netip.Prefix) proxies {
	// Unless told otherwise, echo trusts every local network.
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range trusted {
		options = append(options, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return proxies{trusted, echo.ExtractIPFromXFFHeader(options...)}
}

// clientAddr returns the last address in X-Forwarded-For that is not a trusted proxy's.
func (p proxies) clientAddr(r *http.Request) netip.Addr {
	// Some proxies add the client's port, which echo cannot read.
	var hops []string
	for hop := range strings.SplitSeq(strings.Join(r.Header.Values(echo.HeaderXForwardedFor), ","), ",") {
		if host, _, err := net.SplitHostPort(strings.TrimSpace(hop)); err == nil {
			hop = host
		}
		hops = append(hops, hop)
	}
	return parseAddr(p.extract(&http.Request{RemoteAddr: r.RemoteAddr, Header: http.Header{echo.HeaderXForwardedFor: hops}}))
}

// forwardedHTTPS reports whether a trusted proxy says that the browser used HTTPS. Echo's own
// Scheme would believe anyone.
func (p proxies) forwardedHTTPS(r *http.Request) bool {
	scheme, _, _ := strings.Cut(r.Header.Get(echo.HeaderXForwardedProto), ",")
	peer := parseAddr(echo.ExtractIPDirect()(r))
	return strings.EqualFold(strings.TrimSpace(scheme), "https") &&
		slices.ContainsFunc(p.trusted, func(proxy netip.Prefix) bool { return proxy.Contains(peer) })
}

// parseAddr returns the zero Addr for what is no address, such as a Unix socket's peer.
func parseAddr(text string) netip.Addr {
	addr, _ := netip.ParseAddr(text)
	return addr.Unmap()
}
