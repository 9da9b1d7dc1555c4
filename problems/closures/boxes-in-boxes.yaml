title: Boxes in boxes
difficulty: medium
order: 40
tags: [recursion, type-switch]
statement: |
  Moving day is over, and some of the boxes contain boxes. Get everything out on the floor.

  Write `Unpack(thing)`, which returns all the strings in `thing`, from left to right. A thing is one of:

  - a `string`, which is an item to keep, even if it is empty;
  - a `[]any`, which is a box of things, nested at most 10 deep;
  - anything else, such as `nil` or a number, which is packing material. Leave it out.

  `[]any{"cup", []any{7, []any{"pan"}}, "jar"}` gives `[cup pan jar]`.
hints:
  - >-
    `switch t := thing.(type)` tells the cases apart, and gives `t` the right type in each.
  - To unpack a box, unpack each thing in it and join the results.
signature: func Unpack(thing any) []string
tests:
  - args: [[cup, [7, [pan]], jar]]
    want: [cup, pan, jar]
  - name: not in a box
    args: [lamp]
    want: [lamp]
  - args: [[[], [[null]]]]
    want: []
hidden:
  - args: [null]
  - args: [3]
  - args: [["", [true, 1.5, ""]]]
  - args: [[[[[[[[[[[deep]]]]]]]]]]]
generate: |
  func Generate(r *rand.Rand) any { return []any{thing(r, 4), thing(r, 3)} }

  func thing(r *rand.Rand, depth int) any {
    switch kind := r.IntN(6); {
    case kind < 3 && depth > 0:
      box := []any{}
      for range r.IntN(4) {
        box = append(box, thing(r, depth-1))
      }
      return box
    case kind == 3:
      return r.IntN(10)
    }
    return []string{"cup", "pan", "jar", "lamp", "book", "sock"}[r.IntN(6)]
  }
reference: |
  func Unpack(thing any) (items []string) {
    for pile := []any{thing}; len(pile) > 0; {
      top := pile[0]
      pile = pile[1:]
      if item, ok := top.(string); ok {
        items = append(items, item)
      }
      if box, ok := top.([]any); ok {
        pile = append(box[:len(box):len(box)], pile...)
      }
    }
    return items
  }
solutions:
  accepted:
    - |
      func Unpack(thing any) (items []string) {
        switch t := thing.(type) {
        case string:
          items = append(items, t)
        case []any:
          for _, inner := range t {
            items = append(items, Unpack(inner)...)
          }
        }
        return items
      }
  rejected:
    - why: Keeps the packing material.
      verdict: wrong_answer
      code: |
        func Unpack(thing any) (items []string) {
          switch t := thing.(type) {
          case int:
            items = append(items, fmt.Sprint(t))
          case string:
            items = append(items, t)
          case []any:
            for _, inner := range t {
              items = append(items, Unpack(inner)...)
            }
          }
          return items
        }
    - why: Opens the inner boxes last.
      verdict: wrong_answer
      code: |
        func Unpack(thing any) (items []string) {
          for pile := []any{thing}; len(pile) > 0; {
            top := pile[0]
            pile = pile[1:]
            if item, ok := top.(string); ok {
              items = append(items, item)
            }
            if box, ok := top.([]any); ok {
              pile = append(pile, box...)
            }
          }
          return items
        }
