package classes

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// maxRunningUploads bounds the memory that their files take, for the whole site.
	maxRunningUploads = 4
	maxKeptUploads    = 100
)

// An Upload is many problems on their way into a class, as it stands at one moment.
type Upload struct {
	ID string
	// Results has one for each problem, once the files have been opened.
	Results  []UploadResult
	Finished bool

	classID, userID int64
	digest          string
}

// An UploadResult is what came of one problem. Its Change is empty while it waits.
type UploadResult struct {
	PutResult
	// Path is the file's, and Name the problem's in the class.
	Path, Name string
	// Reason says why it was refused or skipped.
	Reason string
}

// Count returns how many of the problems have had a change.
func (u Upload) Count(change classroom.ProblemChange) (n int) {
	for _, result := range u.Results {
		if result.Change == change {
			n++
		}
	}
	return n
}

// uploads holds the latest, oldest first, until the server stops. What they have saved is in the store.
type uploads struct {
	mu  sync.Mutex
	all []*Upload
}

// UploadProblems starts to check and save the problems in some files, each as PutProblem does, and
// returns the ID of the Upload. It needs Author. It fails as throttle does, with Invalid, with Conflict
// while another of the user's uploads is under way, or with Unavailable while too many others' are.
func (c *Class) UploadProblems(files []spec.File, replace bool, throttle Throttle) (string, error) {
	if err := c.require(Author); err != nil {
		return "", err
	}
	if len(files) == 0 || len(files) > catalog.MaxUploadedProblems {
		return "", fault.Newf(fault.Invalid, "Choose from 1 to %d problem files or zips.", catalog.MaxUploadedProblems)
	}
	if err := throttle(); err != nil {
		return "", err
	}
	upload := &Upload{ID: rand.Text(), classID: c.Info.ID, userID: c.user.ID, digest: fmt.Sprint(c.Info.ID, replace, spec.DigestOf(files...))}
	id, err := c.service.uploads.admit(upload)
	if id == upload.ID {
		// It outlasts the request, and must not carry the receipt of its form.
		go c.runUpload(context.Background(), upload, files, replace)
	}
	return id, err
}

// admit returns the ID of the same upload if that is under way already, as after a double click.
func (u *uploads) admit(upload *Upload) (string, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	running := slices.DeleteFunc(slices.Clone(u.all), func(other *Upload) bool { return other.Finished })
	switch own := slices.IndexFunc(running, func(other *Upload) bool { return other.userID == upload.userID }); {
	case own >= 0 && running[own].digest == upload.digest:
		return running[own].ID, nil
	case own >= 0:
		return "", fault.New(fault.Conflict, "Your last upload is still being checked. Send this one when that has finished.")
	case len(running) >= maxRunningUploads:
		return "", fault.New(fault.Unavailable, "Several other uploads are being checked. Send this one again in a few minutes.")
	}
	if len(u.all) >= maxKeptUploads {
		oldest := slices.IndexFunc(u.all, func(other *Upload) bool { return other.Finished })
		u.all = slices.Delete(u.all, oldest, oldest+1)
	}
	u.all = append(u.all, upload)
	return upload.ID, nil
}

func (u *uploads) change(do func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	do()
}

// Upload returns one of the class's uploads, or the latest if id is empty. It needs Oversee, and
// reports false for one that the server no longer remembers.
func (c *Class) Upload(id string) (found Upload, ok bool, err error) {
	if err := c.require(Oversee); err != nil {
		return found, false, err
	}
	u := &c.service.uploads
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, upload := range slices.Backward(u.all) {
		if upload.classID == c.Info.ID && (id == "" || upload.ID == id) {
			found = *upload
			found.Results = slices.Clone(found.Results)
			return found, true, nil
		}
	}
	return found, false, nil
}
