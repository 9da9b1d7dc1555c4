package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

// placeListings moves each problem that is known already to its listing's slug, and clears the way
// for each that is new. It returns the slug that each had, which a new one lacks.
func (t *txn) placeListings(listings []model.Listing) (was map[string]string, err error) {
	known, err := t.knownProblems()
	if err != nil {
		return nil, err
	}
	was = model.Recognise(listings, known)
	// All the slugs are vacated first, since problems may have swapped them.
	shelved := map[string]string{}
	var arrivals []model.Listing
	for _, l := range listings {
		if was[l.Slug] != l.Slug {
			if shelved[l.Slug], err = t.vacate(l.Slug); err != nil {
				return nil, err
			}
			arrivals = append(arrivals, l)
		}
	}
	for _, l := range arrivals {
		switch from := was[l.Slug]; {
		case from == "":
			if err = t.ensureProblem(l.Slug); err == nil {
				err = t.exec(`UPDATE problems SET proposal_id = nullif(?, 0) WHERE slug = ?`, l.ProposalID, l.Slug)
			}
		case shelved[from] != "":
			err = t.renameProblem(shelved[from], l.Slug)
		default:
			err = t.moveProblem(from, l.Slug)
		}
		if err != nil {
			return nil, err
		}
	}
	return was, nil
}

// knownProblems lists all but the private ones: those being served first, then the newest.
func (t *txn) knownProblems() ([]model.KnownProblem, error) {
	scan := func(row scanner) (k model.KnownProblem, err error) {
		var traits, formerly []byte
		if err := row.Scan(&k.Slug, &k.Version, &k.Served, &k.ProposalID, &traits, &formerly); err != nil {
			return k, err
		}
		err = errors.Join(json.Unmarshal(traits, &k.Traits), json.Unmarshal(formerly, &k.Formerly))
		return k, err
	}
	return list(t, scan, `
		SELECT slug, version, ranked, ifnull(proposal_id, 0), traits, formerly
		FROM problems WHERE slug NOT LIKE '%.%' ORDER BY ranked DESC, added_at DESC, slug`)
}

// rememberListing keeps what a problem is to be recognised by.
func (t *txn) rememberListing(l model.Listing) error {
	for _, former := range l.Formerly {
		if err := t.redirect(former, l.Slug); err != nil {
			return err
		}
	}
	traits, err := json.Marshal(l.Traits)
	if err != nil {
		return err
	}
	formerly, err := json.Marshal(append([]string{}, l.Formerly...))
	if err != nil {
		return err
	}
	return t.exec(`UPDATE problems SET traits = ?, formerly = ? WHERE slug = ?`, string(traits), string(formerly), l.Slug)
}

// Authored reports whether the user proposed a problem, or is on the staff of the class whose own it is.
func (s *Store) Authored(ctx context.Context, userID int64, problem string) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) { return t.authored(userID, problem) })
}

func (t *txn) authored(userID int64, problem string) (bool, error) {
	return column[bool](t.row(`SELECT EXISTS (`+proposedBy+`)
		OR EXISTS (SELECT 1 FROM class_problems q WHERE q.slug = ?2 AND q.class_id IN (SELECT class_id FROM staff_roles WHERE user_id = ?1))`,
		userID, problem))
}

// proposedBy finds problem ?2 if user ?1 proposed it.
const proposedBy = `SELECT 1 FROM problems q JOIN proposals p ON p.id = q.proposal_id WHERE p.author_id = ?1 AND q.slug = ?2`
