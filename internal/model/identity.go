package model

import "slices"

// A Listing is a public problem, with what tells it apart from others whatever its slug.
type Listing struct {
	ProblemInfo
	// ProposalID is 0 for a problem that comes from a file.
	ProposalID int64
	// Formerly are the slugs that its file says it has had.
	Formerly []string
	Traits   Traits
}

// Traits are hashes of the parts by which a problem's file is recognised. An empty one matches nothing.
type Traits struct {
	Title     string `json:"title"`
	Statement string `json:"statement"`
	Signature string `json:"signature"`
}

// A KnownProblem is one that the site serves or once served.
type KnownProblem struct {
	Listing
	// Served says that it was public until now.
	Served bool
}

// Recognise says which known problem each listing is, as a map from the listing's slug to the known
// one's. A listing that is not in the map is a new problem. Earlier known problems win a tie.
func Recognise(listings []Listing, known []KnownProblem) map[string]string {
	listings = slices.Clone(listings)
	for i, l := range listings {
		listings[i].Formerly = newClaims(l, known)
	}
	found, taken := map[string]string{}, map[string]bool{}
	for _, same := range []func(Listing, KnownProblem) bool{sameProposal, untouched, declared, edited, moved, rewritten, unrecorded} {
		for _, l := range listings {
			if found[l.Slug] != "" {
				continue
			}
			if at := slices.IndexFunc(known, func(k KnownProblem) bool { return same(l, k) && !taken[k.Slug] }); at >= 0 {
				found[l.Slug], taken[known[at].Slug] = known[at].Slug, true
			}
		}
	}
	return found
}

// newClaims leaves out the former slugs that a file has named before, which another problem may have had since.
func newClaims(l Listing, known []KnownProblem) []string {
	return slices.DeleteFunc(slices.Clone(l.Formerly), func(slug string) bool {
		return slices.ContainsFunc(known, func(k KnownProblem) bool {
			return slices.Contains(k.Formerly, slug) && (k.Slug == l.Slug || resembles(l, k))
		})
	})
}

func sameProposal(l Listing, k KnownProblem) bool {
	return l.ProposalID != 0 && l.ProposalID == k.ProposalID
}

// The other rules are for files. What a user proposes never takes over another problem.

func untouched(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && l.Slug == k.Slug && k.Served && l.Version == k.Version && l.Traits == k.Traits && len(l.Formerly) == 0
}

func declared(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && slices.Contains(l.Formerly, k.Slug)
}

func edited(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && l.Slug == k.Slug && resembles(l, k)
}

func moved(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && l.Traits != Traits{} && resembles(l, k)
}

// rewritten asks for less of a file that has been there all along.
func rewritten(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && l.Slug == k.Slug && k.Served && k.ProposalID == 0 && l.Traits.shared(k.Traits) > 0
}

// unrecorded goes by the slug where there is nothing else to go by.
func unrecorded(l Listing, k KnownProblem) bool {
	return l.ProposalID == 0 && l.Slug == k.Slug && (l.Traits == Traits{} || k.Traits == Traits{} && k.ProposalID == 0)
}

// resembles asks for the same tests, or else for two of the traits.
func resembles(l Listing, k KnownProblem) bool {
	return l.Version == k.Version || l.Traits.shared(k.Traits) >= 2
}

func (a Traits) shared(b Traits) (n int) {
	for _, pair := range [][2]string{{a.Title, b.Title}, {a.Statement, b.Statement}, {a.Signature, b.Signature}} {
		if pair[0] != "" && pair[0] == pair[1] {
			n++
		}
	}
	return n
}
