title: The playlist that froze
difficulty: medium
par: 150
order: 70
tags: [debugging, mutexes, structs]
added: 2026-12-31
statement: |
  > **Bug report.** My own playlist works. When a friend takes a copy, the app freezes the moment that they look
  > at it, even if nobody else is using it.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  The zero value of `Playlist` is empty and ready to use. Any number of goroutines may call its methods at once,
  and each call takes effect all at one moment.

  - `Add(song)` puts the song at the end and returns true, unless an equal one is there already. Then it changes
    nothing, and returns false.
  - `Songs()` returns the songs in order, in a slice that is the caller's to keep or change.
  - `Copy()` returns a new playlist with the same songs. It works like any other, and adding to either of the two
    never changes the other.

  A song may be any string, and a playlist never has more than 1,000.

  The driver adds 0 to 20 songs to a playlist. Then each of 0 to 5 friends takes a copy, and adds 0 to 20 more to it.
  Last of all, `encore` is added to the original. The driver reports how many songs were refused, and every playlist,
  the original first.
hints:
  - >-
    The trace opens at the deadlock. Which playlist's lock is being waited for, and who ever locked that one? Go back
    to where it was made, and look at its `mu`.
  - >-
    Copying a struct copies every field as it is at that moment, and a mutex is only a small struct that says
    whether it is locked. One that is in use must never be copied.
  - Keep holding the lock while you read the songs, but build the new playlist from the songs alone.
signature: |
  type Playlist struct{}
  func (p *Playlist) Add(song string) bool
  func (p *Playlist) Songs() []string
  func (p *Playlist) Copy() *Playlist
starter: &starter |
  type Playlist struct {
  	mu    sync.Mutex
  	songs []string
  }

  func (p *Playlist) Add(song string) bool {
  	p.mu.Lock()
  	defer p.mu.Unlock()
  	if slices.Contains(p.songs, song) {
  		return false
  	}
  	p.songs = append(p.songs, song)
  	return true
  }

  func (p *Playlist) Songs() []string {
  	p.mu.Lock()
  	defer p.mu.Unlock()
  	return slices.Clone(p.songs)
  }

  func (p *Playlist) Copy() *Playlist {
  	p.mu.Lock()
  	defer p.mu.Unlock()
  	twin := *p
  	twin.songs = slices.Clone(p.songs)
  	return &twin
  }
helpers: |
  // scribble changes one slice of songs, and keeps another, while the playlist grows.
  func scribble() (changed, kept, now []string, addedAgain bool) {
    var p Playlist
    for _, song := range []string{"c", "a", "b"} {
      p.Add(song)
    }
    changed, kept = p.Songs(), p.Songs()
    clear(changed)
    changed = append(changed, "mine")
    p.Add("d")
    return changed, kept, p.Songs(), p.Add("a")
  }

  // handedOn copies a copy, many times over, and adds a song to each.
  func handedOn(times int) (last, first []string) {
    original := new(Playlist)
    p := original
    for i := range times {
      p.Add(strconv.Itoa(i))
      p = p.Copy()
      p.Add("0")
    }
    return p.Songs(), original.Songs()
  }

  // party has some guests add the same songs all at once, while others copy the playlist and others read it.
  func party(guests, songs int) (added, length, spoiled int) {
    var p Playlist
    var yes, bad atomic.Int64
    var all sync.WaitGroup
    inOrder := func(list []string) {
      for i, song := range list {
        if song != strconv.Itoa(i) {
          bad.Add(1)
          return
        }
      }
    }
    for range guests {
      all.Go(func() {
        for i := range songs {
          if p.Add(strconv.Itoa(i)) {
            yes.Add(1)
          }
        }
      })
      all.Go(func() {
        for range 1 + songs/10 {
          twin := p.Copy()
          list := twin.Songs()
          inOrder(list)
          if len(list) < songs && !twin.Add(strconv.Itoa(len(list))) {
            bad.Add(1)
          }
        }
      })
      all.Go(func() { inOrder(p.Songs()) })
    }
    all.Wait()
    return int(yes.Load()), len(p.Songs()), int(bad.Load())
  }
driver: |
  func share(mine []string, friends [][]string) (refused int, playlists [][]string) {
    add := func(p *Playlist, songs ...string) {
      for _, song := range songs {
        if !p.Add(song) {
          refused++
        }
      }
    }
    all := []*Playlist{new(Playlist)}
    add(all[0], mine...)
    for i, theirs := range friends {
      all = append(all, all[0].Copy())
      add(all[i+1], theirs...)
    }
    add(all[0], "encore")
    for _, p := range all {
      playlists = append(playlists, p.Songs())
    }
    return refused, playlists
  }
tests:
  - name: nobody takes a copy
    args: [[waltz, polka, waltz], []]
    want: [1, [[waltz, polka, encore]]]
  - name: a friend adds a song to a copy
    args: [[waltz], [[tango]]]
    want: [0, [[waltz, encore], [waltz, tango]]]
hidden:
  - args: [[], []]
  - args: [[], [[], [a]]]
  - args: [[c, b, a], [[x], [z], [x, a, encore]]]
  - args: [["", a, A, " a", "", é, "a,b", b], [["", b], []]]
  - args: [[encore], [[encore]]]
  - args: [["\ta", " a", "\uFFFDa", a], [["a\n", "\ta"]]]
  - name: long titles that differ only at the end
    expr: share([]string{strings.Repeat("la", 550) + "a"}, [][]string{{strings.Repeat("la", 550) + "b"}})
  - name: the slice of songs is the caller's
    expr: scribble()
  - name: copies of copies
    expr: handedOn(5)
  - name: adding, copying and reading at once
    expr: party(2, 6)
    want: [6, 6, 0]
  - name: a crowd adds, copies and reads at once
    expr: party(4, 1000)
    want: [1000, 1000, 0]
    large: true
valid:
  - edge.In(len(mine), 0, 20)
  - edge.In(len(friends), 0, 5)
  - edge.AllIn(edge.Of(len(friends), func(i int) int { return len(friends[i]) }), 0, 20)
large:
  the most of everything: numbered(1, 20), slices.Repeat([][]string{numbered(16, 35)}, 5)
generate: |
  func Generate(r *rand.Rand) (mine []string, friends [][]string) {
    songs := func(int) []string {
      return edge.Of(r.IntN(7), func(int) string { return edge.Pick(r, "waltz", "polka", "tango", "jig", "reel", "rag", "march", "") })
    }
    return songs(0), edge.Of(r.IntN(4), songs)
  }

  func numbered(first, last int) []string {
    return edge.Of(last-first+1, func(i int) string { return fmt.Sprint("song ", first+i) })
  }
cases: 20
reference: |
  type Playlist struct {
    lock  sync.RWMutex
    place map[string]int
  }

  func (p *Playlist) Add(song string) bool {
    p.lock.Lock()
    defer p.lock.Unlock()
    if p.place == nil {
      p.place = map[string]int{}
    }
    _, there := p.place[song]
    if !there {
      n := len(p.place)
      p.place[song] = n
    }
    return !there
  }

  func (p *Playlist) Songs() []string {
    p.lock.RLock()
    defer p.lock.RUnlock()
    songs := make([]string, len(p.place))
    for song, i := range p.place {
      songs[i] = song
    }
    return songs
  }

  func (p *Playlist) Copy() *Playlist {
    p.lock.RLock()
    defer p.lock.RUnlock()
    return &Playlist{place: maps.Clone(p.place)}
  }
solutions:
  accepted:
    - |
      type Playlist struct {
        mu    sync.Mutex
        songs []string
      }

      func (p *Playlist) Add(song string) bool {
        p.mu.Lock()
        defer p.mu.Unlock()
        if slices.Contains(p.songs, song) {
          return false
        }
        p.songs = append(p.songs, song)
        return true
      }

      func (p *Playlist) Songs() []string {
        p.mu.Lock()
        defer p.mu.Unlock()
        return slices.Clone(p.songs)
      }

      func (p *Playlist) Copy() *Playlist {
        p.mu.Lock()
        defer p.mu.Unlock()
        return &Playlist{songs: slices.Clone(p.songs)}
      }
  rejected:
    - why: The starter, which copies the mutex while it is locked.
      code: *starter
    - why: Copies without the lock, while others may be adding.
      verdict: runtime_error
      code: |
        type Playlist struct {
          mu    sync.Mutex
          songs []string
        }

        func (p *Playlist) Add(song string) bool {
          p.mu.Lock()
          defer p.mu.Unlock()
          if slices.Contains(p.songs, song) {
            return false
          }
          p.songs = append(p.songs, song)
          return true
        }

        func (p *Playlist) Songs() []string {
          p.mu.Lock()
          defer p.mu.Unlock()
          return slices.Clone(p.songs)
        }

        func (p *Playlist) Copy() *Playlist {
          return &Playlist{songs: slices.Clone(p.songs)}
        }
    - why: Leaves the mutex behind, but shares the songs' array.
      verdict: wrong_answer
      code: |
        type Playlist struct {
          mu    sync.Mutex
          songs []string
        }

        func (p *Playlist) Add(song string) bool {
          p.mu.Lock()
          defer p.mu.Unlock()
          if slices.Contains(p.songs, song) {
            return false
          }
          p.songs = append(p.songs, song)
          return true
        }

        func (p *Playlist) Songs() []string {
          p.mu.Lock()
          defer p.mu.Unlock()
          return slices.Clone(p.songs)
        }

        func (p *Playlist) Copy() *Playlist {
          p.mu.Lock()
          defer p.mu.Unlock()
          return &Playlist{songs: p.songs}
        }
