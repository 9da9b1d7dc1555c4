package handlerkit

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Outer is the middleware for every request, outermost first.
func (k *Kit) Outer() []echo.MiddlewareFunc {
	return []echo.MiddlewareFunc{k.logRequest, recoverPanic, k.securityHeaders}
}

// Inner is the middleware for everything but static files and the health check.
func (k *Kit) Inner() []echo.MiddlewareFunc {
	return []echo.MiddlewareFunc{k.identify, keepPrivate, k.readBody, k.checkCSRF, k.once, k.checkOwner, k.resumeForm, giveDraftReceipt}
}

func (k *Kit) logRequest(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		ctx := c.Request().Context()
		if k.Log.Enabled(ctx, slog.LevelDebug) {
			// The route rather than the path, which may hold a reset link's secret.
			k.Log.DebugContext(ctx, "request", "method", c.Request().Method, "route", c.Path(),
				"status", c.Response().Status, "took", time.Since(start), "client", k.proxies.clientAddr(c.Request()))
		}
		return nil
	}
}

func recoverPanic(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}

func (k *Kit) securityHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy, contentSecurityPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(echo.HeaderXFrameOptions, "DENY")
		header.Set(echo.HeaderReferrerPolicy, "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		// Not no-store, which would empty a form that someone goes back to. Static files set their own.
		header.Set(echo.HeaderCacheControl, "private, no-cache")
		if k.secure(c) {
			header.Set(echo.HeaderStrictTransportSecurity, "max-age=31536000")
		}
		return next(c)
	}
}
