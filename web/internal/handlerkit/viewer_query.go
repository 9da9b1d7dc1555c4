package handlerkit

import (
	"context"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/community"
)

// ViewerQuery is a list whose rows depend on who is looking.
type ViewerQuery[T any] func(ctx context.Context, viewerID int64, offset, limit int) ([]T, error)

// AsCaller returns a list as the caller sees it.
func AsCaller[T any](c echo.Context, query ViewerQuery[T]) community.Query[T] {
	return func(ctx context.Context, offset, limit int) ([]T, error) { return query(ctx, UserID(c), offset, limit) }
}
