title: Walk the tree
difficulty: medium
order: 40
tags: [iterators, recursion, trees]
statement: |
  A search tree keeps its values in order, but in a shape that `for` cannot follow. Give it an iterator, and
  callers need never know that it is a tree.

  Write the method `All`, a sequence of `(depth, value)` pairs: first everything in the left subtree, then the
  node itself, then everything in the right. The root has depth 0.

  A nil `*Tree` is empty, and `All` must work on it. Stop as soon as `yield` returns false, however deep you
  are.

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
generate: |
  func Generate(r *rand.Rand) (values []int, patience int) { return r.Perm(r.IntN(14)), 1 + r.IntN(16) }
reference: |
  func (t *Tree) All() iter.Seq2[int, int] {
    return func(yield func(int, int) bool) {
      for _, pair := range flatten(t, 0) {
        if !yield(pair[0], pair[1]) {
          return
        }
      }
    }
  }

  func flatten(t *Tree, depth int) [][2]int {
    if t == nil {
      return nil
    }
    return append(append(flatten(t.Left, depth+1), [2]int{depth, t.Value}), flatten(t.Right, depth+1)...)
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
