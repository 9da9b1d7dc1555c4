title: Boxes in boxes
difficulty: medium
par: 61
order: 40
tags: [recursion, type-switch]
statement: |
  Moving day is over, and some of the boxes contain boxes. Get everything out on the floor.

  Write `Unpack(thing)`, which returns all the strings in `thing`, from left to right. A thing is one of:

  - a `string`, which is an item to keep, even if it is empty;
  - a `[]any`, which is a box of things, nested at most 10 deep;
  - anything else, such as `nil`, a number, a map or even a `[]string`, which is packing material. Leave it out.

  There are at most 20,000 things in the boxes, which must stay as they are.

  `[]any{"cup", []any{7, []any{"pan"}}, "jar"}` gives `[cup pan jar]`.
hints:
  - >-
    A value of type `any` can hold a value of whatever type, and you must ask which before you can use it.
  - >-
    `switch t := thing.(type)` tells the cases apart, and gives `t` the right type in each.
  - To unpack a box, unpack each thing in it and join the results.
signature: func Unpack(thing any) []string
helpers: |
  type label string

  func (l label) String() string { return string(l) }

  // sameBoxTwice unpacks one box, which holds another twice over, and then unpacks something else.
  func sameBoxTwice() (first, second []string) {
    inner := []any{"cup", "pan"}
    return Unpack([]any{inner, inner[:1], inner}), Unpack([]any{"jar", "lamp"})
  }

  // afterUnpacking shows the boxes as they are afterwards. The first inner box is part of a longer one.
  func afterUnpacking() any {
    shelf := []any{"cup", []any{"pan", 7}, "jar", "lamp", "book"}
    boxes := []any{shelf[:2], "sock", nil, shelf, "mug"}
    Unpack(boxes)
    return boxes
  }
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
  - args: [""]
  - args: [[]]
  - name: ten boxes deep, with items on both sides of each
    args: [[a, [b, [c, [d, [e, [f, [g, [h, [i, [j, k], l], m], n], o], p], q], r], s], t]]
  - args: [[cup, null, cup, [], {lid: pan}, [cup, false, "7"], " ", "a b", "[x]", "<nil>", "é,世\t"]]
  - name: packing material of many types
    expr: >-
      Unpack([]any{"cup", []string{"pan"}, []byte("jar"), 'x', int64(7), [1]any{"lamp"}, [][]any{{"sock"}},
      errors.New("book"), label("fragile"), new(string), &[]any{"lid"}, struct{}{}, []any(nil), "mug"})
    want: [cup, mug]
  - name: a []string is not a box
    expr: Unpack([]string{"pan"})
    want: []
  - name: one box packed twice, and an earlier result is kept
    expr: sameBoxTwice()
    want: [[cup, pan, cup, cup, pan], [jar, lamp]]
  - name: the boxes stay as they are
    expr: afterUnpacking()
    want: [[cup, [pan, 7]], sock, null, [cup, [pan, 7], jar, lamp, book], mug]
valid:
  - depth(thing) <= 10 && inside(thing) <= 20_000
cover:
  a repeated item: edge.Distinct(Unpack(thing)) < len(Unpack(thing))
  an empty item in an inner box: depth(thing) > 1 && slices.Contains(Unpack(thing), "")
  only packing material: inside(thing) > 2 && len(Unpack(thing)) == 0
large:
  one full box: edge.Of(20_000, func(i int) any { return strconv.Itoa(i) })
  many small boxes: edge.Of(5000, func(i int) any { return []any{[]any{strconv.Itoa(i)}, "lid"} })
generate: |
  func Generate(r *rand.Rand) any { return []any{draw(r, 4), draw(r, 3)} }

  func draw(r *rand.Rand, levels int) any {
    switch kind := r.IntN(7); {
    case kind < 3 && levels > 0:
      return edge.Of(r.IntN(4), func(int) any { return draw(r, levels-1) })
    case kind == 3:
      return edge.Pick[any](r, nil, 0, 7, 2.5, true)
    case kind == 4:
      return edge.Text(r, r.IntN(4))
    }
    return edge.Pick(r, "cup", "pan", "jar", "lamp", "book", "sock")
  }

  func depth(thing any) (levels int) {
    box, ok := thing.([]any)
    if !ok {
      return 0
    }
    for _, inner := range box {
      levels = max(levels, depth(inner))
    }
    return levels + 1
  }

  func inside(thing any) (things int) {
    box, _ := thing.([]any)
    for _, inner := range box {
      things += 1 + inside(inner)
    }
    return things
  }
cases: 25
reference: |
  func Unpack(thing any) (items []string) {
    for pile := []any{thing}; len(pile) > 0; {
      top := pile[len(pile)-1]
      pile = pile[:len(pile)-1]
      if item, ok := top.(string); ok {
        items = append(items, item)
      }
      if box, ok := top.([]any); ok {
        pile = append(pile, box...)
        slices.Reverse(pile[len(pile)-len(box):])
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
