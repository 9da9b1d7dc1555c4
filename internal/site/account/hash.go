package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/base/fault"
)

const (
	hashMemoryKiB = 19 << 10
	hashPasses    = 2
	saltBytes     = 16
	keyBytes      = 32

	// maxWaitingHashes lets a whole class log in at once, and refuses a flood.
	maxWaitingHashes = 1024

	costFormat = "m=%d,t=%d,p=%d"
)

// passwordHash is an argon2id key with what it takes to derive it again.
type passwordHash struct {
	memoryKiB, passes uint32
	threads           uint8
	salt, key         []byte
}

func blankHash() passwordHash {
	return passwordHash{hashMemoryKiB, hashPasses, 1, make([]byte, saltBytes), make([]byte, keyBytes)}
}

// decoyHash costs as much to check as a real hash, and matches no password.
func decoyHash() string { return blankHash().String() }

// String gives the PHC form, which other argon2 tools read.
func (h passwordHash) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, h.memoryKiB, h.passes, h.threads, encode(h.salt), encode(h.key))
}

func parseHash(text string) (h passwordHash, err error) {
	parts := strings.Split(text, "$")
	if len(parts) != 6 || parts[1] != "argon2id" {
		return h, errors.New("it is not an argon2id hash")
	}
	if _, err := fmt.Sscanf(parts[3], costFormat, &h.memoryKiB, &h.passes, &h.threads); err != nil {
		return h, err
	}
	if h.salt, err = base64.RawStdEncoding.DecodeString(parts[4]); err != nil {
		return h, err
	}
	if h.key, err = base64.RawStdEncoding.DecodeString(parts[5]); err != nil {
		return h, err
	}
	if h.passes == 0 || h.threads == 0 || len(h.key) == 0 {
		return h, errors.New("its cost or key is empty")
	}
	return h, nil
}

// hasher derives one key at a time, so that any number of logins take one
// core and one hash's memory, and leave the rest for judging.
type hasher struct {
	turn    chan struct{}
	waiting atomic.Int32
}

func newHasher() *hasher { return &hasher{turn: make(chan struct{}, 1)} }

func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	stored := blankHash()
	rand.Read(stored.salt)
	key, err := h.derive(ctx, stored, password)
	if err != nil {
		return "", err
	}
	stored.key = key
	return stored.String(), nil
}

func (h *hasher) verify(ctx context.Context, hash, password string) (bool, error) {
	stored, err := parseHash(hash)
	if err != nil {
		return false, fmt.Errorf("read stored password hash: %w", err)
	}
	key, err := h.derive(ctx, stored, password)
	return err == nil && subtle.ConstantTimeCompare(key, stored.key) == 1, err
}

func (h *hasher) derive(ctx context.Context, like passwordHash, password string) ([]byte, error) {
	defer h.waiting.Add(-1)
	if h.waiting.Add(1) > maxWaitingHashes {
		return nil, &fault.Error{Code: fault.Unavailable, Message: "Too many people are logging in at once.", RetryAfter: 5 * time.Second}
	}
	select {
	case h.turn <- struct{}{}:
		defer func() { <-h.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they spell accented letters.
	normal := norm.NFC.Bytes([]byte(password))
	return argon2.IDKey(normal, like.salt, like.passes, like.memoryKiB, like.threads, uint32(len(like.key))), nil
}
