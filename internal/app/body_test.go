package app_test

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"testing"

	"github.com/fore-judge/fore/internal/testing/apptest"
)

func TestAClientThatSendsAllBeforeReadingGetsIts413(t *testing.T) {
	server := apptest.Start(t)
	huge := make([]byte, 24<<20) // more than the sockets' buffers hold
	for _, length := range []int64{int64(len(huge)), -1} {
		request, err := http.NewRequest(http.MethodPost, server.URL+"/api/v1/score", bytes.NewReader(huge))
		if err != nil {
			t.Fatal(err)
		}
		request.ContentLength = length
		if status, err := sendThenRead(request); err != nil || status != http.StatusRequestEntityTooLarge {
			t.Errorf("with length %d: status %d, %v", length, status, err)
		}
	}
}

func sendThenRead(request *http.Request) (status int, err error) {
	conn, err := net.Dial("tcp", request.URL.Host)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	if err := request.Write(conn); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), request)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}
