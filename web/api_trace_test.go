package web_test

import (
	"net/http"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

func TestTracingThroughTheAPI(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	documented := loadContract(t, site)
	user, other, path := site.User("gopher"), site.User("other"), "/problems/"+webtest.Slug
	code := "func CountSixes(d []int) (n int) {\nfor _, die := range d[:min(len(d), 3)] { n += die / 6 }\nreturn n }"
	trace := func(client *webtest.Client, request apiv1.TraceRequest) webtest.Response {
		request.Code = &code
		answer := client.API(http.MethodPost, path+"/trace", webtest.JSON(request))
		documented.check(t, answer)
		return answer
	}
	trace(site.Guest(), apiv1.TraceRequest{Test: new(0)}).Is(200).Says(`"call":"CountSixes([]int{6, 1, 6})"`, `"name":"die"`)
	trace(site.Guest(), apiv1.TraceRequest{Args: "CountSixes([]int{6})"}).Is(200).Says(`"got":"1"`)
	trace(site.Guest(), apiv1.TraceRequest{}).Says("test").Is(400)

	tests := webtest.Decode[model.Result](user.API(http.MethodPost, path+"/submit", webtest.CodeJSON(code))).Tests
	hidden, id := len(tests)-1, webtest.Decode[apiv1.Submissions](user.API(http.MethodGet, path+"/submissions", "")).Submissions[0].ID
	traced := webtest.Decode[model.Trace](trace(user, apiv1.TraceRequest{Test: &hidden}))
	if !tests[hidden].Hidden || traced.Verdict != model.WrongAnswer || traced.Test.Call != tests[hidden].Call {
		t.Errorf("the result has %+v, and the trace %+v", tests[hidden], traced.Test)
	}
	user.API(http.MethodPost, path+"/submit", webtest.CodeJSON("func"))
	trace(user, apiv1.TraceRequest{Test: &hidden, Submission: id}).Is(200)
	trace(other, apiv1.TraceRequest{Test: &hidden, Submission: id}).Is(404)
	for _, client := range []*webtest.Client{user, other, site.Guest()} {
		trace(client, apiv1.TraceRequest{Test: &hidden}).Says("There is no test").Is(400)
	}

	const stuck = "func main() {\nc, m := make(chan int, 1), map[int]*int{1: new(int)}\nc <- *m[1]\nclose(c)\n<-c\nselect { case <-make(chan int): }\n}"
	documented.check(t, user.API(http.MethodPost, "/trace", webtest.CodeJSON(stuck)).Is(200).Says(`"event":"deadlock"`))
}
