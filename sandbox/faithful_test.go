package sandbox_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

// Every program here stops on its second line.

func TestCrashesReadAlikeOnBothEngines(t *testing.T) {
	const deadlock = "fatal error: all goroutines are asleep - deadlock!"
	onBothEngines(t, func(t *testing.T, engine sandbox.Engine) {
		box := jailedSandbox(t, engine)
		for code, want := range map[string]string{
			"func main() { var s []int; fmt.Println(1,\ns[3],\n2) }":                                        "panic: runtime error: index out of range [3] with length 0",
			"var n = f(nil); func f(p *int) int {\nreturn *p }\nfunc main() {}":                             "panic: runtime error: invalid memory address or nil pointer dereference",
			"func main() { defer func() {}()\nslices.Max([]int{})\n}":                                       "panic: slices.Max: empty list",
			"type w struct{ error }; var e error = w{}; func main() {\n_ = e.Error()\n}":                    "panic: runtime error: invalid memory address or nil pointer dereference",
			"func main() { go func() {\nstrings.Repeat(``, -1) }()\nselect {} }":                            "panic: strings: negative Repeat count",
			"type code int; func main() { time.AfterFunc(1, func() {\npanic(code(4)) })\nselect {} }":       "panic: main.code(4)",
			"func main() { defer func() { r := recover()\npanic(r) }()\npanic(io.EOF) }":                    "panic: EOF [recovered, repanicked]",
			"func main() { var wg sync.WaitGroup; wg.Go(func() { select {} })\nwg.Wait()\n}":                deadlock,
			"func main() { t := time.NewTicker(1); <-t.C; t.Stop()\n<-t.C\n}":                               deadlock,
			"func main() { c := make(chan int); _ = time.After(time.Hour); time.Sleep(5e7)\nc <- 1\n}":      deadlock,
			"func main() { _, stop := context.WithTimeout(context.TODO(), time.Hour); stop()\nselect {}\n}": deadlock,
		} {
			stop := runOnce(t, box, engine, assemble(t, engine, "package main; "+code, nil), generousLimits).Stop
			if stop == nil || stop.Reason != sandbox.Crashed || !strings.HasPrefix(stop.Message, want) || stop.Line != 2 {
				t.Errorf("%s\ngot %+v, want %q at line 2", code, stop, want)
			}
		}
	})
}

func TestTheInterpreterDeclinesRatherThanGuess(t *testing.T) {
	box := jailedSandbox(t, sandbox.Interp)
	for want, code := range map[string]string{
		"cap of a small slice":          "func main() { var s []int; s = append(s, 1)\nprintln(cap(s))\n}",
		"may or may not share":          "func main() { var a []int; a = append(a, 1)\nb := append(a, 2)\nb[0] = 3; println(a[0]) }",
		"whose result may or may not":   "func main() { var a []int; a = append(a, 1); p := &a[0]\na = append(a, 2)\n*p = 3; println(a[0]) }",
		"small slice beyond its length": "func main() { var a []int; a = append(a, 1)\nprintln(len(a[:2]))\n}",
		"calls a closure":               "func main() { done := false; finish := func() int { done = true; return 1 }\nfmt.Println(done, finish())\n}",
		"shows as an address":           "func main() { if false { println(main) }\nprintln(new(int))\n}",
		"through a nil pointer":         "type t int; func main() { fmt.Stringer((*t)(nil)).String() }\nfunc (t) String() string { return `` }",
		"this kind of method":           "type own struct{ binary.ByteOrder }; func main() {\nbinary.Write(io.Discard, own{binary.BigEndian}, uint16(1))\n}",
		"cannot be hashed":              "func main() { defer func() { recover() }()\n_ = map[any]int{[]int{}: 1}\n}",
		"an iterator that ignores":      "func twice(yield func() bool) { yield(); yield() }; func main() {\nfor range twice { break }\n}",
		"slice to a longer array":       "func main() {\n_ = [2]int([]int{1})\n}",
		"bound that has wrapped":        "func main() { var n uint\n_ = `abc`[n-1:]\n}",
		"starting a nil function":       "func main() { var f func()\ngo f()\n}",
	} {
		stop := runOnce(t, box, sandbox.Interp, assemble(t, sandbox.Interp, "package main; "+code, nil), generousLimits).Stop
		if stop == nil || stop.Reason != sandbox.Declined || !strings.Contains(stop.Message, want) || stop.Line != 2 {
			t.Errorf("%s\ngot %+v, want %q declined at line 2", code, stop, want)
		}
	}
}
