title: The miner who would not lie down
difficulty: easy
par: 69
order: 20
tags: [debugging, switch, loops]
added: 2026-12-31
statement: |
  > **Bug report.** I lost my last life on the spikes, and my miner got up, walked to the end of the tunnel and
  > took the high score. I am not complaining, but the others are.

  The code in the editor has one bug. Step through a test that fails to find it, and then mend or rewrite the code.

  `Explore(tunnel, lives)` walks a miner along the tunnel, starting with no coins. Each character is one square,
  and stepping on it counts as one step.

  | Square | What happens |
  |---|---|
  | `$` | The miner gains a coin. |
  | `+` | The miner gains a life, but never has more than 3. |
  | `^` | The miner loses a life. If it was the last, the game ends on this square, and the coins stay as they are. Otherwise the coins are halved, rounding down. |
  | Any other | Nothing. |

  It returns the coins and the steps when the game ends, on the spikes or after the last square. The tunnel has 0 to
  1,000 characters, which may be any in Unicode, and `lives` is from 1 to 3.

  `Explore("$$$^$^$.", 2)` gives 2 coins and 6 steps.
hints:
  - Step until `lives` becomes 0, and then go one line at a time. Where does the green line go after `break`?
  - A `break` leaves the innermost `for`, `switch` or `select` around it. Which is that here?
  - >-
    Return from there. Or put a label such as `walk:` before the loop, and write `break walk`.
signature: func Explore(tunnel string, lives int) (coins, steps int)
starter: &starter |
  func Explore(tunnel string, lives int) (coins, steps int) {
  	for _, square := range tunnel {
  		steps++
  		switch square {
  		case '$':
  			coins++
  		case '+':
  			lives = min(lives+1, 3)
  		case '^':
  			lives--
  			if lives == 0 {
  				break
  			}
  			coins /= 2
  		}
  	}
  	return coins, steps
  }
tests:
  - name: the miner gets through
    args: ["$$^.$", 2]
    want: [2, 5]
  - name: the first square is the last
    args: ["^$", 1]
    want: [0, 1]
  - name: two lives and two spikes
    args: ["$$$^$^$.", 2]
    want: [2, 6]
hidden:
  - args: ["", 1]
  - args: ["$$$^", 1]
  - args: ["$$^+$$", 1]
  - args: ["++$^^^$$", 3]
  - args: ["+++$$$$$$$$$^^+^^$", 1]
  - args: ["^^^^^", 3]
  - args: ["é$世\uFFFD😀e\u0301^$é", 1]
  - args: ["Ĥ$īŞ＄ \n\t\0#$é", 1]
valid:
  - edge.In(edge.Chars(tunnel), 0, 1000)
  - edge.In(lives, 1, 3)
large:
  all coins: strings.Repeat("$", 1000), 1
  wide squares: strings.Repeat("😀", 997) + "$^$", 1
  hurt and healed: strings.Repeat("$$$^+", 200), 2
  many lives on offer: strings.Repeat("+$", 498) + "^^^$", 3
generate: |
  func Generate(r *rand.Rand) (tunnel string, lives int) {
    for range edge.Size(r, 0, 30) + r.IntN(8) {
      tunnel += edge.Pick(r, "$", "$", "$", "+", "^", ".", edge.Text(r, 1))
    }
    return tunnel, 1 + r.IntN(3)
  }
cases: 60
reference: |
  func Explore(tunnel string, lives int) (coins, steps int) {
    for squares := []rune(tunnel); steps < len(squares) && lives > 0; steps++ {
      if s := squares[steps]; s == '$' {
        coins++
      } else if s == '+' && lives < 3 {
        lives++
      } else if s == '^' {
        if lives--; lives > 0 {
          coins >>= 1
        }
      }
    }
    return coins, steps
  }
solutions:
  accepted:
    - |
      func Explore(tunnel string, lives int) (coins, steps int) {
        for _, square := range tunnel {
          steps++
          switch square {
          case '$':
            coins++
          case '+':
            lives = min(lives+1, 3)
          case '^':
            lives--
            if lives == 0 {
              return coins, steps
            }
            coins /= 2
          }
        }
        return coins, steps
      }
  rejected:
    - why: The starter, whose break leaves only the switch.
      verdict: wrong_answer
      code: *starter
    - why: Moves the check below the switch, so that the last spikes halve the coins.
      verdict: wrong_answer
      code: |
        func Explore(tunnel string, lives int) (coins, steps int) {
          for _, square := range tunnel {
            steps++
            switch square {
            case '$':
              coins++
            case '+':
              lives = min(lives+1, 3)
            case '^':
              lives--
              coins /= 2
            }
            if lives == 0 {
              break
            }
          }
          return coins, steps
        }
    - why: Counts bytes, not characters.
      verdict: wrong_answer
      code: |
        func Explore(tunnel string, lives int) (coins, steps int) {
          for _, square := range []byte(tunnel) {
            steps++
            switch square {
            case '$':
              coins++
            case '+':
              lives = min(lives+1, 3)
            case '^':
              lives--
              if lives == 0 {
                return coins, steps
              }
              coins /= 2
            }
          }
          return coins, steps
        }
