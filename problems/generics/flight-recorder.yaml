title: The flight recorder
difficulty: medium
par: 153
order: 40
tags: [generics, structs, methods]
statement: |
  A flight recorder has room for only so much. When it is full, each new entry pushes out the oldest.

  Write the generic type `Recorder[T]`, with:

  - `NewRecorder[T](size)`, an empty recorder with room for `size` entries, from 1 to 20;
  - `Add(entry)`, which records one;
  - `Entries()`, which returns those that it holds, oldest first, in a slice that is the caller's to keep:
    later calls do not change it, and changing it does not affect the recorder.

  A flight adds up to 100,000 entries. With room for 2, adding 1, 2 and 3 leaves `[2 3]`. The driver takes a
  snapshot before the first `Add` and after each one.
hints:
  - >-
    The fields can use the type parameter: a `[]T` and the size are enough.
  - Slicing does not copy. `Entries` needs to.
signature: |
  type Recorder[T any] struct{}
  func NewRecorder[T any](size int) *Recorder[T]
  func (r *Recorder[T]) Add(entry T)
  func (r *Recorder[T]) Entries() []T
helpers: |
  // afterScribbling writes over and extends every snapshot, whether the recorder is filling, full or has wrapped.
  func afterScribbling() (seen []string) {
    recorder := NewRecorder[string](3)
    for _, entry := range []string{"taxi", "", "climb", "cruise", "", "land", "park"} {
      recorder.Add(entry)
      entries, others := recorder.Entries(), recorder.Entries()
      for i := range entries {
        entries[i] = "scribble"
      }
      _ = append(entries, "scribble")
      seen = append(seen, strings.Join(others, ","), strings.Join(recorder.Entries(), ","))
    }
    return seen
  }

  // afterExtending appends to the snapshot of an empty recorder.
  func afterExtending() (mine, recorded []int) {
    recorder := NewRecorder[int](2)
    mine = recorder.Entries()
    recorder.Add(1)
    mine = append(mine, 7)
    recorder.Add(2)
    return mine, recorder.Entries()
  }

  func twoPlanes() (small, big []int) {
    one := NewRecorder[int](2)
    one.Add(9)
    other := NewRecorder[int](3)
    for n := range 5 {
      one.Add(n)
      other.Add(-n)
    }
    return one.Entries(), other.Entries()
  }

  // unwatched takes no snapshot until the end.
  func unwatched[T any](size int, entries ...T) []T {
    recorder := NewRecorder[T](size)
    for _, entry := range entries {
      recorder.Add(entry)
    }
    return recorder.Entries()
  }

  func longFlight(size, count int) []int {
    readings := make([]int, count)
    for i := range readings {
      readings[i] = i
    }
    return unwatched(size, readings...)
  }
driver: |
  func snapshots(size int, readings []int) [][]int {
    recorder := NewRecorder[int](size)
    seen := [][]int{recorder.Entries()}
    for _, reading := range readings {
      recorder.Add(reading)
      seen = append(seen, recorder.Entries())
    }
    return seen
  }
tests:
  - args: [2, [1, 2, 3]]
    want: [[], [1], [1, 2], [2, 3]]
  - args: [3, [0]]
    want: [[], [0]]
hidden:
  - args: [1, [4, 5, 6]]
  - args: [20, []]
  - args: [3, [1, 2, 3, 4, 5, 6, 7]]
  - name: changing the result of Entries leaves the recorder alone
    expr: afterScribbling()
  - args: [3, [0, 0, 7, 7, 0, -1, 7, 7, 7, 7]]
  - name: appending to an empty result leaves the recorder alone
    expr: afterExtending()
  - name: two recorders at once
    expr: twoPlanes()
  - name: nil entries, and entries that cannot be compared
    expr: unwatched[any](4, "old", nil, []any{1}, []any{1}, nil)
  - name: 45 entries with room for 20, and one snapshot
    expr: longFlight(20, 45)
  - name: "100,000 entries with room for 19, and one snapshot"
    expr: longFlight(19, 100_000)
    large: true
valid:
  - edge.In(size, 1, 20)
  - edge.In(len(readings), 0, 100_000)
cover:
  just full: size > 1 && len(readings) == size
  round twice: size > 1 && len(readings) > 2*size
large:
  the longest flight: 3, edge.Range(1, 100_000)
  the most room: 20, edge.Range(1, 2000)
generate: |
  func Generate(r *rand.Rand) (size int, readings []int) {
    return 1 + r.IntN(5), edge.Ints(r, r.IntN(13), math.MinInt, math.MaxInt)
  }
cases: 20
reference: |
  type Recorder[T any] struct {
    size int
    all  []T
  }

  func NewRecorder[T any](size int) *Recorder[T] { return &Recorder[T]{size: size} }

  func (r *Recorder[T]) Add(entry T) { r.all = append(r.all, entry) }

  func (r *Recorder[T]) Entries() []T { return append([]T{}, r.all[max(0, len(r.all)-r.size):]...) }
solutions:
  accepted:
    - |
      type Recorder[T any] struct {
        ring  []T
        added int
      }

      func NewRecorder[T any](size int) *Recorder[T] { return &Recorder[T]{ring: make([]T, size)} }

      func (r *Recorder[T]) Add(entry T) {
        r.ring[r.added%len(r.ring)] = entry
        r.added++
      }

      func (r *Recorder[T]) Entries() (entries []T) {
        for i := max(0, r.added-len(r.ring)); i < r.added; i++ {
          entries = append(entries, r.ring[i%len(r.ring)])
        }
        return entries
      }
  rejected:
    - why: Copies only once it is full.
      verdict: wrong_answer
      code: |
        type Recorder[T any] struct {
          size int
          all  []T
        }

        func NewRecorder[T any](size int) *Recorder[T] { return &Recorder[T]{size: size} }

        func (r *Recorder[T]) Add(entry T) { r.all = append(r.all, entry) }

        func (r *Recorder[T]) Entries() []T {
          if len(r.all) < r.size {
            return r.all
          }
          return slices.Clone(r.all[len(r.all)-r.size:])
        }
    - why: Hands out its own memory.
      verdict: wrong_answer
      code: |
        type Recorder[T any] struct {
          size int
          all  []T
        }

        func NewRecorder[T any](size int) *Recorder[T] { return &Recorder[T]{size: size} }

        func (r *Recorder[T]) Add(entry T) { r.all = append(r.all, entry) }

        func (r *Recorder[T]) Entries() []T { return r.all[max(0, len(r.all)-r.size):] }
    - why: Starts from the ring's first slot, not from the oldest entry.
      verdict: wrong_answer
      code: |
        type Recorder[T any] struct {
          ring  []T
          added int
        }

        func NewRecorder[T any](size int) *Recorder[T] { return &Recorder[T]{ring: make([]T, size)} }

        func (r *Recorder[T]) Add(entry T) {
          r.ring[r.added%len(r.ring)] = entry
          r.added++
        }

        func (r *Recorder[T]) Entries() (entries []T) {
          for i := 0; i < min(r.added, len(r.ring)); i++ {
            entries = append(entries, r.ring[i%len(r.ring)])
          }
          return entries
        }
