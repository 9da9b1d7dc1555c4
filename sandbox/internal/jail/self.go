package jail

import (
	"os"

	"github.com/fore-judge/fore/sandbox/internal/confine"
)

// ConfineSelf locks this process in, as a Jailed child is.
func ConfineSelf() error {
	filter, err := filterFor(os.Getpid(), Jailed)
	if err == nil {
		_, err = confine.Apply(filter, AllThreads)
	}
	return err
}
