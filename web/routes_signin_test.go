package web_test

import (
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
)

// furnishAddresses gives the solver an identity with its address, and a link to another address.
func furnishAddresses(t *testing.T, w *world) {
	ctx, next := t.Context(), model.Mail{UserID: w.solver.ID, Kind: model.VerifyMail, Address: "next@example.org"}
	identity := model.ProviderIdentity{Issuer: w.SignIn.Provider.Issuer, Subject: markup, Address: "solver@example.org"}
	must(0, w.Store.LinkIdentity(ctx, w.solver.ID, identity))(t)
	must(0, w.Store.ProposeAddress(ctx, next.UserID, next.Address))(t)
	must(0, w.Store.CreateMailedLink(ctx, next, account.Digest("mailed"), 24*time.Hour))(t)
}

var signInRows = []row{
	{"GET /signin", "", everyone(303)},
	{"GET /signin/confirm", "", statuses{logIn, 303, 303, 303}},
	{"GET /signin/callback?state=guess&code=guess", "", everyone(logIn)},
	{"GET /signin/name", "", statuses{logIn, 303, 303, 303}},
	{"POST /signin/name", "name=fresh", statuses{logIn, 303, 303, 303}},
	{"POST /signin/existing", "name=rival&password={password}", statuses{logIn, 303, 303, 303}},
	{"POST /settings/provider", "current={password}", statuses{logIn, 200, 200, 200}},
	{"POST /settings/provider", "current=a+guess", statuses{logIn, 403, 403, 403}},
	{"POST /settings/provider/delete", "current={password}", statuses{logIn, 303, 303, 303}},

	{"GET /forgot", "", everyone(200)},
	{"POST /forgot", "address=solver@example.org", everyone(200)},
	{"GET /verify/mailed", "", statuses{logIn, 404, 200, 404}},
	{"POST /verify/mailed", "", statuses{logIn, 404, 303, 404}},
	{"GET /unsubscribe/guess", "", everyone(404)},
	{"POST /unsubscribe/guess", "", everyone(404)},
	{"POST /settings/address", "address=new@example.org&current={password}", statuses{logIn, 303, 303, 303}},
	{"POST /settings/address/resend", "", statuses{logIn, 303, 303, 303}},
	{"POST /settings/address/discard", "", statuses{logIn, 303, 303, 303}},
	{"POST /settings/address/delete", "", statuses{logIn, 303, 303, 303}},
	{"POST /settings/inbox-mail", "", statuses{logIn, 303, 303, 303}},
}
