package compat

import (
	"strings"
	"testing"
)

// The release charged a solution as late if the assignment was published after it, and the deadline came before it.
func TestAnUpgradeKeepsThePenaltyOnAnEarlierSolution(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, r release) {
		database := r.database(t)
		query(t, database, `
			UPDATE assignments SET late_days = 2, penalty = 50, daily = 0, fresh_only = 0, zone = 'UTC',
				due_at = (SELECT min(received_at) FROM submissions) / 60000 * 60000 - 60000,
				set_at = (SELECT max(received_at) FROM submissions) + 1
			WHERE id = 1`)
		query(t, database, `DELETE FROM extensions WHERE assignment_id = 1`)
		due := query(t, database, `SELECT strftime('%Y-%m-%dT%H:%M', due_at / 1000, 'unixepoch') FROM assignments WHERE id = 1`)[0]
		s := todaysProgram(t).serve(t, database)
		const path = "/classes/1/assignments/1"
		teacher := s.logIn("teacher")
		saveTerms := func(want string, more ...string) {
			s.post(teacher, path+"/edit", append(more, "title", "Renamed", "due", due, "zone", "UTC", "late_days", "2", "penalty", "50")...)
			if grades := s.page(teacher, path+"/grades.csv"); !strings.Contains(grades, want) {
				t.Errorf("the grades lack %s:\n%s", want, grades)
			}
		}
		saveTerms("first,5,")
		saveTerms("first,10,", "forgive_earlier", "on")
	})
}
