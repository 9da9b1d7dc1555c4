title: The sorting office
difficulty: easy
par: 70
order: 20
tags: [generics, maps]
statement: |
  Letters go into pigeonholes by postcode, socks by colour, and animals by their first letter. It is all the
  same job.

  Write `GroupBy(items, key)`, which returns a map from each key that occurs to the items that have it, in
  their original order. With no items the map is empty.

  There are up to 100,000 items, and a key is never NaN. Leave `items` as it is: the groups share no memory
  with it, or with each other.

  Grouping `[ant bee ape]` by first letter gives `{"a": [ant ape], "b": [bee]}`. The driver groups some words
  by their first letter, and again by their length.
hints:
  - >-
    `K` is `comparable`, which is just what a map asks of its keys.
  - A missing key reads as a nil slice, and you can `append` to that.
signature: func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T
unchanged: [words]
helpers: |
  // scribbled changes and extends every group, which must touch nothing else.
  func scribbled(items []int) (groups map[int][]int, itemsAfter []int) {
    groups = GroupBy(items, func(n int) int { return n / 10 })
    for tens, group := range groups {
      for i := range group {
        group[i] += 100
      }
      groups[tens] = append(group, -1)
    }
    return groups, items
  }

  // lookAlikes has keys that differ, though they print the same.
  func lookAlikes() (count int, one, text, none []int) {
    keys := []any{1, "1", nil, 1.0, [2]string{"a b", ""}, [2]string{"a", "b "}, new(int), new(int), 1, nil}
    groups := GroupBy([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, func(i int) any { return keys[i] })
    return len(groups), groups[1], groups["1"], groups[nil]
  }

  func twoOffices() (first, second map[int][]int) {
    parity := func(n int) int { return n % 2 }
    return GroupBy([]int{0, 1, -3, 2, 0}, parity), GroupBy([]int{7, 8}, parity)
  }

  func allApart(n int) (count, alone int) {
    items := make([]int, n)
    for i := range items {
      items[i] = n - i
    }
    groups := GroupBy(items, func(item int) int { return item << 32 })
    for key, group := range groups {
      if len(group) == 1 && group[0]<<32 == key {
        alone++
      }
    }
    return len(groups), alone
  }
driver: |
  func pigeonhole(words []string) (byLetter map[string][]string, byLength map[int][]string) {
    byLetter = GroupBy(words, func(word string) string { return word[:1] })
    byLength = GroupBy(words, func(word string) int { return len(word) })
    return byLetter, byLength
  }
tests:
  - args: [[ant, bear, ape]]
    want: [{a: [ant, ape], b: [bear]}, {3: [ant, ape], 4: [bear]}]
  - expr: GroupBy([]int{5, 2, 7}, func(n int) bool { return n > 4 })[true]
    want: [5, 7]
hidden:
  - args: [[]]
  - args: [[owl, owl]]
  - args: [[yak, ant, yeti, ape, yak, ox, asp, owl, auk, yabby, eel, adder, emu, orca, elk, ant]]
  - name: the groups share no memory
    expr: scribbled([]int{1, 2, 11, 12, 13, 21})
  - name: a lone group is a copy too
    expr: scribbled([]int{2, 1})
  - name: so is a lone item
    expr: scribbled([]int{2})
  - name: empty items and an empty key
    expr: GroupBy([]string{"", "Owl", " ", "owl", ""}, strings.TrimSpace)
  - name: keys that only print alike are different
    expr: lookAlikes()
  - name: two maps at once, with zero and negative keys
    expr: twoOffices()
  - name: items that cannot be compared
    expr: GroupBy([][]int{{1}, nil, {2, 3}, {1}}, func(row []int) int { return len(row) })
  - name: "100,000 different keys"
    expr: allApart(100_000)
    large: true
valid:
  - edge.In(len(words), 0, 100_000)
  - '!slices.Contains(words, "")'
cover:
  a repeated item: edge.Distinct(words) < len(words)
  a key comes back after another: len(words) > 2 && words[0][0] == words[2][0] && words[0][0] != words[1][0]
large:
  a few huge groups: edge.Of(100_000, func(int) string { return edge.Pick(r, "a", "b") + strconv.Itoa(r.IntN(1000)) })
generate: |
  func Generate(r *rand.Rand) []string { return randomWords(r, 10) }

  func randomWords(r *rand.Rand, most int) (words []string) {
    all := strings.Fields("ant ape bee bat cat crab eel emu gopher heron ibis newt otter owl yak")
    for range r.IntN(most + 1) {
      words = append(words, all[r.IntN(len(all))])
    }
    return words
  }
cases: 30
reference: |
  func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
    groups := map[K][]T{}
    for i := range items {
      k := key(items[i])
      groups[k] = append(groups[k], items[i:i+1]...)
    }
    return groups
  }
solutions:
  accepted:
    - |
      func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
        groups := make(map[K][]T)
        for _, item := range items {
          k := key(item)
          groups[k] = append(groups[k], item)
        }
        return groups
      }
  rejected:
    - why: A group starts as a piece of the items, so appending to it writes over them.
      verdict: wrong_answer
      code: |
        func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
          groups := make(map[K][]T)
          for i, item := range items {
            if k := key(item); groups[k] == nil {
              groups[k] = items[i : i+1]
            } else {
              groups[k] = append(groups[k], item)
            }
          }
          return groups
        }
    - why: Keeps only the last of each group.
      verdict: wrong_answer
      code: |
        func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
          groups := make(map[K][]T)
          for _, item := range items {
            k := key(item)
            groups[k] = []T{item}
          }
          return groups
        }
    - why: Writes to a nil map.
      verdict: runtime_error
      code: |
        func GroupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
          var groups map[K][]T
          for _, item := range items {
            k := key(item)
            groups[k] = append(groups[k], item)
          }
          return groups
        }
