// Package exercism reads the exercises of Exercism's Go track as problems graded by Go tests.
package exercism

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The folders under exercises, in the order in which a learner takes them.
var exerciseTypes = []string{"concept", "practice"}

// track is what a track's config.json and LICENSE say about its exercises.
type track struct {
	Language  string
	Exercises map[string]json.RawMessage
	// listed holds the exercises by slug.
	listed  map[string]listing
	license string
}

// listing is an exercise as its track lists it.
type listing struct {
	Slug, Name, Status  string
	Difficulty          int
	Concepts, Practices []string
	track               string
	order               int
}

// Read reads one exercise, a whole track, or any folder of a track that has
// exercises under it. It also returns the tracks that the problems belong to.
func Read(dir string) (problems []*importer.Problem, tracks []importer.Track, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, nil, err
	}
	folders, err := findExercises(dir)
	if err != nil {
		return nil, nil, err
	}
	t, err := readTrack(folders[0])
	if err != nil {
		return nil, nil, err
	}
	for _, folder := range folders {
		problems = append(problems, t.readExercise(folder))
	}
	slices.SortStableFunc(problems, func(a, b *importer.Problem) int {
		return cmp.Or(cmp.Compare(a.YAML.Track, b.YAML.Track), cmp.Compare(a.YAML.Order, b.YAML.Order))
	})
	for i, exerciseType := range exerciseTypes {
		slug := trackSlug(exerciseType)
		if slices.ContainsFunc(problems, func(p *importer.Problem) bool { return p.YAML.Track == slug }) {
			title := strings.ToUpper(exerciseType[:1]) + exerciseType[1:] + " exercises"
			tracks = append(tracks, importer.Track{Slug: slug, Title: title, Course: "Exercism", Order: firstTrackOrder + i})
		}
	}
	return problems, tracks, nil
}

// firstTrackOrder puts the tracks after the built-in ones.
const firstTrackOrder = 1000

func trackSlug(exerciseType string) string { return "exercism-" + exerciseType }

// findExercises looks no deeper than from a track to its exercises/TYPE/SLUG.
func findExercises(dir string) (folders []string, err error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, err
	}
	for _, pattern := range []string{".", "*", "*/*", "exercises/*/*"} {
		matches, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are sound.
		for _, match := range matches {
			if folder := filepath.Join(dir, match); configName(os.DirFS(folder)) != "" {
				folders = append(folders, folder)
			}
		}
		if len(folders) > 0 {
			return folders, nil
		}
	}
	return nil, fmt.Errorf("%s holds no Exercism exercise: there is no .meta/config.json in it, or under exercises", dir)
}

// readTrack reads the track around an exercise. One that was copied out of its track gets an empty one.
func readTrack(exercise string) (track, error) {
	t := track{listed: map[string]listing{}}
	root := filepath.Join(exercise, "..", "..", "..")
	if filepath.Base(filepath.Dir(filepath.Dir(exercise))) != "exercises" {
		return t, nil
	}
	t.license, _ = importer.ReadText(os.DirFS(root), "LICENSE") // Each problem notes its absence.
	if err := readJSON(os.DirFS(root), "config.json", &t); errors.Is(err, fs.ErrNotExist) {
		return t, nil
	} else if err != nil {
		return t, fmt.Errorf("the track in %s: %w", root, err)
	}
	if t.Language != "" && !strings.EqualFold(t.Language, "go") {
		return t, fmt.Errorf("%s is Exercism's %s track, and only Go can be judged", root, t.Language)
	}
	for _, exerciseType := range exerciseTypes {
		var listings []listing
		if list, found := t.Exercises[exerciseType]; found {
			if err := json.Unmarshal(list, &listings); err != nil {
				return t, fmt.Errorf("the track in %s: config.json: %w", root, err)
			}
		}
		for i, l := range listings {
			l.track, l.order = trackSlug(exerciseType), i+1
			t.listed[l.Slug] = l
		}
	}
	return t, nil
}

func readJSON[T any](fsys fs.FS, name string, into *T) error {
	text, err := importer.ReadText(fsys, name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// difficulty follows Exercism's own words for its scale of 1 to 10. A concept exercise has no number.
func (l listing) difficulty() spec.Difficulty {
	switch {
	case l.Difficulty >= 8:
		return spec.Hard
	case l.Difficulty >= 4:
		return spec.Medium
	}
	return spec.Easy
}
