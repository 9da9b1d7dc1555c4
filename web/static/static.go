// Package static serves the site's stylesheet, scripts and fonts from the binary.
//
// Every file in css/ becomes part of site.css, in the order of their names, with no build step.
// The scripts in js/ and the fonts are built from web/browser and committed.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Prefix is the path under which Handler expects to be mounted.
const Prefix = "/static/"

const stylesheet = "site.css"

//go:embed css js fonts icon.svg
var files embed.FS

// bundle is every asset under one version, so that they can name each other by relative URLs.
type bundle struct {
	version string
	assets  map[string]*asset
}

var embedded = sync.OnceValue(func() bundle {
	b, err := load(files)
	if err != nil {
		panic(fmt.Sprintf("static: reading the embedded files: %v", err))
	}
	return b
})

// URL returns the address of an asset such as "site.css" or "js/site.js".
// It changes whenever any asset does.
func URL(name string) string {
	return Prefix + embedded().version + "/" + name
}

func load(source fs.FS) (bundle, error) {
	b := bundle{assets: map[string]*asset{}}
	digest := sha256.New()
	var css []byte
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		fmt.Fprintf(digest, "%s %d\n%s", name, len(data), data)
		if strings.HasPrefix(name, "css/") {
			css = append(css, data...)
		} else {
			b.assets[name] = newAsset(name, data)
		}
		return nil
	})
	b.assets[stylesheet] = newAsset(stylesheet, css)
	b.version = hex.EncodeToString(digest.Sum(nil)[:6])
	return b, err
}
