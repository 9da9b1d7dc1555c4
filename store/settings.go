package store

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/fore-judge/fore/internal/model"
)

const (
	stepsSecretSetting = "steps_secret"
	stepsEngineSetting = "steps_engine"
)

// StepsSecret returns the secret from which this server's inputs for counting
// steps derive. It is made on first use and never changes.
func (s *Store) StepsSecret(ctx context.Context) (string, error) {
	return update(ctx, s, func(t *txn) (string, error) {
		if err := t.exec(`INSERT OR IGNORE INTO settings VALUES (?, ?)`, stepsSecretSetting, rand.Text()); err != nil {
			return "", err
		}
		return t.setting(stepsSecretSetting)
	})
}

// UseCompiler notes that the native engine is available. Verdicts reached
// without it become due for confirmation, and from now on only its counts of
// steps are ranked, even while it is away.
func (s *Store) UseCompiler(ctx context.Context) error {
	return s.write(ctx, func(t *txn) error {
		if err := t.exec(`UPDATE jobs SET priority = ? WHERE priority = ?`, Confirming, Dormant); err != nil {
			return err
		}
		if err := t.queueInterpretedRejections(); err != nil {
			return err
		}
		return t.rankNativeSteps()
	})
}

// queueInterpretedRejections repeats the condition of its index, which SQLite requires.
func (t *txn) queueInterpretedRejections() error {
	return t.exec(`
		INSERT OR IGNORE INTO jobs (submission_id, problem, priority)
		SELECT s.id, s.problem, ? FROM judgements j INDEXED BY judgements_interpreted
		CROSS JOIN submissions s ON s.id = j.submission_id AND s.judgement_id = j.id
		WHERE j.engine = 'interp'
			AND j.verdict IN ('wrong_answer', 'runtime_error', 'time_limit', 'memory_limit', 'output_limit', 'unsupported')`, Confirming)
}

// ranksSteps reports whether counts by this engine are ranked.
func (t *txn) ranksSteps(engine model.Engine) (bool, error) {
	if engine == model.Native {
		return true, t.rankNativeSteps()
	}
	ranking, err := t.setting(stepsEngineSetting)
	return engine == model.Interp && ranking == "", err
}

// rankNativeSteps forgets the interpreter's counts, the first time it is called.
func (t *txn) rankNativeSteps() error {
	if ranking, err := t.setting(stepsEngineSetting); err != nil || ranking != "" {
		return err
	}
	if err := t.exec(`INSERT INTO settings VALUES (?, ?)`, stepsEngineSetting, model.Native); err != nil {
		return err
	}
	solvers, err := list(t, scanSolver, `SELECT DISTINCT user_id, problem FROM solutions WHERE steps IS NOT NULL`)
	if err != nil {
		return err
	}
	if err := t.exec(`UPDATE solutions SET steps = NULL WHERE steps IS NOT NULL`); err != nil {
		return err
	}
	return t.refreshAll(solvers)
}

// setting returns "" for one that was never set.
func (t *txn) setting(name string) (string, error) {
	value, err := column[string](t.row(`SELECT value FROM settings WHERE name = ?`, name))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return value, err
}
