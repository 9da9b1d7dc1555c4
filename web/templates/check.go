package templates

import (
	"net/url"

	"github.com/fore-judge/fore/internal/model"
)

// checkURL is where the script waits for the compiler's word on a quick rejection.
// For a run it posts the form there, since the server keeps only the result.
func (w *Workbench) checkURL() string {
	if w.Outcome != nil {
		return confirmationURL(w.Outcome)
	}
	query := url.Values{"check": {w.Result.Check}, "was": {string(w.Result.Verdict)}}
	if w.GuestTicket != "" {
		query.Set("ticket", w.GuestTicket)
	}
	return w.url() + "?" + query.Encode()
}

// corrected reports whether the result has another verdict than the page has shown.
func (w *Workbench) corrected() bool {
	return w.QuickVerdict.Valid() && w.Result.Confirmed && w.QuickVerdict != w.Result.Verdict
}

func uncheckedText(status model.CheckStatus) string {
	if status == model.CheckDropped {
		return "Not checked by the compiler, since you have sent code after it. Run again to check."
	}
	return "The compiler could not check this. Run again to check."
}
