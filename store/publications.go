package store

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// DecideProposal approves or returns one revision of a pending proposal, or returns an approved one,
// which takes it down. Returning a later revision leaves the approved one as it is.
func (s *Store) DecideProposal(ctx context.Context, id int64, revision int, status ProposalStatus, reason string) (Proposal, error) {
	return s.decideProposal(ctx, id, revision, func(t *txn, p Proposal) error {
		switch {
		case p.Status == ProposalPending && status == ProposalApproved:
			return t.publish(p)
		case (p.Status == ProposalPending || p.Status == ProposalApproved) && status == ProposalReturned:
			return t.returnProposal(p, reason, p.Status == ProposalApproved)
		}
		return ErrProposalChanged
	})
}

// ReturnLiveProposal gives a reason to the author of a problem that is live, and may take that down.
func (s *Store) ReturnLiveProposal(ctx context.Context, id int64, revision int, reason string, takeDown bool) (Proposal, error) {
	return s.decideProposal(ctx, id, revision, func(t *txn, p Proposal) error {
		if !p.Published.Live {
			return ErrProposalChanged
		}
		return t.returnProposal(p, reason, takeDown)
	})
}

// ReinstateProposal serves again what was taken down.
func (s *Store) ReinstateProposal(ctx context.Context, id int64, revision int) (Proposal, error) {
	return s.decideProposal(ctx, id, revision, func(t *txn, p Proposal) error {
		if err := t.placeProposal(id, p.Published.Slug); err != nil {
			return err
		}
		if err := t.change(`UPDATE publications SET live = 1 WHERE proposal_id = ? AND NOT live`, id); err != nil {
			return err
		}
		if p.Revised() {
			return nil
		}
		return t.setProposalStatus(id, ProposalApproved, "")
	})
}

// DiscardRevision makes a proposal's text and files those that were last approved.
func (s *Store) DiscardRevision(ctx context.Context, id int64, revision int) (Proposal, error) {
	return s.changeProposal(ctx, id, revision, func(t *txn, _ Proposal) error { return t.discardRevision(id) })
}

// decideProposal is changeProposal for a moderator, whose decision the author is told of.
func (s *Store) decideProposal(ctx context.Context, id int64, revision int, decide func(*txn, Proposal) error) (Proposal, error) {
	return s.changeProposal(ctx, id, revision, func(t *txn, before Proposal) error {
		if err := decide(t, before); err != nil {
			return err
		}
		after, err := t.proposal(id)
		if err != nil {
			return err
		}
		return t.tellOfDecision(before, after)
	})
}

// changeProposal fails with ErrProposalChanged unless the proposal is at that revision.
func (s *Store) changeProposal(ctx context.Context, id int64, revision int, change func(*txn, Proposal) error) (Proposal, error) {
	return update(ctx, s, func(t *txn) (Proposal, error) {
		p, err := t.proposal(id)
		if err == nil && p.Revision != revision {
			err = ErrProposalChanged
		} else if err == nil {
			err = change(t, p)
		}
		return t.changedProposal(id, err)
	})
}

func (t *txn) setProposalStatus(id int64, status ProposalStatus, reason string) error {
	return t.exec(`UPDATE proposals SET status = ?, reason = ?, updated_at = ? WHERE id = ?`, status, reason, t.millis(), id)
}

// returnProposal leaves a draft a draft, which only its author can read.
func (t *txn) returnProposal(p Proposal, reason string, takeDown bool) error {
	if p.Status != ProposalDraft {
		p.Status = ProposalReturned
	}
	if err := t.setProposalStatus(p.ID, p.Status, reason); err != nil || !takeDown {
		return err
	}
	return t.exec(`UPDATE publications SET live = 0 WHERE proposal_id = ?`, p.ID)
}

func (t *txn) publish(p Proposal) error {
	if err := t.placeProposal(p.ID, p.Slug); err != nil {
		return err
	}
	err := t.exec(`INSERT INTO publications (proposal_id, revision, slug, title, yaml, live, published_at) VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6)
		ON CONFLICT (proposal_id) DO UPDATE SET revision = ?2, slug = ?3, title = ?4, yaml = ?5, live = 1`,
		p.ID, p.Revision, p.Slug, p.Title, p.YAML, t.millis())
	if err != nil {
		return err
	}
	if err := t.copyFiles(p.ID, "problem_files", "published_files"); err != nil {
		return err
	}
	return t.setProposalStatus(p.ID, ProposalApproved, "")
}

func (t *txn) placeProposal(id int64, slug string) error {
	switch taken, err := column[bool](t.row(`SELECT count(*) FROM publications WHERE live AND slug = ? AND proposal_id <> ?`, slug, id)); {
	case err != nil:
		return err
	case taken:
		return model.ErrSlugTaken
	}
	_, err := t.placeListings([]model.Listing{{ProblemInfo: ProblemInfo{Slug: slug}, ProposalID: id}})
	return err
}

func (t *txn) discardRevision(id int64) error {
	err := t.change(`
		UPDATE proposals SET slug = b.slug, title = b.title, yaml = b.yaml, revision = proposals.revision + 1, updated_at = ?2,
			findings = '[]', status = iif(b.live, 'approved', 'returned'), reason = iif(b.live, '', reason)
		FROM publications b WHERE id = ?1 AND b.proposal_id = ?1`, id, t.millis())
	if err != nil {
		return err
	}
	return errors.Join(t.copyFiles(id, "published_files", "problem_files"), t.markAsPublished(id))
}

// markAsPublished records that a proposal's present revision is the same as the one that was approved.
func (t *txn) markAsPublished(id int64) error {
	return t.exec(`UPDATE publications SET revision = (SELECT revision FROM proposals WHERE id = ?1) WHERE proposal_id = ?1`, id)
}

func (t *txn) copyFiles(proposalID int64, from, to string) error {
	if err := t.exec(`DELETE FROM `+to+` WHERE proposal_id = ?`, proposalID); err != nil {
		return err
	}
	return t.exec(`INSERT INTO `+to+` (proposal_id, name, data) SELECT proposal_id, name, data FROM `+from+` WHERE proposal_id = ?`, proposalID)
}

// PublishedFiles returns the files of a proposal's revision that was last approved, by name.
func (s *Store) PublishedFiles(ctx context.Context, id int64) ([]spec.File, error) {
	return view(ctx, s, func(t *txn) ([]spec.File, error) {
		return list(t, scanFile, `SELECT name, data FROM published_files WHERE proposal_id = ? ORDER BY name`, id)
	})
}

// PublishedFile returns one of PublishedFiles.
func (s *Store) PublishedFile(ctx context.Context, id int64, name string) (spec.File, error) {
	return view(ctx, s, func(t *txn) (spec.File, error) {
		return scanFile(t.row(`SELECT name, data FROM published_files WHERE proposal_id = ? AND name = ?`, id, name))
	})
}

// NextPublishedFile is NextUploadedFile for the approved files that the user has replaced or removed since.
func (s *Store) NextPublishedFile(ctx context.Context, userID, after int64) (model.UploadedFile, error) {
	return view(ctx, s, func(t *txn) (model.UploadedFile, error) {
		f := model.UploadedFile{Published: true}
		err := t.row(`SELECT rowid, proposal_id, name, data FROM published_files WHERE rowid = (
			SELECT min(b.rowid) FROM proposals p JOIN published_files b ON b.proposal_id = p.id
			WHERE p.author_id = ? AND p.status <> 'approved' AND b.rowid > ?
				AND NOT EXISTS (SELECT 1 FROM problem_files WHERE proposal_id = p.id AND name = b.name AND data = b.data))`, userID, after).
			Scan(&f.ID, &f.ProposalID, &f.Name, &f.Data)
		return f, err
	})
}
