package progress

import (
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Window is the second half of a run, as its counters tell it. Each method returns a line, or 0.
type Window struct {
	sites        []Site
	first, final wire.Progress
}

// NewWindow reads a child's reports, which may be nonsense. It fails if there are none.
func NewWindow(sites []Site, payloads [][]byte) (w Window, ok bool) {
	w = Window{sites: sites, first: wire.Progress{Counts: make([]uint64, len(sites))}}
	if len(payloads) == 0 {
		return w, false
	}
	if w.final, ok = wire.DecodeProgress(payloads[len(payloads)-1], len(sites)); !ok {
		return w, false
	}
	for _, payload := range slices.Backward(payloads[:len(payloads)-1]) {
		// Code that dies of its own speed has reported only as its count doubled.
		if p, ok := wire.DecodeProgress(payload, len(sites)); ok && (p.Micros <= w.final.Micros/2 || p.Total() <= w.final.Total()/2) {
			w.first = p
			break
		}
	}
	return w, true
}

func (w Window) passes(site int) uint64 { return w.final.Counts[site] - w.first.Counts[site] }

// busiest picks among the sites that were passed.
func (w Window) busiest(wanted func(Site) bool) (line int) {
	most := uint64(0)
	for i, site := range w.sites {
		if w.passes(i) > most && wanted(site) {
			line, most = site.Line, w.passes(i)
		}
	}
	return line
}

// Busiest finds the site of a role that was passed most often.
func (w Window) Busiest(role Role) (line int) {
	return w.busiest(func(site Site) bool { return site.Role == role })
}

// Endless finds a loop that kept turning, and was not entered anew. One inside it would have been.
func (w Window) Endless() (line int) {
	return w.busiest(func(site Site) bool { return site.Role == Turn && w.passes(site.Start) == 0 })
}

// Sleep finds a sleep that had not ended. One that lasted throughout goes first.
func (w Window) Sleep() (line int, throughout bool) {
	for i, site := range w.sites {
		if site.Role == Wake && w.final.Counts[site.Start] > w.final.Counts[i] && !throughout {
			line, throughout = site.Line, w.passes(site.Start) == 0
		}
	}
	if line == 0 && w.Endless() > 0 {
		// The run may have been stopped between two of a loop's sleeps.
		line = w.Busiest(Wake)
	}
	return line, throughout
}

// Last is the line that was begun last, as of the final report.
func (w Window) Last() (line int) { return w.sites[w.final.Last].Line }

// Exact reports whether the run was so short that it reported every step.
func (w Window) Exact() bool { return w.final.Total() < wire.EveryStepUntil }
