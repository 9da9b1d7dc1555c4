title: Triage
difficulty: hard
par: 311
order: 50
tags: [generics, heaps]
statement: |
  In the animal hospital's waiting room, it does not matter who came first. The most urgent case goes next,
  and new ones keep arriving.

  Write a priority queue, `Queue[T]`, with:

  - `NewQueue(before)`, an empty queue, where `before(a, b)` says that `a` must leave before `b`;
  - `Push(item)`;
  - `Pop()`, which removes and returns an item that no other must leave before, and `true`; or the zero value
    and `false` if the queue is empty.

  Comparisons are slow, so you have a budget: for $n$ operations, at most $4 n \log_2(n + 2)$ calls of
  `before`. There are up to 100,000 operations, so scanning the whole queue each time will not do.
  The packages `container/heap` and `slices` and the rest of the library's sorting are forbidden.

  The driver puts the smallest number first. It pushes each positive number, and pops at each 0, noting -1 for
  an empty queue.
hints:
  - >-
    Keep a binary heap in a slice: the children of index $i$ are at $2i + 1$ and $2i + 2$, and no child comes
    before its parent.
  - >-
    To push, add at the end and swap upwards. To pop, move the last item to the top and swap it down, always
    with the earlier of its children.
signature: |
  type Queue[T any] struct{}
  func NewQueue[T any](before func(a, b T) bool) *Queue[T]
  func (q *Queue[T]) Push(item T)
  func (q *Queue[T]) Pop() (T, bool)
forbid: [sorting, slices]
helpers: |
  // busyNight pushes n different numbers in a scrambled order, then pops them all.
  func busyNight(n int) (sorted, withinBudget bool) {
    operations := make([]int, 2*n)
    for i := range n {
      operations[i] = 1 + i*389%n
    }
    popped, withinBudget := treat(operations)
    return len(popped) == n && sort.IntsAreSorted(popped), withinBudget
  }

  func longest(words ...string) (string, bool) {
    queue := NewQueue(func(a, b string) bool { return len(a) > len(b) })
    for _, word := range words {
      queue.Push(word)
    }
    return queue.Pop()
  }

  // twoRooms has two queues in use at once.
  func twoRooms() (least, greatest int) {
    up, down := NewQueue(func(a, b int) bool { return a < b }), NewQueue(func(a, b int) bool { return a > b })
    for _, n := range []int{2, 1, 3} {
      up.Push(n)
      down.Push(10 * n)
    }
    least, _ = up.Pop()
    greatest, _ = down.Pop()
    return least, greatest
  }
driver: |
  func treat(operations []int) (popped []int, withinBudget bool) {
    comparisons := 0
    queue := NewQueue(func(a, b int) bool { comparisons++; return a < b })
    for _, n := range operations {
      if n > 0 {
        queue.Push(n)
      } else if next, ok := queue.Pop(); ok {
        popped = append(popped, next)
      } else {
        popped = append(popped, -1)
      }
    }
    n := float64(len(operations))
    return popped, float64(comparisons) <= 4*n*math.Log2(n+2)
  }
tests:
  - args: [[5, 2, 8, 0, 1, 0, 0]]
    want: [[2, 1, 5], true]
  - args: [[0, 3, 3, 0, 0, 0]]
    want: [[-1, 3, 3, -1], true]
hidden:
  - args: [[]]
  - args: [[7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0]]
  - name: a queue of strings, longest first
    expr: longest("owl", "gopher", "newt")
  - name: an empty queue of strings
    expr: longest()
  - name: two queues at once
    expr: twoRooms()
    want: [1, 30]
  - name: "1,000 pushes, then 1,000 pops, within the budget"
    expr: busyNight(1000)
valid:
  - edge.In(len(operations), 0, 100_000)
  - edge.AllIn(operations, 0, math.MaxInt)
cover:
  a pop of an empty queue: len(operations) > 0 && operations[0] == 0
  a tie: len(operations) > 2 && operations[0] > 0 && operations[0] == operations[1] && slices.Contains(operations, 0)
large:
  ascending: drained(edge.Range(1, 50_000))
  descending: drained(edge.Range(50_000, 1))
  all equal: drained(slices.Repeat([]int{7}, 50_000))
  pushes and pops in turn: edge.Of(100_000, func(i int) int { return min(i%3, 1) * edge.Uniform(r, 1, 1000) })
generate: |
  func Generate(r *rand.Rand) (operations []int) {
    for _, n := range edge.Ints(r, r.IntN(25), 1, edge.Pick(r, 30, math.MaxInt)) {
      operations = append(operations, min(r.IntN(4), 1)*n)
    }
    return append(operations, make([]int, r.IntN(12))...)
  }

  // drained pushes the numbers, and then pops them all.
  func drained(numbers []int) []int { return append(numbers, make([]int, len(numbers))...) }
cases: 50
reference: |
  type Queue[T any] struct {
    before func(a, b T) bool
    items  []T
  }

  func NewQueue[T any](before func(a, b T) bool) *Queue[T] { return &Queue[T]{before: before} }

  func (q *Queue[T]) Push(item T) { heap.Push(ordered[T]{q}, item) }

  func (q *Queue[T]) Pop() (item T, ok bool) {
    if len(q.items) == 0 {
      return item, false
    }
    return heap.Pop(ordered[T]{q}).(T), true
  }

  type ordered[T any] struct{ q *Queue[T] }

  func (o ordered[T]) Len() int           { return len(o.q.items) }
  func (o ordered[T]) Less(i, j int) bool { return o.q.before(o.q.items[i], o.q.items[j]) }
  func (o ordered[T]) Swap(i, j int)      { o.q.items[i], o.q.items[j] = o.q.items[j], o.q.items[i] }
  func (o ordered[T]) Push(item any)      { o.q.items = append(o.q.items, item.(T)) }

  func (o ordered[T]) Pop() any {
    last := o.q.items[len(o.q.items)-1]
    o.q.items = o.q.items[:len(o.q.items)-1]
    return last
  }
solutions:
  accepted:
    - |
      type Queue[T any] struct {
        before func(a, b T) bool
        heap   []T
      }

      func NewQueue[T any](before func(a, b T) bool) *Queue[T] { return &Queue[T]{before: before} }

      func (q *Queue[T]) Push(item T) {
        q.heap = append(q.heap, item)
        h := q.heap
        for i := len(h) - 1; i > 0 && q.before(h[i], h[(i-1)/2]); i = (i - 1) / 2 {
          h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
        }
      }

      func (q *Queue[T]) Pop() (top T, ok bool) {
        h, last := q.heap, len(q.heap)-1
        if last < 0 {
          return top, false
        }
        top, h[0] = h[0], h[last]
        q.heap = h[:last]
        for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
          if child+1 < last && q.before(h[child+1], h[child]) {
            child++
          }
          if !q.before(h[child], h[i]) {
            break
          }
          h[i], h[child] = h[child], h[i]
        }
        return top, true
      }
  rejected:
    - why: Always sinks towards the left child.
      verdict: wrong_answer
      code: |
        type Queue[T any] struct {
          before func(a, b T) bool
          heap   []T
        }

        func NewQueue[T any](before func(a, b T) bool) *Queue[T] { return &Queue[T]{before: before} }

        func (q *Queue[T]) Push(item T) {
          q.heap = append(q.heap, item)
          h := q.heap
          for i := len(h) - 1; i > 0 && q.before(h[i], h[(i-1)/2]); i = (i - 1) / 2 {
            h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
          }
        }

        func (q *Queue[T]) Pop() (top T, ok bool) {
          h, last := q.heap, len(q.heap)-1
          if last < 0 {
            return top, false
          }
          top, h[0] = h[0], h[last]
          q.heap = h[:last]
          for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
            if !q.before(h[child], h[i]) {
              break
            }
            h[i], h[child] = h[child], h[i]
          }
          return top, true
        }
    - why: Scans the whole queue on every pop.
      verdict: wrong_answer
      code: |
        type Queue[T any] struct {
          before func(a, b T) bool
          items  []T
        }

        func NewQueue[T any](before func(a, b T) bool) *Queue[T] { return &Queue[T]{before: before} }

        func (q *Queue[T]) Push(item T) { q.items = append(q.items, item) }

        func (q *Queue[T]) Pop() (top T, ok bool) {
          if len(q.items) == 0 {
            return top, false
          }
          for i := range q.items {
            if q.before(q.items[i], q.items[0]) {
              q.items[0], q.items[i] = q.items[i], q.items[0]
            }
          }
          top, q.items = q.items[0], q.items[1:]
          return top, true
        }
