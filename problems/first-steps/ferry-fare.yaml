title: The ferry fare
difficulty: trivial
par: 31
order: 60
added: 2026-12-31
tags: [conditions, comparisons]
statement: |
  The island ferry has three fares, and a ticket machine that knows none of them.

  `if` runs the lines between its braces, `{` and `}`, only when a comparison is true. When it is false,
  `else if` tries another, and `else` takes whatever is left:

  ```go
  if degrees < 10 {
  	return "coat"
  } else if degrees < 20 {
  	return "jumper"
  } else {
  	return "T-shirt"
  }
  ```

  Each of the three parts is a *branch*. Only the first that fits is run, so 5 degrees gives `"coat"`. Keep each `else`
  on the same line as the `}` before it.

  Finish `Fare(age)`, which returns the fare for a passenger aged from 0 to 120.

  | Age | Fare |
  |---|--:|
  | Under 16 | 4 |
  | 16 to 64 | 9 |
  | 65 or over | 6 |

  `Fare(10)` is 4, and `Fare(65)` is 6.
hints:
  - The code already deals with children. It needs one more branch, between the two that it has.
  - Whoever reaches `else if` is at least 16, so you need only ask whether `age < 65`.
signature: func Fare(age int) int
starter: |
  func Fare(age int) int {
  	if age < 16 {
  		return 4
  		// Add an "else if" branch here, for ages 16 to 64.
  	} else {
  		// Replace the 0 on the next line with the fare for 65 or over.
  		return 0
  	}
  }
tests:
  - args: [10]
    want: 4
  - args: [16]
    want: 9
  - args: [40]
    want: 9
  - args: [65]
    want: 6
hidden:
  - args: [0]
  - args: [1]
  - args: [15]
  - args: [17]
  - args: [64]
  - args: [66]
  - args: [100]
  - args: [120]
  - {name: every age, expr: faresByAge()}
helpers: |
  func faresByAge() (fares []int) {
    for age := range 121 {
      fares = append(fares, Fare(age))
    }
    return fares
  }
valid: edge.In(age, 0, 120)
generate: |
  func Generate(r *rand.Rand) int { return r.IntN(121) }
cases: 40
reference: |
  func Fare(age int) int { return []int{4, 9, 6}[sort.SearchInts([]int{15, 64}, age)] }
solutions:
  accepted:
    - |
      func Fare(age int) int {
        if age < 16 {
          return 4
        } else if age < 65 {
          return 9
        } else {
          return 6
        }
      }
  rejected:
    - why: Takes 16 for under 16.
      verdict: wrong_answer
      code: |
        func Fare(age int) int {
          if age <= 16 {
            return 4
          } else if age < 65 {
            return 9
          }
          return 6
        }
    - why: Gives the lower fare a year early.
      verdict: wrong_answer
      code: |
        func Fare(age int) int {
          if age < 16 {
            return 4
          } else if age < 64 {
            return 9
          }
          return 6
        }
    - why: Children are under 65 too, so the second branch never runs.
      verdict: wrong_answer
      code: |
        func Fare(age int) int {
          if age < 65 {
            return 9
          } else if age < 16 {
            return 4
          }
          return 6
        }
