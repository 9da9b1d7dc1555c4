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
	p.status, p.findings, p.reason, p.updated_at, (` + listFiles + `FROM problem_files WHERE proposal_id = p.id),
	ifnull(b.revision, 0), ifnull(b.slug, ''), ifnull(b.title, ''), ifnull(b.yaml, ''), ifnull(b.live, 0), b.published_at,
	(` + listFiles + `FROM published_files WHERE proposal_id = p.id)
	FROM proposals p LEFT JOIN users u ON u.id = p.author_id LEFT JOIN publications b ON b.proposal_id = p.id `

func scanProposal(row scanner) (p Proposal, err error) {
	var findings, files, publishedFiles []byte
	b := &p.Published
	err = row.Scan(&p.ID, &p.AuthorID, &p.Author, &p.Slug, &p.Title, &p.YAML, &p.Revision,
		&p.Status, &findings, &p.Reason, storedTime{&p.UpdatedAt}, &files,
		&b.Revision, &b.Slug, &b.Title, &b.YAML, &b.Live, storedTime{&b.Since}, &publishedFiles)
	if err != nil {
		return p, err
	}
	err = errors.Join(json.Unmarshal(findings, &p.Findings), json.Unmarshal(files, &p.Files), json.Unmarshal(publishedFiles, &b.Files))
	return p, err
}

func (t *txn) proposal(id int64) (Proposal, error) {
	return scanProposal(t.row(selectProposals+`WHERE p.id = ?`, id))
}

// SaveProposal adds a proposal if its ID is 0, and otherwise revises one that is not approved. Its files stay.
func (s *Store) SaveProposal(ctx context.Context, p Proposal) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) {
		if stored, err := t.proposal(p.ID); err == nil && stored.Status == ProposalApproved {
			return Proposal{}, ErrProposalChanged
		}
		return t.changedProposal(t.saveProposal(p))
	})
}

// SaveProposalWithFiles adds a proposal if its ID is 0, and otherwise revises one, leaving what was
// approved as it is. These become its files, and count against its AuthorID. Set ShowsPublished
// if text and files are those that were approved.
func (s *Store) SaveProposalWithFiles(ctx context.Context, p Proposal, files []spec.File) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) {
		before, err := t.uploadedBytes(p.AuthorID)
		if err != nil {
			return Proposal{}, err
		}
		id, err := t.saveProposal(p)
		if err == nil {
			err = t.replaceFiles(proposalOwner(id), files)
		}
		if err == nil && p.ShowsPublished {
			err = t.markAsPublished(id)
		}
		if err == nil {
			err = t.requireRoomForFiles(p.AuthorID, before)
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
		WHERE id = ?`, p.Slug, p.Title, p.YAML, p.Status, string(findings), t.millis(), p.ID)
}

func (t *txn) changedProposal(id int64, err error) (Proposal, error) {
	if errors.Is(err, ErrNotFound) {
		return Proposal{}, ErrProposalChanged
	} else if err != nil {
		return Proposal{}, err
	}
	return t.proposal(id)
}

// DeleteProposal removes a proposal that is not live.
func (s *Store) DeleteProposal(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *txn) error {
		return t.change(`DELETE FROM proposals WHERE id = ? AND id NOT IN (SELECT proposal_id FROM publications WHERE live)`, id)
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
		return list(t, scanProposal, selectProposals+`WHERE p.status = 'pending' AND u.suspended IS NOT 1
			ORDER BY p.updated_at, p.id LIMIT ? OFFSET ?`, limit, offset)
	})
}

// ApprovedProposals lists the community's problems, each as it is served.
func (s *Store) ApprovedProposals(ctx context.Context) ([]Proposal, error) {
	return view(ctx, s, func(t *txn) ([]Proposal, error) {
		live, err := list(t, scanProposal, selectProposals+`WHERE b.live ORDER BY b.published_at, p.id`)
		for i, p := range live {
			live[i] = p.AsPublished()
		}
		return live, err
	})
}

// PublishedProposals lists those that have ever been approved: the ones taken down first, then the newest.
func (s *Store) PublishedProposals(ctx context.Context, offset, limit int) ([]Proposal, error) {
	return view(ctx, s, func(t *txn) ([]Proposal, error) {
		return list(t, scanProposal, selectProposals+`WHERE p.id IN (
			SELECT proposal_id FROM publications ORDER BY live, proposal_id DESC LIMIT ? OFFSET ?) ORDER BY b.live, p.id DESC`, limit, offset)
	})
}

// Proposed reports whether a problem came from the user's proposal.
//
// Deprecated: The site does not use it.
func (s *Store) Proposed(ctx context.Context, userID int64, problem string) (bool, error) {
	return view(ctx, s, func(t *txn) (bool, error) {
		return column[bool](t.row(`SELECT EXISTS (`+proposedBy+`)`, userID, problem))
	})
}

// releaseProposalsOf precedes a user's deletion. Of their proposals it keeps only what was approved.
func (t *txn) releaseProposalsOf(userID int64) error {
	revised, err := list(t, column[int64], `SELECT id FROM proposals p JOIN publications b ON b.proposal_id = p.id
		WHERE author_id = ? AND p.revision <> b.revision`, userID)
	if err != nil {
		return err
	}
	for _, id := range revised {
		if err := t.discardRevision(id); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM proposals WHERE author_id = ? AND id NOT IN (SELECT proposal_id FROM publications)`, userID)
}
