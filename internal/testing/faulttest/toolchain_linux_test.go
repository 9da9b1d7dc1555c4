package faulttest

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/toolchaintest"
)

func TestToolchainRemovedAndUpgradedUnderAServer(t *testing.T) {
	t.Parallel()
	// It is right, but the interpreter declines it.
	const compilerOnly = rightCode + "\nfunc init() { time.LoadLocation(`UTC`) }"
	s, tools := newSite(t), toolchaintest.New(t)
	tools.Install(tools.Version)
	server := s.serve(tools.Env())
	s.awaitReadiness(http.StatusOK, "The compiler works")

	tools.Remove()
	if r := s.post(t.Context(), 0, "run", wrongCode); r.Verdict != model.WrongAnswer {
		t.Errorf("the run that finds Go gone: %+v", r)
	}
	if answer := s.eval("func main() { fmt.Print(6 * 7) }"); !strings.Contains(answer, `"stdout":"42"`) {
		t.Errorf("eval gave %s", answer)
	}
	codes := []string{rightCode, wrongCode, compilerOnly}
	for user, want := range []model.Verdict{model.Accepted, model.WrongAnswer, model.Unsupported} {
		if r := s.post(t.Context(), user, "submit", codes[user]); r.Verdict != want {
			t.Errorf("got %+v, want %s", r, want)
		}
	}
	s.awaitReadiness(http.StatusOK, "The compiler has stopped working")
	server.await("the compiler is away.*no go command")

	tools.Install("go1.99.0")
	server.await("different releases.*go1.99.0")
	s.drain()
	s.audit(codes)
	server.end(syscall.SIGTERM)
}

func (s *site) eval(code string) string {
	request := must(http.NewRequest(http.MethodPost, *s.url.Load()+"/api/v1/eval", bytes.NewBufferString(`{"code": "`+code+`"}`)))(s.t)
	request.Header.Set("Authorization", "Bearer "+s.tokens[0])
	request.Header.Set("Content-Type", "application/json")
	response := must(http.DefaultClient.Do(request))(s.t) //nolint:bodyclose // It is, on the next line.
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body))(s.t))
}
