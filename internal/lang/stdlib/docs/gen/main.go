// Command gen writes the documentation that package docs embeds.
//
// It takes only the names that the embedded types have, and keeps each comment
// that is there already, since releases of Go reword some. So every release gives
// the same files. To take the comments afresh, delete the .gz files first.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"go/types"
	"go/version"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/internal/lang/stdlib/docs"
)

func main() {
	if version.Lang(runtime.Version()) != stdlib.GoVersion {
		fmt.Printf("The library's documentation is left as it is: it comes from %s, and this is %s.\n", stdlib.GoVersion, runtime.Version())
		return
	}
	widest := snippet.Allow(nil, true)
	for _, importPath := range append(widest.Imports(), docs.Builtin) {
		if err := write(importPath, widest); err != nil {
			log.Fatalf("%s: %v", importPath, err)
		}
	}
}

func write(importPath string, allowance snippet.Allowance) error {
	keys, err := wanted(importPath, allowance)
	if err != nil {
		return err
	}
	comments, err := readComments(importPath)
	if err != nil {
		return err
	}
	earlier, err := docs.Comments(importPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	maps.Copy(comments, earlier)
	maps.DeleteFunc(comments, func(key, text string) bool { return text == "" || !slices.Contains(keys, key) })
	if maps.Equal(comments, earlier) {
		return nil // Another release might compress the same text differently.
	}
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(packer).Encode(comments), packer.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("text", docs.File(importPath)), data.Bytes(), 0o644)
}

// wanted lists the keys of all that some solver may use.
func wanted(importPath string, allowance snippet.Allowance) (keys []string, _ error) {
	if importPath == docs.Builtin {
		for _, name := range types.Universe.Names() {
			keys = append(keys, name, docs.DeclarationKey(name))
		}
		return keys, nil
	}
	pkg, err := stdlib.Import(importPath)
	if err != nil {
		return nil, err
	}
	for obj, key := range docs.Keys(pkg) {
		// Of a package that is allowed in part, only the streams' methods can be reached.
		reachable := stdlib.Members(importPath) == nil || obj.Parent() != nil || key == "File."+obj.Name()
		if reachable && allowance.Object(obj) {
			keys = append(keys, key)
		}
	}
	return append(keys, ""), nil
}
