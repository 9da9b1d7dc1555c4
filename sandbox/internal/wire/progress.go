package wire

// MaxSites bounds the counters of a program that reports its Progress.
const MaxSites = 1 << 14

// EveryStepUntil is the total up to which each count is reported at once.
const EveryStepUntil = 64

// Progress is the payload of a Progressed frame.
type Progress struct {
	// Micros is the time since the first count.
	Micros uint64
	// Counts say how often each site was passed, and Last which was passed last.
	Counts []uint64
	Last   int
}

// Total adds the counts up.
func (p Progress) Total() (total uint64) {
	for _, n := range p.Counts {
		total += n
	}
	return total
}

// Encode returns the payload.
func (p Progress) Encode() []byte {
	var w Writer
	w.Uint(p.Micros)
	w.Uint(uint64(p.Last))
	for site, n := range p.Counts {
		if n > 0 {
			w.Uint(uint64(site))
			w.Uint(n)
		}
	}
	return w.Data
}

// DecodeProgress reverses Encode, for a program with so many sites.
func DecodeProgress(payload []byte, sites int) (p Progress, ok bool) {
	r := Reader{Data: payload}
	p = Progress{Micros: r.Uint(), Counts: make([]uint64, sites)}
	last := r.Uint()
	for len(r.Data) > 0 {
		site, n := r.Uint(), r.Uint()
		if site >= uint64(sites) {
			return p, false
		}
		p.Counts[site] = n
	}
	p.Last = int(last)
	return p, !r.Failed && last < uint64(sites)
}
