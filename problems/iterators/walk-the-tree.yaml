title: Walk the tree
difficulty: medium
par: 94
order: 40
tags: [iterators, recursion, trees]
statement: |
  A search tree keeps its values in order, but in a shape that `for` cannot follow. Give it an iterator, and
  callers need never know that it is a tree.

  Write the method `All`, a sequence of `(depth, value)` pairs: first everything in the left subtree, then the
  node itself, then everything in the right. The root has depth 0.

  - A nil `*Tree` is empty, and `All` must work on it. Others have up to 100,000 nodes on up to 1,000 levels.
    Their values are any `int`s, and may repeat.
  - Stop as soon as `yield` returns false, however deep you are: the first pair must not cost a whole walk.
  - Never change the tree. Every loop over the sequence starts afresh, even while another is under way.

  The driver inserts 0 to 30 values into a search tree, and breaks out of its loop after `patience` pairs.
  Inserting 5, 2, 8 gives `(1, 2) (0, 5) (1, 8)`.
hints:
  - A method can be called on a nil pointer, as long as it checks before using a field.
  - >-
    Write a recursive helper that takes the depth and `yield`, and returns whether to carry on. `&&` then does
    the stopping for you.
signature: func (t *Tree) All() iter.Seq2[int, int]
provided: |
  type Tree struct {
    Left, Right *Tree
    Value       int
  }
driver: |
  func walk(values []int, patience int) (pairs [][2]int) {
    var tree *Tree
    for _, value := range values {
      tree = planted(tree, value)
    }
    for depth, value := range tree.All() {
      pairs = append(pairs, [2]int{depth, value})
      if len(pairs) == patience {
        break
      }
    }
    return pairs
  }
helpers: |
  func planted(t *Tree, value int) *Tree {
    switch {
    case t == nil:
      return &Tree{Value: value}
    case value < t.Value:
      t.Left = planted(t.Left, value)
    default:
      t.Right = planted(t.Right, value)
    }
    return t
  }

  func grown(values ...int) (tree *Tree) {
    for _, value := range values {
      tree = planted(tree, value)
    }
    return tree
  }

  // again loops over one sequence once for each patience, and then sees whether the tree is as it was.
  func again(values []int, patiences ...int) (pairs [][2]int, unchanged bool) {
    tree := grown(values...)
    all := tree.All()
    for _, patience := range patiences {
      for depth, value := range all {
        pairs = append(pairs, [2]int{depth, value})
        if patience--; patience == 0 {
          break
        }
      }
    }
    return pairs, alike(tree, grown(values...))
  }

  func alike(a, b *Tree) bool {
    if a == nil || b == nil {
      return a == b
    }
    return a.Value == b.Value && alike(a.Left, b.Left) && alike(a.Right, b.Right)
  }

  func nested(outer, inner iter.Seq2[int, int]) (pairs [][2]int) {
    for depth, value := range outer {
      pairs = append(pairs, [2]int{depth, value})
      for depth, value := range inner {
        pairs = append(pairs, [2]int{depth, value})
      }
    }
    return pairs
  }

  func withinItself(all iter.Seq2[int, int]) [][2]int { return nested(all, all) }

  // spanning holds the numbers from low to high, with each root where split puts it.
  func spanning(low, high int, split func(low, high int) int) *Tree {
    if low > high {
      return nil
    }
    root := split(low, high)
    return &Tree{spanning(low, root-1, split), spanning(root+1, high, split), root}
  }

  func balanced(n int) *Tree { return spanning(1, n, func(low, high int) int { return (low + high) / 2 }) }

  func leftChain(n int) *Tree { return spanning(1, n, func(_, high int) int { return high }) }

  func rightChain(n int) *Tree { return spanning(1, n, func(low, _ int) int { return low }) }

  // survey walks a tree of the numbers from 1 up.
  func survey(tree *Tree) (nodes, misplaced, sumOfDepths int) {
    for depth, value := range tree.All() {
      sumOfDepths += depth
      if nodes++; value != nodes {
        misplaced++
      }
    }
    return nodes, misplaced, sumOfDepths
  }

  func glances(tree *Tree, times int) (sumOfFirstValues int) {
    for range times {
      for _, value := range tree.All() {
        sumOfFirstValues += value
        break
      }
    }
    return sumOfFirstValues
  }
tests:
  - args: [[5, 2, 8], 9]
    want: [[1, 2], [0, 5], [1, 8]]
  - name: stopping deep in the tree
    args: [[5, 2, 8, 1], 1]
    want: [[2, 1]]
  - args: [[], 1]
    want: []
hidden:
  - args: [[1, 2, 3, 4], 3]
  - args: [[4, 3, 2, 1], 9]
  - args: [[5, 2, 3, 8], 2]
  - args: [[7, 7], 9]
  - args: [[0, -1, 0, 9223372036854775807, -9223372036854775808, -1, 0], 9]
  - name: a short loop, a whole one, and a short one again
    expr: again([]int{5, 2, 8, 1, 3, 4, 7}, 1, 9, 9, 3)
  - name: the tree is as it was after a stop
    expr: again([]int{5, 2, 8, 1, 3}, 1)
  - name: a loop inside a loop over the same sequence
    expr: withinItself(grown(3, 1, 2, 4).All())
  - name: two trees at once
    expr: nested(grown(3, 1, 2, 4).All(), grown(8, 7).All())
  - name: "1,000 levels to the left"
    expr: survey(leftChain(1000))
    large: true
  - name: "1,000 levels to the right"
    expr: survey(rightChain(1000))
    large: true
  - name: "100,000 nodes"
    expr: survey(balanced(100_000))
    large: true
  - name: "the first pair of 100,000 nodes, 20,000 times over"
    expr: glances(balanced(100_000), 20_000)
    large: true
valid:
  - edge.In(len(values), 0, 30)
  - patience >= 1
cover:
  a stop at the root: len(values) > 2 && patience > 1 && patience < len(values) && edge.Sorted(values)[patience-1] == values[0]
  a stop to the right of the root: patience < len(values) && edge.Sorted(values)[patience-1] > values[0]
  a stop among equal values: patience > 1 && patience < len(values) && edge.Distinct(values) == 1
generate: |
  func Generate(r *rand.Rand) (values []int, patience int) {
    n := edge.Pick(r, r.IntN(10), r.IntN(12), edge.Size(r, 0, 30))
    if r.IntN(3) == 0 {
      return edge.Ints(r, n, math.MinInt, math.MaxInt), 1 + r.IntN(n+3)
    }
    return r.Perm(n), 1 + r.IntN(n+3)
  }
cases: 45
reference: |
  func (t *Tree) All() iter.Seq2[int, int] {
    return func(yield func(int, int) bool) {
      var above []*Tree
      var depths []int
      for node, depth := t, 0; node != nil || len(above) > 0; depth++ {
        if node != nil {
          above, depths, node = append(above, node), append(depths, depth), node.Left
          continue
        }
        last := len(above) - 1
        node, depth, above, depths = above[last], depths[last], above[:last], depths[:last]
        if !yield(depth, node.Value) {
          return
        }
        node = node.Right
      }
    }
  }
solutions:
  accepted:
    - |
      func (t *Tree) All() iter.Seq2[int, int] {
        return func(yield func(int, int) bool) { visit(t, 0, yield) }
      }

      func visit(t *Tree, depth int, yield func(int, int) bool) bool {
        if t == nil {
          return true
        }
        return visit(t.Left, depth+1, yield) && yield(depth, t.Value) && visit(t.Right, depth+1, yield)
      }
    - why: Ranges over the subtrees' own sequences.
      code: |
        func (t *Tree) All() iter.Seq2[int, int] {
          return func(yield func(int, int) bool) {
            if t == nil {
              return
            }
            for depth, value := range t.Left.All() {
              if !yield(depth+1, value) {
                return
              }
            }
            if !yield(0, t.Value) {
              return
            }
            for depth, value := range t.Right.All() {
              if !yield(depth+1, value) {
                return
              }
            }
          }
        }
  rejected:
    - why: Carries on after a stop in the left subtree.
      verdict: runtime_error
      code: |
        func (t *Tree) All() iter.Seq2[int, int] {
          return func(yield func(int, int) bool) { visit(t, 0, yield) }
        }

        func visit(t *Tree, depth int, yield func(int, int) bool) bool {
          if t == nil {
            return true
          }
          visit(t.Left, depth+1, yield)
          return yield(depth, t.Value) && visit(t.Right, depth+1, yield)
        }
    - why: Visits the node before its left subtree.
      verdict: wrong_answer
      code: |
        func (t *Tree) All() iter.Seq2[int, int] {
          return func(yield func(int, int) bool) { visit(t, 0, yield) }
        }

        func visit(t *Tree, depth int, yield func(int, int) bool) bool {
          if t == nil {
            return true
          }
          return yield(depth, t.Value) && visit(t.Left, depth+1, yield) && visit(t.Right, depth+1, yield)
        }
