package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// ErrProposalChanged means that a proposal was edited or decided on since it was read.
var ErrProposalChanged = errors.New("the proposal has changed")

const selectProposals = `SELECT p.id, ifnull(p.author_id, 0), ifnull(u.name, ''), p.slug, p.title, p.yaml, p.revision,
	p.status, p.findings, p.reason, p.updated_at, (` + listFiles + `WHERE proposal_id = p.id)
	FROM proposals p LEFT JOIN users u ON u.id = p.author_id `

func scanProposal(row scanner) (p Proposal, err error) {
	var findings, files []byte
	err = row.Scan(&p.ID, &p.AuthorID, &p.Author, &p.Slug, &p.Title, &p.YAML, &p.Revision,
		&p.Status, &findings, &p.Reason, storedTime{&p.UpdatedAt}, &files)
	if err != nil {
		return p, err
	}
	err = errors.Join(json.Unmarshal(findings, &p.Findings), json.Unmarshal(files, &p.Files))
	return p, err
}

func (t *txn) proposal(id int64) (Proposal, error) {
	return scanProposal(t.row(selectProposals+`WHERE p.id = ?`, id))
}

// SaveProposal adds a proposal if its ID is 0, and otherwise revises one that is not approved. Its files stay.
func (s *Store) SaveProposal(ctx context.Context, p Proposal) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) { return t.changedProposal(t.saveProposal(p)) })
}

// SaveProposalWithFiles is SaveProposal, and makes these its files. They count against its AuthorID.
func (s *Store) SaveProposalWithFiles(ctx context.Context, p Proposal, files []spec.File) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) {
		id, err := t.saveProposal(p)
		if err == nil {
			err = t.replaceFiles(proposalOwner(id), p.AuthorID, files)
		}
		return t.changedProposal(id, err)
	})
}

func (t *txn) saveProposal(p Proposal) (id int64, err error) {
	findings, err := json.Marshal(p.Findings)
	if err != nil {
		return 0, err
	}
	if p.ID == 0 {
		return t.insert(`INSERT INTO proposals (author_id, slug, title, yaml, status, findings, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			p.AuthorID, p.Slug, p.Title, p.YAML, p.Status, string(findings), t.millis())
	}
	return p.ID, t.change(`UPDATE proposals SET slug = ?, title = ?, yaml = ?, status = ?, findings = ?, updated_at = ?, revision = revision + 1
		WHERE id = ? AND status <> 'approved'`, p.Slug, p.Title, p.YAML, p.Status, string(findings), t.millis(), p.ID)
}

// DecideProposal approves or returns one revision of a pending proposal, or returns an approved one.
func (s *Store) DecideProposal(ctx context.Context, id int64, revision int, status ProposalStatus, reason string) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) {
		return t.changedProposal(id, t.change(`UPDATE proposals SET status = ?, reason = ?, updated_at = ?
			WHERE id = ? AND revision = ? AND status IN ('pending', 'approved') AND status <> ?1`, status, reason, t.millis(), id, revision))
	})
}

func (t *txn) changedProposal(id int64, err error) (Proposal, error) {
	if errors.Is(err, ErrNotFound) {
		return Proposal{}, ErrProposalChanged
	} else if err != nil {
		return Proposal{}, err
	}
	return t.proposal(id)
}

// DeleteProposal removes a proposal that is not approved.
func (s *Store) DeleteProposal(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`DELETE FROM proposals WHERE id = ? AND status <> 'approved'`, id)
	})
}

// Proposal returns one proposal.
func (s *Store) Proposal(ctx context.Context, id int64) (Proposal, error) {
	return view(ctx, s, func(t *txn) (Proposal, error) { return t.proposal(id) })
}

// ProposalsBy lists a user's proposals, newest first.
func (s *Store) ProposalsBy(ctx context.Context, userID int64) ([]Proposal, error) {
	return view(ctx, s, func(t *txn) ([]Proposal, error) {
		return list(t, scanProposal, selectProposals+`WHERE p.author_id = ? ORDER BY p.id DESC`, userID)
	})
}

// PendingProposals lists those that await a moderator, longest waiting first.
func (s *Store) PendingProposals(ctx context.Context, offset, limit int) ([]Proposal, error) {
	return view(ctx, s, func(t *txn) ([]Proposal, error) {
		return list(t, scanProposal, selectProposals+`WHERE p.status = 'pending' AND NOT u.suspended
			ORDER BY p.updated_at, p.id LIMIT ? OFFSET ?`, limit, offset)
	})
}

// ApprovedProposals lists the community's problems.
func (s *Store) ApprovedProposals(ctx context.Context) ([]Proposal, error) {
	return view(ctx, s, func(t *txn) ([]Proposal, error) {
		return list(t, scanProposal, selectProposals+`WHERE p.status = 'approved' ORDER BY p.updated_at, p.id`)
	})
}

// Proposed reports whether a problem came from the user's proposal.
func (s *Store) Proposed(ctx context.Context, userID int64, problem string) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (SELECT 1 FROM proposals WHERE slug = ? AND status = 'approved' AND author_id = ?)`, problem, userID))
	})
}
