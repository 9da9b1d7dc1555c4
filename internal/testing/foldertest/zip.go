package foldertest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

// Zip packs entries, which are pairs of name and content.
func Zip(t testing.TB, entries ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for entry := range slices.Chunk(entries, 2) {
		file, err := w.Create(entry[0])
		check(t, err)
		_, err = io.WriteString(file, entry[1])
		check(t, err)
	}
	check(t, w.Close())
	return packed.Bytes()
}

// PNG returns an image of a black diagonal on nothing.
func PNG(t testing.TB, width, height int) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for x := range width {
		picture.Set(x, x*height/width, image.Black)
	}
	var encoded bytes.Buffer
	check(t, png.Encode(&encoded, picture))
	return encoded.String()
}

// Noise returns bytes that do not compress.
func Noise(size int) string {
	noise := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // It never fails.
	return string(noise)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
