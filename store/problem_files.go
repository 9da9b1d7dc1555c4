package store

import (
	"context"
	"encoding/json"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxUploadedBytes is a variable for the sake of tests.
var maxUploadedBytes int64 = model.MaxUploadedBytes

// A fileOwner is the proposal or private problem that files belong to: a column of problem_files, and its value.
type fileOwner struct {
	column string
	key    any
}

func proposalOwner(id int64) fileOwner   { return fileOwner{"proposal_id", id} }
func privateOwner(slug string) fileOwner { return fileOwner{"class_problem", slug} }

// listFiles starts a query for []model.ListedFile as JSON.
const listFiles = `SELECT json_group_array(json_object('name', name, 'size', length(data)) ORDER BY name) `

// exportedFor picks out the files that user ?1 may download.
const exportedFor = `(proposal_id IN (SELECT id FROM proposals WHERE author_id = ?1)
	OR class_problem IN (SELECT slug FROM class_problems WHERE class_id IN (` + taughtBy + `)))`

// uploadedBy picks out the files that count against the allowance of user ?1. A class's count against its owner's.
const uploadedBy = `(proposal_id IN (SELECT id FROM proposals WHERE author_id = ?1)
	OR class_problem IN (SELECT q.slug FROM class_problems q JOIN classes c ON c.id = q.class_id WHERE c.teacher_id = ?1))`

func scanFile(row scanner) (f spec.File, err error) {
	err = row.Scan(&f.Name, &f.Data)
	return f, err
}

func (t *txn) files(o fileOwner) ([]spec.File, error) {
	return list(t, scanFile, `SELECT name, data FROM problem_files WHERE `+o.column+` = ? ORDER BY name`, o.key)
}

func (t *txn) file(o fileOwner, name string) (spec.File, error) {
	return scanFile(t.row(`SELECT name, data FROM problem_files WHERE `+o.column+` = ? AND name = ?`, o.key, name))
}

// replaceFiles writes only the files that differ, so that an edit of the YAML writes none.
func (t *txn) replaceFiles(o fileOwner, files []spec.File) error {
	names := []string{}
	for _, f := range files {
		names = append(names, f.Name)
		err := t.exec(`INSERT INTO problem_files (`+o.column+`, name, data) VALUES (?, ?, ifnull(?, x''))
			ON CONFLICT DO UPDATE SET data = excluded.data WHERE data <> excluded.data`, o.key, f.Name, f.Data)
		if err != nil {
			return err
		}
	}
	kept, err := json.Marshal(names)
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM problem_files WHERE `+o.column+` = ? AND name NOT IN (SELECT value FROM json_each(?))`, o.key, string(kept))
}

// requireRoomForFiles lets someone whom a returned proposal took past the limit go on editing.
func (t *txn) requireRoomForFiles(uploaderID, before int64) error {
	after, err := t.uploadedBytes(uploaderID)
	if err == nil && after > max(before, maxUploadedBytes) {
		return model.ErrTooMuchUploaded
	}
	return err
}

func (t *txn) uploadedBytes(userID int64) (int64, error) {
	return column[int64](t.row(`SELECT ifnull(sum(length(data)), 0) FROM problem_files f WHERE `+uploadedBy+`
		AND NOT EXISTS (SELECT 1 FROM proposals WHERE id = f.proposal_id AND status = 'approved')`, userID))
}

// ProposalFiles returns the files beside a proposal's YAML, by name.
func (s *Store) ProposalFiles(ctx context.Context, id int64) ([]spec.File, error) {
	return view(ctx, s, func(t *txn) ([]spec.File, error) { return t.files(proposalOwner(id)) })
}

// ProposalFile returns one of ProposalFiles.
func (s *Store) ProposalFile(ctx context.Context, id int64, name string) (spec.File, error) {
	return view(ctx, s, func(t *txn) (spec.File, error) { return t.file(proposalOwner(id), name) })
}

// PrivateProblemSource returns the YAML of a class's own problem, and the files beside it.
func (s *Store) PrivateProblemSource(ctx context.Context, slug string) (yaml string, files []spec.File, err error) {
	err = s.read(ctx, func(t *txn) error {
		if yaml, err = t.privateProblemText(slug); err == nil {
			files, err = t.files(privateOwner(slug))
		}
		return err
	})
	return yaml, files, err
}

// PrivateProblemFile returns one of the files beside a class's own problem.
func (s *Store) PrivateProblemFile(ctx context.Context, slug, name string) (spec.File, error) {
	return view(ctx, s, func(t *txn) (spec.File, error) { return t.file(privateOwner(slug), name) })
}

// ListPrivateProblemFiles lists the files beside a class's own problem, by name.
func (s *Store) ListPrivateProblemFiles(ctx context.Context, slug string) ([]model.ListedFile, error) {
	return view(ctx, s, func(t *txn) (files []model.ListedFile, err error) {
		listed, err := column[[]byte](t.row(listFiles+`FROM problem_files WHERE class_problem = ?`, slug))
		if err == nil {
			err = json.Unmarshal(listed, &files)
		}
		return files, err
	})
}

// NextUploadedFile returns the user's first file after an ID. After the last it is not found.
func (s *Store) NextUploadedFile(ctx context.Context, userID, after int64) (model.UploadedFile, error) {
	return view(ctx, s, func(t *txn) (f model.UploadedFile, err error) {
		err = t.row(`SELECT id, ifnull(proposal_id, 0), ifnull(class_problem, ''), name, data FROM problem_files
			WHERE id = (SELECT min(id) FROM problem_files WHERE id > ?2 AND `+exportedFor+`)`, userID, after).
			Scan(&f.ID, &f.ProposalID, &f.PrivateSlug, &f.Name, &f.Data)
		return f, err
	})
}
