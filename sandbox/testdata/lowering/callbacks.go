package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

type tagged struct{ context.Context }

func (t tagged) Value(key any) any {
	if key == "tag" {
		return 7
	}
	return t.Context.Value(key)
}

type shout string

func (s *shout) Scan(state fmt.ScanState, verb rune) error {
	word, err := state.Token(true, nil)
	*s = shout(strings.ToUpper(string(word)) + string(verb))
	return err
}

type digits struct{}

func (digits) ReadAt(p []byte, at int64) (int, error) {
	for i := range p {
		p[i] = byte('0' + (int(at)+i)%10)
	}
	return len(p), nil
}

func main() {
	parent, cancel := context.WithCancel(context.Background())
	child, stop := context.WithTimeout(tagged{parent}, time.Hour)
	defer stop()
	cancel()
	<-child.Done()
	fmt.Println(child.Err(), child.Value("tag"), child.Value("other"))

	var s shout
	fmt.Println(fmt.Sscan("quiet", &s))
	section, err := io.ReadAll(io.NewSectionReader(digits{}, 8, 4))
	fmt.Println(s, string(section), err)

	mismatch, _ := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal([]byte(`{"A":1}`), new(struct{ A shout })))
	fmt.Println(mismatch.Type, mismatch.Type.Kind(), mismatch.Type.Name(), mismatch.Field)
}
