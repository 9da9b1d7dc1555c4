//go:build linux && (amd64 || arm64)

// Command launcher confines itself and then becomes the compiler or the linker,
// which cannot confine themselves. It is built beside the snippets' archives,
// since it starts several times faster than the judge's own binary.
//
// Its arguments are the tool's, with the tool's path first. The seccomp filter
// comes on standard input, and a Landlock ruleset, if any, as file 3.
package main

import (
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/fore-judge/fore/sandbox/internal/confine"
)

const rulesetFD = 3

func main() {
	// Only the thread that calls exec lives on, so no other needs confining.
	runtime.LockOSThread()
	filter, err := io.ReadAll(os.Stdin)
	if err == nil {
		err = confine.Thread(filter, rulesetFD)
	}
	if err == nil {
		err = syscall.Exec(os.Args[1], os.Args[1:], os.Environ())
	}
	println("cannot start the tool:", err.Error())
	os.Exit(1)
}
