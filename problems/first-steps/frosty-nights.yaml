title: Frosty nights
difficulty: trivial
par: 33
order: 80
added: 2026-12-31
tags: [slices, loops]
statement: |
  A gardener writes down the lowest temperature of every night, and wants to know how often the beans froze.

  A list of values is a *slice*. The type `[]int` is a slice of whole numbers, and `[]int{4, 9, 2}` is one with three
  in it. A loop with `range` visits each in turn:

  ```go
  prices := []int{4, 9, 2}
  bill := 0
  for _, price := range prices {
  	bill = bill + price
  }
  ```

  `price` is 4, then 9, then 2. `range` also offers each value's position, and the `_` says that you do not need it.

  Finish `Frosts(nights)`, which returns how many of the temperatures in `nights` are below 0. A night of exactly 0
  does not count. There are 0 to 1,000 nights, each from -90 to 60 degrees. Leave the slice as it is.

  `Frosts([]int{3, -2, 0, -5})` is 2. With no nights, the answer is 0.
hints:
  - Start the loop with `for _, degrees := range nights {`.
  - Put an `if` inside the loop. It needs no `else`. When `degrees < 0`, add one to the count with `count++`.
signature: func Frosts(nights []int) int
starter: |
  func Frosts(nights []int) int {
  	count := 0
  	// Write a loop here that adds one to count for each night below 0.

  	return count
  }
tests:
  - args: [[3, -2, 0, -5]]
    want: 2
  - args: [[8, 12, 5]]
    want: 0
  - args: [[-1, -1, -7]]
    want: 3
  - args: [[]]
    want: 0
hidden:
  - args: [[0]]
  - args: [[-1]]
  - args: [[1]]
  - args: [[-90]]
  - args: [[0, 0, 0]]
  - args: [[-90, 60, -90, 60]]
  - args: [[-3, 0, -3, 1, -1]]
  - name: the front of a longer list
    expr: Frosts([]int{-1, 2, -3}[:2])
    want: 1
unchanged: [nights]
valid: edge.In(len(nights), 0, 1000) && edge.AllIn(nights, -90, 60)
large:
  always frosty: slices.Repeat([]int{-1}, 1000)
  every temperature: edge.Of(999, func(i int) int { return 60 - i*7%151 })
generate: |
  func Generate(r *rand.Rand) []int {
    return edge.Of(edge.Size(r, 0, 80), func(int) int { return edge.Pick(r, edge.Uniform(r, -3, 3), edge.Uniform(r, -90, 60)) })
  }
cases: 50
reference: |
  func Frosts(nights []int) int { return sort.SearchInts(slices.Sorted(slices.Values(nights)), 0) }
solutions:
  accepted:
    - |
      func Frosts(nights []int) int {
        count := 0
        for _, degrees := range nights {
          if degrees < 0 {
            count++
          }
        }
        return count
      }
  rejected:
    - why: Counts a night of exactly 0.
      verdict: wrong_answer
      code: |
        func Frosts(nights []int) int {
          count := 0
          for _, degrees := range nights {
            if degrees <= 0 {
              count++
            }
          }
          return count
        }
    - why: Without the _, range gives the positions.
      verdict: wrong_answer
      code: |
        func Frosts(nights []int) int {
          count := 0
          for degrees := range nights {
            if degrees < 0 {
              count++
            }
          }
          return count
        }
    - why: Returns at the first frost.
      verdict: wrong_answer
      code: |
        func Frosts(nights []int) int {
          count := 0
          for _, degrees := range nights {
            if degrees < 0 {
              count++
              return count
            }
          }
          return count
        }
