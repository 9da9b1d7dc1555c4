package solving

import "testing"

func TestTheOldestGuestDraftGoesWhenThereIsNoRoom(t *testing.T) {
	s := newGuestDrafts(2 * (entryBytes + 1))
	tickets := []string{s.put("a"), s.put("b"), s.put("c")}
	for i, want := range []string{"", "b", "c"} {
		if got, _ := s.get(tickets[i]); got != want {
			t.Errorf("draft %d is %q, want %q", i, got, want)
		}
	}
}
