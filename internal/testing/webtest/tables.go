package webtest

import (
	"database/sql"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Tables returns all that the site has stored, as each table's rows in text, once no judging is owed.
func (s *Site) Tables() map[string][]string {
	s.t.Helper()
	s.AwaitJudging()
	db, err := sql.Open("sqlite3", "file:"+s.database+"?_busy_timeout=30000&_query_only=on")
	s.check(err)
	defer db.Close()
	tables := map[string][]string{}
	for _, name := range s.rows(db, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`) {
		tables[name] = s.rows(db, `SELECT * FROM "`+name+`"`)
	}
	return tables
}

// AwaitJudging returns once no judging is owed.
func (s *Site) AwaitJudging() {
	s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		owed, err := s.Store.Backlog(s.t.Context())
		s.check(err)
		if owed[model.Judge]+owed[model.Confirm]+owed[model.Rejudge] == 0 {
			return
		}
	}
	s.t.Fatal("judging does not end")
}

func (s *Site) rows(db *sql.DB, query string) (lines []string) {
	s.t.Helper()
	rows, err := db.QueryContext(s.t.Context(), query)
	s.check(err)
	defer rows.Close()
	columns, err := rows.Columns()
	s.check(err)
	for rows.Next() {
		values, targets := make([]sql.NullString, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		s.check(rows.Scan(targets...))
		texts := make([]string, len(values))
		for i, value := range values {
			texts[i] = value.String
		}
		lines = append(lines, strings.Join(texts, "|"))
	}
	s.check(rows.Err())
	slices.Sort(lines)
	return lines
}
