title: The odd sock
difficulty: easy
par: 54
order: 20
added: 2026-12-31
tags: [golf, bits]
statement: |
  The washing is done, and as always one sock has no partner. Each sock has a number for its pattern, and any two with
  the same number make a pair.

  Write `OddSock(socks)`, which returns the pattern of the sock that is left when all the pairs have been put away.

  There are 1 to 1,999 socks, in any order, with patterns from 0 to $10^{18}$. Exactly one pattern is there an odd number
  of times, which may be more than once. You may change the slice.

  `OddSock([]int{4, 7, 4, 9, 7})` is 9, and `OddSock([]int{5, 2, 5, 2, 5})` is 5.

  A map will do it. So will a single `int`.
hints:
  - You need not know how many socks of a pattern you have seen. It is enough if the second undoes the first.
  - Which operator undoes itself when it is used twice with the same number, whatever comes in between?
  - >-
    `x ^ x` is 0 and `x ^ 0` is `x`, and the order does not matter. A named result starts at 0, and lets `return` stand alone.
signature: func OddSock(socks []int) int
tests:
  - args: [[4, 7, 4, 9, 7]]
    want: 9
  - args: [[5, 2, 5, 2, 5]]
    want: 5
  - args: [[3]]
    want: 3
hidden:
  - args: [[0]]
  - args: [[1000000000000000000]]
  - args: [[6, 0, 6]]
  - args: [[0, 6, 0]]
  - args: [[0, 3, 0, 3, 0]]
  - args: [[8, 8, 8]]
  - args: [[1, 2, 2, 3, 3]]
  - args: [[1, 1, 2, 3, 3]]
  - args: [[1, 1, 2, 2, 3]]
  - args: [[4, 4, 4, 4, 9]]
  - args: [[4, 9, 4, 9, 4, 9, 4]]
  - args: [[2, 7, 7, 7, 7, 7, 2]]
  - args: [[1, 4294967297, 1]]
  - args: [[4294967297, 1, 4294967297]]
  - args: [[9007199254740992, 9007199254740993, 9007199254740992]]
  - args: [[1000000000000000000, 999999999999999999, 1000000000000000000]]
valid:
  - edge.In(len(socks), 1, 1999) && edge.AllIn(socks, 0, 1e18)
  - |
    odd := map[int]bool{}
    for _, sock := range socks {
      if odd[sock] {
        delete(odd, sock)
      } else {
        odd[sock] = true
      }
    }
    return len(odd) == 1
large:
  every partner is far away: slices.Concat(edge.Range(1e18-999, 1e18), edge.Range(1e18-999, 1e18-1))
  the odd one comes last: append(edge.Shuffled(r, slices.Repeat(edge.Ints(r, 999, 0, 1e18), 2)), 123456789012345677)
  two heaps: edge.Shuffled(r, slices.Concat(slices.Repeat([]int{7}, 1024), slices.Repeat([]int{9}, 975)))
generate: |
  func Generate(r *rand.Rand) []int {
    top := edge.Pick[int](r, 4, 100, 1e18)
    pairs := edge.Ints(r, edge.Size(r, 0, 40), 0, top)
    return edge.Shuffled(r, slices.Concat(pairs, pairs, []int{edge.Int(r, 0, top)}))
  }
cases: 60
reference: |
  func OddSock(socks []int) int {
    sorted := slices.Sorted(slices.Values(socks))
    for len(sorted) > 1 && sorted[0] == sorted[1] {
      sorted = sorted[2:]
    }
    return sorted[0]
  }
solutions:
  accepted:
    - |
      func OddSock(socks []int) int {
        counts := map[int]int{}
        for _, sock := range socks {
          counts[sock]++
        }
        for sock, count := range counts {
          if count%2 == 1 {
            return sock
          }
        }
        return 0
      }
    - |
      func OddSock(socks []int) (odd int) {
        for _, sock := range socks {
          odd ^= sock
        }
        return
      }
  rejected:
    - why: Looks only for a pattern that is there once.
      verdict: wrong_answer
      code: |
        func OddSock(socks []int) int {
          for i, sock := range socks {
            if slices.Index(socks, sock) == i && !slices.Contains(socks[i+1:], sock) {
              return sock
            }
          }
          return socks[0]
        }
    - why: Adds and subtracts in turn, which cancels a pair only if the socks are sorted.
      verdict: wrong_answer
      code: |
        func OddSock(socks []int) (odd int) {
          for _, sock := range socks {
            odd = sock - odd
          }
          return
        }
    - why: Keeps one bit for each pattern, and has only 64.
      verdict: wrong_answer
      code: |
        func OddSock(socks []int) int {
          var seen uint64
          for _, sock := range socks {
            seen ^= 1 << sock
          }
          return bits.TrailingZeros64(seen)
        }
