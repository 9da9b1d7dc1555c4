package instrument

import (
	"fmt"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/guest/tracer"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// need returns the name of a function of the support file, which performs an operation and reports it.
func (p *program) need(name string) string {
	const head = "[E interface{}](f interface{}, site int, "
	var text string
	switch name {
	case "receiveOK":
		text = fmt.Sprintf(head+`c <-chan E) (E, bool) {
			T.Wait(f, site, c, 0)
			v, open := <-c
			outcome := 0
			if !open { outcome = %d }
			T.Sync(f, site, c, &v, outcome)
			return v, open
		}`, wire.FoundClosed)
	case "receive":
		text = head + "c <-chan E) E { v, _ := " + p.need("receiveOK") + "(f, site, c); return v }"
	case "each":
		text = head + `c <-chan E) func(func(E) bool) {
			return func(yield func(E) bool) {
				for {
					if v, open := ` + p.need("receiveOK") + `(f, site, c); !open || !yield(v) { return }
				}
			}
		}`
	case "sender":
		text = head + "c chan<- E) func(E) { return func(v E) { T.Wait(f, site, c, &v); c <- v; T.Sync(f, site, c, &v, 0) } }"
	case "close":
		text = head + "c chan<- E) { close(c); T.Sync(f, site, c, 0, 0) }"
	case "sleep":
		text = head + "sleep func(E)) func(E) { return func(d E) { T.Wait(f, site, 0, &d); sleep(d); T.Sync(f, site, 0, &d, 0) } }"
	case "grow":
		text = `[S ~[]E, E interface{}](f interface{}, maker, added int, s S) S {
			if len(s)+added <= cap(s) { return s }
			var item *E
			if room := T.Grown(f, maker, len(s), added, item); room > 0 { return append(make(S, 0, room), s...) }
			return s
		}`
	case "converted":
		text = `[S ~[]E, E interface{}](f interface{}, maker int, s S) S {
			if room := T.ConvertedCapacity(f, maker, len(s)); room >= 0 { return append(make(S, 0, room), s...) }
			return s
		}`
	case "offer":
		text = `[C interface{}](f interface{}, index, site, wait int, c C) C {
			T.Offer(f, index, site, c)
			if wait >= 0 { T.Select(f, wait, index+1) }
			return c
		}`
	}
	return p.declare(name, text)
}

// declare adds a function to the support file, once. text is all that follows its name.
func (p *program) declare(name, text string) string {
	if name = p.prefix + name; !p.declared[name] {
		p.declared[name] = true
		p.support.Printf("func %s%s\n", name, strings.ReplaceAll(text, "T.", p.support.Import(tracer.ImportPath)+"."))
	}
	return name
}
