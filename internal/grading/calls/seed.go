package calls

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// derive gives the index'th seed for one purpose. It is one-way: code that
// works out the seed of its own random numbers learns no other.
func derive(seed uint64, purpose string, index int) uint64 {
	return digest(fmt.Sprintf("%d/%s/%d", seed, purpose, index))
}

func digest(text string) uint64 {
	sum := sha256.Sum256([]byte(text))
	return binary.LittleEndian.Uint64(sum[:])
}
