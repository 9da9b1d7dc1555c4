// Command judge is Fore: the site, its workers, and the tools of solvers,
// authors and operators.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/fore-judge/fore/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
