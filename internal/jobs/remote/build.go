package remote

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"strings"
)

// identify returns a version that differs whenever the source does. The version
// of a build from a commit does; any other gets a digest of the executable.
func identify(version string) (string, error) {
	if version != "devel" && !strings.HasSuffix(version, "+dirty") {
		return version, nil
	}
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return fmt.Sprintf("%s (binary %x)", version, digest.Sum(nil)[:6]), err
}
