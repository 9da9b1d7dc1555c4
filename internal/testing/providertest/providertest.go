// Package providertest runs an OpenID Connect provider on loopback: mockoidc, with a login page in front.
//
// Its host is localhost, so to a browser it is another site than a test's on 127.0.0.1. The page has a
// button for each person who was added, labelled with their subject, and one labelled Cancel.
package providertest

import (
	"html/template"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/fore-judge/fore/internal/base/openid"
	"github.com/fore-judge/fore/internal/site/signin"
)

// Name is what the site calls the provider.
const Name = "Example University"

// A Person has an account at the provider.
type Person = mockoidc.MockUser

// An Endpoint is one of those that the site calls.
type Endpoint string

// The endpoints that can be broken.
const (
	Discovery Endpoint = mockoidc.DiscoveryEndpoint
	Token     Endpoint = mockoidc.TokenEndpoint
	Keys      Endpoint = mockoidc.JWKSEndpoint
)

// Refuse answers as to a client that it does not know.
func Refuse(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no", http.StatusUnauthorized) }

// Fail answers with a server error.
func Fail(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "broken", http.StatusInternalServerError)
}

// Hang never answers.
func Hang(_ http.ResponseWriter, r *http.Request) {
	_ = r.ParseForm() // A server notices that its caller has left only once the body is read.
	<-r.Context().Done()
}

// Provider is a running provider.
type Provider struct {
	t    testing.TB
	mock *mockoidc.MockOIDC

	// mu also serialises mockoidc, which is not safe for concurrent use.
	mu     sync.Mutex
	people map[string]Person
	broken map[Endpoint]http.HandlerFunc
}

// Start runs a provider until the test ends.
func Start(t testing.TB, people ...Person) *Provider {
	t.Helper()
	p := &Provider{t: t, people: map[string]Person{}, broken: map[Endpoint]http.HandlerFunc{}}
	p.Add(people...)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	p.check(err)
	p.mock, err = mockoidc.NewServer(nil)
	p.check(err)
	p.check(p.mock.AddMiddleware(p.intercept))
	p.check(p.mock.Start(listener, nil))
	p.mock.Server.Addr = strings.Replace(p.mock.Server.Addr, "127.0.0.1", "localhost", 1)
	t.Cleanup(p.Stop)
	return p
}

// Stop takes the provider down for good.
func (p *Provider) Stop() { p.mock.Server.Close() }

// Config is for the SignIn field of app.Config or web.Config.
func (p *Provider) Config() signin.Config {
	return signin.Config{Name: Name, Provider: openid.Config{Issuer: p.mock.Issuer(), ClientID: p.mock.ClientID, ClientSecret: p.mock.ClientSecret}}
}

// Add gives people accounts, in place of any with the same subject.
func (p *Provider) Add(people ...Person) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, person := range people {
		p.people[person.Subject] = person
	}
}

// Break has a handler answer for an endpoint, until it is called again with nil.
func (p *Provider) Break(endpoint Endpoint, handler http.HandlerFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.broken[endpoint] = handler
}

// LogIn presses a button on the login page at address, and returns the path on the site that the browser is sent back to.
func (p *Provider) LogIn(address, subject string) string {
	p.t.Helper()
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	answer, err := client.PostForm(address, url.Values{"subject": {subject}})
	p.check(err)
	defer answer.Body.Close()
	back, err := answer.Location()
	p.check(err)
	return back.RequestURI()
}

func (p *Provider) intercept(mock http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mu.Lock()
		if broken := p.broken[Endpoint(r.URL.Path)]; broken != nil {
			p.mu.Unlock()
			broken(w, r)
			return
		}
		defer p.mu.Unlock()
		person, known := p.people[r.PostFormValue("subject")]
		switch {
		case r.URL.Path != mockoidc.AuthorizationEndpoint:
			mock.ServeHTTP(w, r)
		case r.Method == http.MethodGet:
			_ = template.Must(template.New("").Parse(loginPage)).Execute(w, p.people) // fails only if the browser has left
		case known:
			p.mock.QueueUser(&person)
			mock.ServeHTTP(w, r)
		default:
			denial := url.Values{"error": {"access_denied"}, "state": {r.FormValue("state")}}
			http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+denial.Encode(), http.StatusFound)
		}
	})
}

const loginPage = `<!DOCTYPE html><html lang="en"><title>Log in</title><link rel="icon" href="data:,">
<main><h1>` + Name + ` login</h1><form method="post">
{{range .}}<button name="subject" value="{{.Subject}}">{{.Subject}}</button>{{end}}<button>Cancel</button>
</form></main>`

func (p *Provider) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
