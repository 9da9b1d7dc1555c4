package queue

import (
	"strconv"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

func inRoom(seat int) string { return GuestBrowser("192.0.2.1", strconv.Itoa(seat)) }

func TestARoomOfGuestsFitsAndLeavesRoomForOthers(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		const running = 3
		var room []*ticket
		for seat := range running + l.addressMax() {
			room = append(room, l.join(inRoom(seat), interactive))
		}
		if _, err := l.admit(inRoom(-1), interactive, false); len(room) < 300 || !fault.Is(err, fault.Unavailable) {
			t.Errorf("after %d guests: %v", len(room), err)
		}
		l.expect("in the last slot", l.join(User(1), interactive), true)
		late := l.join(User(2), interactive)
		l.release(room[0])
		l.expect("ahead of the room", late, true)
	})
}

func TestTwoRoomsFillTheQueue(t *testing.T) {
	onTwoCores(t, 8, func(l line) {
		for _, address := range []string{"192.0.2.1", "192.0.2.2"} {
			for seat := range 20 {
				_, _ = l.admit(GuestBrowser(address, strconv.Itoa(seat)), interactive, false) // Those past the limit are refused.
			}
		}
		if _, err := l.admit(User(1), interactive, false); len(l.waiting) != 14 || !fault.Is(err, fault.Unavailable) {
			t.Errorf("with %d waiting: %v", len(l.waiting), err)
		}
	})
}

func TestOneGuestsEndlessLoopDoesNotSlowTheRoom(t *testing.T) {
	onTwoCores(t, DefaultSize, func(l line) {
		looping := l.join(inRoom(0), interactive)
		time.Sleep(2 * slowJob)
		again, neighbour := l.join(inRoom(0), interactive), l.join(inRoom(1), interactive)
		l.expect("the same browser", again, false)
		l.expect("a neighbour", neighbour, true)
		for _, ticket := range []*ticket{looping, again, neighbour} {
			l.release(ticket)
		}
		if len(l.addresses) != 0 {
			t.Errorf("%d addresses are remembered", len(l.addresses))
		}
	})
}
