// Package seal turns a value into text for a URL, which nobody without the secret can read or alter.
package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
)

// ErrBroken means that a text was altered, or was sealed with another secret or for another use.
var ErrBroken = errors.New("the seal is broken")

// Close seals a value. Open must be given the same secret and use.
func Close[T any](secret, use string, value T) (string, error) {
	aead, err := newCipher(secret, use)
	if err != nil {
		return "", err
	}
	plain, err := json.Marshal(value)
	return base64.RawURLEncoding.EncodeToString(aead.Seal(nil, nil, plain, nil)), err
}

// Open returns a sealed value, or ErrBroken.
func Open[T any](secret, use, text string) (value T, err error) {
	aead, err := newCipher(secret, use)
	if err != nil {
		return value, err
	}
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err == nil {
		data, err = aead.Open(nil, nil, data, nil)
	}
	if err != nil || json.Unmarshal(data, &value) != nil {
		return value, ErrBroken
	}
	return value, nil
}

func newCipher(secret, use string) (cipher.AEAD, error) {
	key, err := hkdf.Key(sha256.New, []byte(secret), nil, use, sha256.Size)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}
