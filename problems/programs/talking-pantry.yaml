title: The talking pantry
kind: program
difficulty: medium
par: 251
order: 70
added: 2026-12-31
tags: [input, parsing, switch, maps]
statement: |
  The new pantry keeps its own stock, and takes commands, one on each line. It starts out empty.

  | Command | What it does |
  |---|---|
  | `add N ITEM` | Puts in `N` more of the item. |
  | `take N ITEM` | Takes `N` out. If there are fewer, it takes none and prints `only K ITEM`, where `K` is how many there are, even 0. |
  | `list` | Prints `ITEM: K` for each item of which there is at least one, in the order that `<` gives their names. If there are none, it prints `nothing`. |
  | `quit` | Ends the program, whatever lines follow. So does the end of the input. |

  - A line is made of words, with any number of spaces before, between and after them. A word has letters, `a` to `z` and
    `A` to `Z`, and digits. Capitals matter everywhere.
  - `N` is from 1 to 1,000,000,000, with no leading zeros. `ITEM` is all the remaining words, at least one, joined by single spaces.
  - A line with no words does nothing.
  - A line whose first word is one of the four commands always has the form shown. For any other first word, print
    `line L: what is WORD?` and carry on. `L` counts all the lines of the input, from 1.

  There are 0 to 300 lines of at most 80 characters, and the last may lack its newline. End each line that you print with one.

  ```text
  add 3 olive oil
  add 12 eggs
  take 5 olive   oil                only 3 olive oil
                          gives     line 5: what is bake?
  bake a cake                       eggs: 10
  take 2 eggs                       olive oil: 3
  list
  ```
hints:
  - Read lines with a `bufio.Scanner`, split each with `strings.Fields`, and `switch` on the first word, if there is one.
  - "`strconv.Atoi` reads `N`, and `strings.Join(words[2:], \" \")` is the item. Delete an item from the map when it runs out."
  - A `break` inside a `switch` leaves only the `switch`. To quit, `return` from `main`.
compare: {output: exact}
helpers: |
  func commands(input string) (lines []string) {
    for line := range strings.Lines(input) {
      lines = append(lines, strings.TrimSuffix(line, "\n"))
    }
    return lines
  }

  func wellFormed(line string) bool {
    words := strings.Fields(line)
    switch {
    case len(line) > 80 || strings.Trim(line, " 0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != "":
      return false
    case len(words) == 0:
      return true
    case words[0] == "list" || words[0] == "quit":
      return len(words) == 1
    case words[0] == "add" || words[0] == "take":
      if len(words) < 3 {
        return false
      }
      n, err := strconv.Atoi(words[1])
      return err == nil && words[1][0] != '0' && n <= 1e9
    }
    return true
  }
tests:
  - stdin: "add 3 olive oil\nadd 12 eggs\ntake 5 olive   oil\n\nbake a cake\ntake 2 eggs\nlist\n"
    stdout: "only 3 olive oil\nline 5: what is bake?\neggs: 10\nolive oil: 3\n"
  - {name: an early night, stdin: "list\nadd 1 bun\nquit\nlist\n", stdout: "nothing\n"}
hidden:
  - {name: no commands, stdin: ""}
  - {name: quit comes first, stdin: "  quit  \nlist\nhelp\ntake 1 tea\n"}
  - {name: running out, stdin: "take 1 tea\nlist\nadd 2 tea\ntake 3 tea\ntake 2 tea\nlist\ntake 1 tea\nadd 4 jam\nlist\nadd 1 tea\nadd 1 tea\nlist\nlist\ntake 1 tea\ntake 4 jam\nlist"}
  - {name: not quite commands, stdin: "\n   \n List\nQUIT\nAdd 1 tea\nadds 1 tea\n\ntakeaway 2\nlisting\nquite so\nq\nexit\n42\nplease quit\nli st\nplease quit\n list \nadd1"}
  - {name: the order of names, stdin: "add 1 tea\nadd 2 Tea\nadd 3 tea bags\nadd 4 tea2\nadd 5 teabags\nadd 6 10\nadd 7 9\nadd 8 Zest\nadd 9 apple\nadd 1 bags tea\nadd 2 tea 2\ntake 1 TEA\nlist\n"}
  - {name: items that look like commands, stdin: "add 1 quit\nadd 2 list\n  add   3  add  3   add \nadd 7 7 up\nadd 1 007\nadd 2 nothing\ntake 4 add 3 add\n take  9  take  9  take \ntake 1 7 up\ntake 1 quit\nlist\nquit"}
  - {name: a great deal of rice, stdin: "add 1000000000 rice\nadd 1000000000 rice\nadd 1000000000 rice\nadd 1000000000 rice\nadd 999999999 rice\ntake 1 rice\nlist\ntake 1000000000 rice\nadd 999999999 peas\ntake 1000000000 peas\nlist\n"}
  - {name: the longest lines, stdin: "add 1 a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D E F G H I J KL\nadd 2 a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D E F G H I J KM\nabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghij\nlist\n"}
valid:
  - edge.In(len(commands(input)), 0, 300) && edge.All(commands(input), wellFormed)
large:
  the fullest shelves: 'strings.Join(edge.Of(299, func(i int) string { return fmt.Sprintf("add %d %s\n", 100+i, strings.Repeat("x", 69)+strconv.Itoa(100+i*7%300)) }), "") + "list\n"'
  a long day: 'strings.Repeat("add 1000000000 salt\n", 150) + strings.Repeat("list\n\ntake 7 salt\ntake 1 oil\nhello\n", 30)'
generate: |
  func Generate(r *rand.Rand) (input string) {
    for range 5 + r.IntN(25) {
      goods := fmt.Sprint(1+r.IntN(4), " ", edge.Pick(r, "tea", "jam", "Jam", "jam tarts"))
      line := edge.Pick(r, "add "+goods, "add "+goods, "take "+goods, "take "+goods, "list", "", "eat "+goods)
      if r.IntN(60) == 0 {
        line = "quit"
      }
      input += edge.Pick(r, "", "", " ") + strings.ReplaceAll(line, " ", edge.Pick(r, " ", " ", "   ")) + edge.Pick(r, "\n", "\n", " \n")
    }
    return input + edge.Pick(r, "list", "list\n")
  }
cases: 6
reference: |
  func main() {
    input, _ := io.ReadAll(os.Stdin)
    var names []string
    var counts []int
    for i, line := range strings.Split(string(input), "\n") {
      command, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
      amount, item, _ := strings.Cut(rest, " ")
      n, _ := strconv.Atoi(amount)
      at, known := slices.BinarySearch(names, item)
      if !known {
        names, counts = slices.Insert(names, at, item), slices.Insert(counts, at, 0)
      }
      if command == "quit" {
        break
      } else if command == "add" {
        counts[at] += n
      } else if command == "take" && n <= counts[at] {
        counts[at] -= n
      } else if command == "take" {
        fmt.Printf("only %d %s\n", counts[at], item)
      } else if command == "list" {
        var shelf []string
        for j, name := range names {
          if counts[j] > 0 {
            shelf = append(shelf, name+": "+strconv.Itoa(counts[j]))
          }
        }
        fmt.Println(cmp.Or(strings.Join(shelf, "\n"), "nothing"))
      } else if command != "" {
        fmt.Printf("line %d: what is %s?\n", i+1, command)
      }
    }
  }
solutions:
  accepted:
    - |
      func main() {
        stock := map[string]int{}
        lines := bufio.NewScanner(os.Stdin)
        for number := 1; lines.Scan(); number++ {
          words := strings.Fields(lines.Text())
          if len(words) == 0 {
            continue
          }
          switch words[0] {
          case "add":
            n, item := goods(words)
            stock[item] += n
          case "take":
            n, item := goods(words)
            if stock[item] < n {
              fmt.Println("only", stock[item], item)
              continue
            }
            stock[item] -= n
            if stock[item] == 0 {
              delete(stock, item)
            }
          case "list":
            if len(stock) == 0 {
              fmt.Println("nothing")
            }
            for _, item := range slices.Sorted(maps.Keys(stock)) {
              fmt.Printf("%s: %d\n", item, stock[item])
            }
          case "quit":
            return
          default:
            fmt.Printf("line %d: what is %s?\n", number, words[0])
          }
        }
      }

      func goods(words []string) (int, string) {
        n, _ := strconv.Atoi(words[1])
        return n, strings.Join(words[2:], " ")
      }
  rejected:
    - why: Its break leaves the switch, and not the loop.
      verdict: wrong_answer
      code: |
        func main() {
          stock := map[string]int{}
          lines := bufio.NewScanner(os.Stdin)
          for number := 1; lines.Scan(); number++ {
            words := strings.Fields(lines.Text())
            if len(words) == 0 {
              continue
            }
            switch words[0] {
            case "add":
              n, item := goods(words)
              stock[item] += n
            case "take":
              n, item := goods(words)
              if stock[item] < n {
                fmt.Println("only", stock[item], item)
              } else if stock[item] -= n; stock[item] == 0 {
                delete(stock, item)
              }
            case "list":
              if len(stock) == 0 {
                fmt.Println("nothing")
              }
              for _, item := range slices.Sorted(maps.Keys(stock)) {
                fmt.Printf("%s: %d\n", item, stock[item])
              }
            case "quit":
              break
            default:
              fmt.Printf("line %d: what is %s?\n", number, words[0])
            }
          }
        }

        func goods(words []string) (int, string) {
          n, _ := strconv.Atoi(words[1])
          return n, strings.Join(words[2:], " ")
        }
    - why: Still lists an item that has run out.
      verdict: wrong_answer
      code: |
        func main() {
          stock := map[string]int{}
          lines := bufio.NewScanner(os.Stdin)
          for number := 1; lines.Scan(); number++ {
            words := strings.Fields(lines.Text())
            if len(words) == 0 {
              continue
            }
            switch words[0] {
            case "add":
              n, item := goods(words)
              stock[item] += n
            case "take":
              n, item := goods(words)
              if stock[item] < n {
                fmt.Println("only", stock[item], item)
              } else {
                stock[item] -= n
              }
            case "list":
              if len(stock) == 0 {
                fmt.Println("nothing")
              }
              for _, item := range slices.Sorted(maps.Keys(stock)) {
                fmt.Printf("%s: %d\n", item, stock[item])
              }
            case "quit":
              return
            default:
              fmt.Printf("line %d: what is %s?\n", number, words[0])
            }
          }
        }

        func goods(words []string) (int, string) {
          n, _ := strconv.Atoi(words[1])
          return n, strings.Join(words[2:], " ")
        }
    - why: Looks for the first word of a line of spaces.
      verdict: runtime_error
      code: |
        func main() {
          stock := map[string]int{}
          lines := bufio.NewScanner(os.Stdin)
          for number := 1; lines.Scan(); number++ {
            words := strings.Fields(lines.Text())
            if lines.Text() == "" {
              continue
            }
            switch words[0] {
            case "add":
              n, item := goods(words)
              stock[item] += n
            case "take":
              n, item := goods(words)
              if stock[item] < n {
                fmt.Println("only", stock[item], item)
              } else if stock[item] -= n; stock[item] == 0 {
                delete(stock, item)
              }
            case "list":
              if len(stock) == 0 {
                fmt.Println("nothing")
              }
              for _, item := range slices.Sorted(maps.Keys(stock)) {
                fmt.Printf("%s: %d\n", item, stock[item])
              }
            case "quit":
              return
            default:
              fmt.Printf("line %d: what is %s?\n", number, words[0])
            }
          }
        }

        func goods(words []string) (int, string) {
          n, _ := strconv.Atoi(words[1])
          return n, strings.Join(words[2:], " ")
        }
