title: The small fridge
difficulty: medium
par: 179
order: 10
tags: [structs, maps, caches]
statement: |
  The office fridge holds only so many lunches. When a new one needs the space, out goes whichever has been
  ignored for longest. Computers call this a least-recently-used cache.

  Write the type `Fridge`, with:

  - `NewFridge(size)`, an empty one with room for `size` labels, from 1 to 10;
  - `Put(label, value)`, which stores a value, replacing any with that label. If a new label does not fit, the
    one that was used longest ago is thrown out;
  - `Get(label)`, which returns the value and `true`, or `0, false`.

  A `Put`, and a `Get` that finds its label, both count as using that label. A label may be any string and a
  value any `int`, and there are up to 100,000 calls.

  In the driver's script, `+egg` puts the step's index under `egg`, and `?egg` gets it, noting -1 if it is
  missing.
hints:
  - A map finds values quickly, but you also need to know the order of use.
  - >-
    A clock that ticks on each use, with a time for each label, is enough here. For constant time, keep the
    labels in a `container/list` and their elements in the map.
  - Replacing a value needs no new room.
signature: |
  type Fridge struct{}
  func NewFridge(size int) *Fridge
  func (f *Fridge) Put(label string, value int)
  func (f *Fridge) Get(label string) (int, bool)
helpers: |
  func twoFridges() (upstairs, downstairs int) {
    up, down := NewFridge(1), NewFridge(1)
    up.Put("egg", 1)
    down.Put("egg", 2)
    upstairs, _ = up.Get("egg")
    downstairs, _ = down.Get("egg")
    return upstairs, downstairs
  }

  func inside(fridge *Fridge, labels ...string) (found []string) {
    for _, label := range labels {
      value, ok := fridge.Get(label)
      found = append(found, fmt.Sprint(label, ": ", value, " ", ok))
    }
    return found
  }

  // stocked puts each value under the label in the same place, and then gets every label.
  func stocked(size int, labels []string, values ...int) []string {
    fridge := NewFridge(size)
    for i, label := range labels {
      fridge.Put(label, values[i])
    }
    return inside(fridge, labels...)
  }

  func sideBySide() (small, big []string) {
    one := NewFridge(2)
    one.Put("a", 1)
    one.Put("b", 2)
    one.Get("a")
    other := NewFridge(3)
    other.Put("a", 3)
    other.Put("b", 4)
    other.Put("c", 5)
    one.Put("c", 6)
    other.Put("d", 7)
    return inside(one, "a", "b", "c"), inside(other, "a", "b", "c", "d")
  }
driver: |
  func lunchtime(size int, script []string) (found []int) {
    fridge := NewFridge(size)
    for i, step := range script {
      if step[0] == '+' {
        fridge.Put(step[1:], i)
      } else if value, ok := fridge.Get(step[1:]); ok {
        found = append(found, value)
      } else {
        found = append(found, value-1)
      }
    }
    return found
  }
tests:
  - name: looking at the egg saves it
    args: [2, ["+egg", "+pie", "?egg", "+jam", "?pie", "?egg"]]
    want: [0, -1, 0]
  - args: [1, ["?egg", "+egg", "+egg", "?egg"]]
    want: [-1, 2]
hidden:
  - args: [2, ["+a", "+b", "+b", "?a", "?b"]]
  - args: [2, ["+a", "+b", "+a", "+c", "?a", "?b", "?c"]]
  - args: [2, ["+a", "+b", "?c", "?a", "?b"]]
  - args: [1, ["+a", "+b", "?a", "?b"]]
  - name: two fridges each hold an egg of their own
    expr: twoFridges()
    want: [1, 2]
  - name: the empty label is found, and thrown out, like any other
    args: [2, ["?", "+", "+a", "?", "+b", "?a", "+c", "?", "?b", "?c"]]
  - name: labels that are nearly alike
    args: [6, ["+egg", "+Egg", "+egg ", "+eggs", "+é", "+è", "?egg", "?Egg", "?egg ", "?eggs", "?é", "?è", "?eg"]]
  - name: a use from the middle keeps the order of the rest
    args: [4, ["+a", "+b", "+c", "+d", "?b", "+e", "+f", "?c", "?d", "+d", "+b", "+g", "?e", "?f", "?b"]]
  - name: the most often used label can be the oldest
    args: [2, ["+a", "?a", "?a", "?a", "+b", "+c", "?a", "?b"]]
  - name: a label comes back after it was thrown out
    args: [2, ["+a", "+b", "+c", "+a", "?b", "?c", "?a", "+b", "?c", "?a"]]
  - name: one label too many for the largest fridge
    args: [10, ["+a", "+b", "+c", "+d", "+e", "+f", "+g", "+h", "+i", "+j", "?a", "+k", "?b", "?c", "?j", "?k"]]
  - name: values of every size
    expr: stocked(5, []string{"a", "b", "c", "d", "e", "a"}, 9, -1, math.MinInt, math.MaxInt, 1<<53+1, 0)
  - name: putting the same value again is a use
    expr: stocked(2, []string{"a", "b", "a", "c"}, 7, 7, 7, 7)
  - name: two fridges keep their own sizes and orders
    expr: sideBySide()
valid:
  - edge.In(size, 1, 10)
  - edge.In(len(script), 0, 100_000)
  - edge.All(script, func(step string) bool { return strings.IndexAny(step, "+?") == 0 })
cover:
  a get from an empty fridge: len(script) > 0 && script[0][0] == '?'
  a value replaced at once: len(script) > 2 && script[0][0] == '+' && script[0] == script[1]
large:
  a busy day: 10, rush(r, 100_000, 14)
  ever new labels: 7, rush(r, 20_000, 1000)
  one lunch lies forgotten: 3, slices.Concat([]string{"+old", "+a", "+b"}, slices.Repeat([]string{"?a", "+b"}, 40_000), []string{"+c", "?old", "?a", "?b"})
generate: |
  func Generate(r *rand.Rand) (size int, script []string) {
    size = 1 + r.IntN(4)
    foods := strings.Fields("egg pie jam fig ham yam")[:size+2]
    for range r.IntN(25) {
      script = append(script, []string{"+", "?"}[r.IntN(2)]+foods[r.IntN(len(foods))])
    }
    return size, script
  }

  func rush(r *rand.Rand, steps, labels int) []string {
    return edge.Of(steps, func(int) string { return edge.Pick(r, "+", "?") + strconv.Itoa(r.IntN(labels)) })
  }
cases: 32
reference: |
  type Fridge struct {
    size   int
    order  []string
    values map[string]int
  }

  func NewFridge(size int) *Fridge { return &Fridge{size: size, values: map[string]int{}} }

  func (f *Fridge) Put(label string, value int) {
    f.values[label] = value
    order := []string{label}
    for _, other := range f.order {
      if other != label {
        order = append(order, other)
      }
    }
    if len(order) > f.size {
      delete(f.values, order[f.size])
      order = order[:f.size]
    }
    f.order = order
  }

  func (f *Fridge) Get(label string) (int, bool) {
    value, ok := f.values[label]
    if ok {
      f.Put(label, value)
    }
    return value, ok
  }
solutions:
  accepted:
    - |
      type lunch struct{ value, used int }

      type Fridge struct {
        size, clock int
        shelf       map[string]lunch
      }

      func NewFridge(size int) *Fridge { return &Fridge{size: size, shelf: map[string]lunch{}} }

      func (f *Fridge) Put(label string, value int) {
        f.clock++
        f.shelf[label] = lunch{value, f.clock}
        if len(f.shelf) <= f.size {
          return
        }
        oldest := label
        for other, l := range f.shelf {
          if l.used < f.shelf[oldest].used {
            oldest = other
          }
        }
        delete(f.shelf, oldest)
      }

      func (f *Fridge) Get(label string) (int, bool) {
        l, ok := f.shelf[label]
        if ok {
          f.Put(label, l.value)
        }
        return l.value, ok
      }
  rejected:
    - why: Looking does not count as using.
      verdict: wrong_answer
      code: |
        type lunch struct{ value, used int }

        type Fridge struct {
          size, clock int
          shelf       map[string]lunch
        }

        func NewFridge(size int) *Fridge { return &Fridge{size: size, shelf: map[string]lunch{}} }

        func (f *Fridge) Put(label string, value int) {
          f.clock++
          f.shelf[label] = lunch{value, f.clock}
          if len(f.shelf) <= f.size {
            return
          }
          oldest := label
          for other, l := range f.shelf {
            if l.used < f.shelf[oldest].used {
              oldest = other
            }
          }
          delete(f.shelf, oldest)
        }

        func (f *Fridge) Get(label string) (int, bool) {
          l, ok := f.shelf[label]
          return l.value, ok
        }
    - why: Holds one lunch too few.
      verdict: wrong_answer
      code: |
        type lunch struct{ value, used int }

        type Fridge struct {
          size, clock int
          shelf       map[string]lunch
        }

        func NewFridge(size int) *Fridge { return &Fridge{size: size, shelf: map[string]lunch{}} }

        func (f *Fridge) Put(label string, value int) {
          f.clock++
          f.shelf[label] = lunch{value, f.clock}
          if len(f.shelf) < f.size {
            return
          }
          oldest := label
          for other, l := range f.shelf {
            if l.used < f.shelf[oldest].used {
              oldest = other
            }
          }
          delete(f.shelf, oldest)
        }

        func (f *Fridge) Get(label string) (int, bool) {
          l, ok := f.shelf[label]
          if ok {
            f.Put(label, l.value)
          }
          return l.value, ok
        }
