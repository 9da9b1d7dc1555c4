package remote

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxPieceBytes keeps a transfer from holding up jobs and heartbeats on the same connection.
const maxPieceBytes = 512 << 10

// A pieceRequest asks the server for a problem's encoded files from an offset on.
type pieceRequest struct {
	Digest string `json:"digest"`
	Offset int    `json:"offset"`
}

// An answer to a pieceRequest has this header, and no data once the offset is at the end.
const pieceHeader = "Judge-Piece"

// offers are the files of the problems whose jobs are under way, by their digest. Workers ask the
// server for them, so NATS stores none, and has none to lose.
type offers struct {
	mu       sync.Mutex
	byDigest map[string]*offer
}

type offer struct {
	jobs    int
	encoded func() []byte
}

// add offers a problem's files until withdraw is called.
func (o *offers) add(p *spec.Problem) (withdraw func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	own := o.byDigest[p.FilesDigest]
	if own == nil {
		own = &offer{encoded: sync.OnceValue(func() []byte {
			var data bytes.Buffer
			_ = gob.NewEncoder(&data).Encode(p.Files) // Names and bytes always encode.
			return data.Bytes()
		})}
		o.byDigest[p.FilesDigest] = own
	}
	own.jobs++
	return func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if own.jobs--; own.jobs == 0 {
			delete(o.byDigest, p.FilesDigest)
		}
	}
}

func (o *offers) find(digest string) *offer {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.byDigest[digest]
}

func (d *Dispatcher) sendPiece(msg *nats.Msg) {
	var asked pieceRequest
	reply := nats.NewMsg(msg.Reply)
	if json.Unmarshal(msg.Data, &asked) == nil && asked.Offset >= 0 {
		if own := d.offers.find(asked.Digest); own != nil {
			rest := own.encoded()[min(asked.Offset, len(own.encoded())):]
			reply.Data = rest[:min(len(rest), maxPieceBytes, int(d.conn.MaxPayload())-headerRoom)]
			reply.Header.Set(pieceHeader, "yes")
		}
	}
	_ = msg.RespondMsg(reply) // The worker asks again.
}

// fetchFiles asks the server for the files with a digest, piece by piece.
func (w *worker) fetchFiles(digest string) (files []spec.File, err error) {
	var encoded bytes.Buffer
	for {
		piece, err := w.fetchPiece(pieceRequest{digest, encoded.Len()})
		if err != nil {
			return nil, err
		}
		if len(piece) == 0 {
			break
		}
		encoded.Write(piece)
	}
	if err = gob.NewDecoder(&encoded).Decode(&files); err == nil && spec.DigestOf(files...) != digest {
		err = errors.New("they changed on their way")
	}
	return files, err
}

// fetchPiece keeps asking for as long as a worker may be silent, which outlasts a restart of NATS.
func (w *worker) fetchPiece(asked pieceRequest) ([]byte, error) {
	data, err := json.Marshal(asked)
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(w.silence()); ; time.Sleep(w.Heartbeat / 8) {
		reply, err := w.conn.Request(filesSubject, data, apiTimeout)
		switch {
		case err == nil && reply.Header.Get(pieceHeader) != "":
			return reply.Data, nil
		case time.Now().After(deadline):
			return nil, errors.Join(errors.New("the server does not send them"), err)
		}
	}
}
