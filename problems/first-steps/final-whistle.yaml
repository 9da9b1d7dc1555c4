title: The final whistle
difficulty: trivial
par: 25
order: 100
added: 2026-12-31
tags: [formatting, strings]
statement: |
  The match is over, and the scoreboard needs a line of text with numbers in it. But `+` will not join a string to
  an `int`.

  Go comes with a *standard library* of functions that are already written, sorted into *packages*. To use one,
  `import` its package at the top of your code. Then write the package's name, a dot and the function's name.
  `Sprintf`, in the package `fmt`, fills the gaps in a string:

  ```go
  fmt.Sprintf("%s has %d legs", "An ant", 6) // "An ant has 6 legs"
  ```

  `%s` is a gap for a string, and `%d` a gap for a whole number. The values that follow fill the gaps in order.

  Finish `Scoreline(home, away, homeGoals, awayGoals)`, so that `Scoreline("Otters", "Herons", 3, 1)` is
  `"Otters 3-1 Herons"`. The home team always comes first, whoever won.

  Each name is any text of 0 to 100 characters, to be used exactly as it comes. The two spaces are there even if a name is
  empty. Each number of goals is from 0 to 1,000, in plain digits.

  Here, if you leave out an `import`, the judge adds it for you.
hints:
  - Write out `"Otters 3-1 Herons"`, and put a gap in place of each name and each number.
  - The string is `"%s %d-%d %s"`. Give the four values in the order of the gaps, which is not that of the parameters.
signature: func Scoreline(home, away string, homeGoals, awayGoals int) string
starter: |
  import "fmt"

  func Scoreline(home, away string, homeGoals, awayGoals int) string {
  	// Add the other two gaps to the string on the next line, and their values after it.
  	return fmt.Sprintf("%s %d", home, homeGoals)
  }
tests:
  - args: [Otters, Herons, 3, 1]
    want: Otters 3-1 Herons
  - args: [Sea Lions, Newts, 0, 12]
    want: Sea Lions 0-12 Newts
hidden:
  - args: [Owls, Eels, 0, 0]
  - args: [Owls, Owls, 2, 2]
  - args: [Owls, Eels, 1000, 1000]
  - args: [Owls, Eels, 1000, 0]
  - args: [Owls, Eels, 10, 100]
  - args: [Owls, Eels, 999, 256]
  - args: ["", "", 0, 0]
  - args: ["", Eels, 1, 2]
  - args: [Owls, "", 9, 10]
  - args: ["  old  OWLS ", " young  EELS  ", 4, 5]
  - args: ["100% %s %d {away} away $2", "%v 50% {home} home $1", 1, 0]
  - args: ["A-1 \"b\" \\ <&>,", "2 - 0 'c' \\ <&>,", 7, 1]
  - args: ["\témeus\0 🦭\uFFFD\n", "\n熊猫\0 e\u0301\uFFFD\r\n", 6, 8]
valid:
  - edge.In(edge.Chars(home), 0, 100) && edge.In(edge.Chars(away), 0, 100)
  - edge.In(homeGoals, 0, 1000) && edge.In(awayGoals, 0, 1000)
cover:
  the longest line: len(home) == 400 && len(away) == 400 && homeGoals == 1000 && awayGoals == 1000
generate: |
  func Generate(r *rand.Rand) (home, away string, homeGoals, awayGoals int) {
    if r.IntN(25) == 0 {
      return edge.Text(r, 100, "🦭🦉🐜"), edge.Text(r, 100, "🦭🦉🐜"), 1000, 1000
    }
    return edge.Text(r, edge.Size(r, 0, 100)), edge.Text(r, edge.Size(r, 0, 100)), edge.Int(r, 0, 1000), edge.Int(r, 0, 1000)
  }
cases: 40
reference: |
  func Scoreline(home, away string, homeGoals, awayGoals int) string {
    return home + " " + strconv.Itoa(homeGoals) + "-" + strconv.Itoa(awayGoals) + " " + away
  }
solutions:
  accepted:
    - |
      import "fmt"

      func Scoreline(home, away string, homeGoals, awayGoals int) string {
        return fmt.Sprintf("%s %d-%d %s", home, homeGoals, awayGoals, away)
      }
  rejected:
    - why: Gives the values in the order of the parameters.
      verdict: wrong_answer
      code: |
        func Scoreline(home, away string, homeGoals, awayGoals int) string {
          return fmt.Sprintf("%s %d-%d %s", home, away, homeGoals, awayGoals)
        }
    - why: Converting a number to a string gives a character, not its digits.
      verdict: wrong_answer
      code: |
        func Scoreline(home, away string, homeGoals, awayGoals int) string {
          return home + " " + string(rune(homeGoals)) + "-" + string(rune(awayGoals)) + " " + away
        }
    - why: Joins the names to the format, where a % in one is taken for a gap.
      verdict: wrong_answer
      code: |
        func Scoreline(home, away string, homeGoals, awayGoals int) string {
          return fmt.Sprintf(home+" %d-%d "+away, homeGoals, awayGoals)
        }
