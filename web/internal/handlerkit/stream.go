package handlerkit

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// stallTime is how long a download may make no progress.
const stallTime = time.Minute

// StreamZip is SendZip for a zip that is too large to hold. A failure before its first byte is answered
// as usual. A later one breaks the connection, so that half a zip does not pass for a whole one.
func StreamZip(c echo.Context, name string, write func(io.Writer) error) error {
	stream := zipStream{c, name, http.NewResponseController(c.Response())}
	err := write(stream)
	if err != nil && c.Response().Committed {
		_ = stream.connection.SetWriteDeadline(time.Now()) // At worst the zip has no directory, and will not open.
	}
	return err
}

type zipStream struct {
	c          echo.Context
	name       string
	connection *http.ResponseController
}

func (s zipStream) Write(data []byte) (int, error) {
	if response := s.c.Response(); !response.Committed {
		setFileName(s.c, "attachment", s.name+".zip")
		response.Header().Set(echo.HeaderContentType, "application/zip")
	}
	_ = s.connection.SetWriteDeadline(time.Now().Add(stallTime)) // At worst the server's own holds.
	return s.c.Response().Write(data)
}
