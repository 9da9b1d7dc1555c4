title: The flight recorder
difficulty: medium
order: 40
tags: [generics, structs, methods]
statement: |
  A flight recorder has room for only so much. When it is full, each new entry pushes out the oldest.

  Write the generic type `Recorder[T]`, with:

  - `NewRecorder[T](size)`, an empty recorder with room for `size` entries, from 1 to 20;
  - `Add(entry)`, which records one;
  - `Entries()`, which returns those that it holds, oldest first, in a slice that is the caller's to keep:
    later calls do not change it, and changing it does not affect the recorder.

  With room for 2, adding 1, 2 and 3 leaves `[2 3]`. The driver takes a snapshot before the first `Add` and
  after each one.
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
  func afterScribbling() []string {
    recorder := NewRecorder[string](2)
    recorder.Add("climb")
    recorder.Add("cruise")
    if entries := recorder.Entries(); len(entries) > 0 {
      entries[0] = "scribble"
    }
    return recorder.Entries()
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
generate: |
  func Generate(r *rand.Rand) (int, []int) { return 1 + r.IntN(5), ints(r, 12, 0, 99) }

  func ints(r *rand.Rand, most, low, high int) (xs []int) {
    for range r.IntN(most + 1) {
      xs = append(xs, low+r.IntN(high-low+1))
    }
    return xs
  }
cases: 50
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
