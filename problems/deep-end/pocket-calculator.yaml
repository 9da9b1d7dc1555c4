title: The pocket calculator
difficulty: hard
par: 370
order: 50
tags: [parsing, recursion, errors]
statement: |
  A cheap calculator says that `2 + 3 * 4` is 20. Build one that went to school.

  Write `Calculate(s)`, which returns the value of an integer expression, or an error. Any error will do.

  - A number is one or more of the digits `0` to `9`, read in base ten even with leading zeros.
  - `*` and `/` bind more tightly than `+` and `-`. Operators of the same level go from left to right.
    Parentheses group.
  - A `-` may also stand before a number, a parenthesis or another such `-`, and negates it: `2*-3` and `--4`
    are fine. There is no such `+`.
  - `/` rounds towards zero, as in Go. Dividing by zero is an error.
  - Spaces may stand anywhere except inside a number. Anything else is an error, such as `1 2`, `2(3)`, `()`, a
    tab, a newline or an empty text.

  `s` has at most 200 characters, and neither a number in it nor a value on the way overflows an `int`.
hints:
  - >-
    Write one function for each level: a sum is products joined by `+` or `-`, and a product is factors joined
    by `*` or `/`.
  - >-
    A factor is a number, a `-` and a factor, or a sum in parentheses. That last one is where the recursion
    comes in.
  - Keep the unread text and the first error in a struct. At the end, check that nothing is left over.
signature: func Calculate(s string) (int, error)
helpers: |
  // answers gives each text's value, or "error".
  func answers(texts []string) map[string]string {
    all := map[string]string{}
    for _, text := range texts {
      all[text] = "error"
      if n, err := Calculate(text); err == nil {
        all[text] = strconv.Itoa(n)
      }
    }
    return all
  }

  // shortTexts lists all that can be typed with up to four of the keys.
  func shortTexts(keys string) []string {
    texts := []string{""}
    for i := 0; len(texts[i]) < 4; i++ {
      for _, key := range keys {
        texts = append(texts, texts[i]+string(key))
      }
    }
    return texts
  }

  // strayCharacters puts each of the first 320 characters before, between and after numbers.
  func strayCharacters() (texts []string) {
    for c := range rune(320) {
      texts = append(texts, string(c)+"7", "7"+string(c)+"2", "7"+string(c))
    }
    return texts
  }
tests:
  - args: ["2 + 3 * 4"]
    want: [14, null]
  - args: ["(1 - 8) / -2"]
    want: [3, null]
  - args: ["10 - 4 - 3"]
    want: [3, null]
  - args: ["1 / (2 - 2)"]
    want: [0, division by zero]
  - args: ["2 (3)"]
    want: [0, unexpected text]
hidden:
  - args: [""]
  - args: ["  "]
  - args: [" 007 "]
  - args: ["010+9"]
  - args: ["--4"]
  - args: ["1- - -4"]
  - args: ["+4"]
  - args: ["1 2"]
  - args: ["()"]
  - args: ["(1"]
  - args: ["1)"]
  - args: ["1+"]
  - args: ["2**3"]
  - args: ["1.5"]
  - args: ["2:"]
  - args: ["100/10/5"]
  - args: ["2*7/4"]
  - args: ["-7/2"]
  - args: ["0*(1/0)"]
  - args: ["((((((((((5))))))))))"]
  - args: ["9007199254740993+2"]
  - args: ["-"]
  - args: ["(+4)"]
  - args: ["1++2"]
  - args: ["1 2+"]
  - args: ["1+2)*(3"]
  - args: ["(1)(2)"]
  - args: ["(2)3"]
  - args: ["2()+1"]
  - args: ["(1+)2"]
  - args: ["(1 2)"]
  - args: ["1/*2*/+3"]
  - args: ["1\t+2"]
  - args: ["1\n"]
  - args: ["1\u00a0+2"]
  - args: ["\u0663"]
  - args: ["1\0"]
  - args: ["\uFFFD7"]
  - args: ["0x10"]
  - args: ["0/0"]
  - args: ["1/-0"]
  - args: ["(1/0)+1"]
  - args: ["2+1/0*0"]
  - args: ["089"]
  - args: ["-2+3"]
  - args: ["24/-2/3"]
  - args: ["24/-2*3"]
  - args: ["7/--2"]
  - args: ["2*-(1+2)-1"]
  - args: ["1-2*3+4"]
  - args: ["1-(2-3)"]
  - args: ["1/2*2"]
  - args: ["-7/-2"]
  - args: ["9223372036854775807"]
  - args: ["-9223372036854775807-1"]
  - args: ["(-9223372036854775807-1)/2"]
  - args: ["9223372036854775806/9223372036854775807"]
  - args: ["3037000499*3037000499/7"]
  - name: 99 parentheses deep
    args: ["(((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((42)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))"]
  - name: 199 minus signs
    args: ["-------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------7"]
  - name: 100 numbers
    args: ["10-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1"]
  - name: 49 operations wait for their right sides
    args: ["1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(5)))))))))))))))))))))))))))))))))))))))))))))))))"]
  - name: 198 leading zeros
    args: ["00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000019"]
  - name: 199 parentheses are never closed
    args: ["(((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1"]
  - name: every text of up to four keys
    expr: answers(shortTexts("2+-*/() "))
    large: true
  - name: stray characters
    expr: answers(strayCharacters())
    large: true
valid:
  - edge.In(edge.Chars(s), 0, 200)
  - edge.All(regexp.MustCompile(`[0-9]+`).FindAllString(s, -1), fits)
  - "!overflows(s)"
cover:
  white space other than a space: strings.ContainsAny(s, "\t\n")
  a character beyond ASCII: edge.Chars(s) < len(s)
  a negated divisor, and then another operator: regexp.MustCompile(`/-[1-9]+[*/]`).MatchString(s)
  the deepest nesting: strings.HasPrefix(s, strings.Repeat("(", 99)) && strings.HasSuffix(s, ")")
generate: |
  func Generate(r *rand.Rand) string {
    s := expression(r, 3)
    if at := r.IntN(len(s) + 1); r.IntN(4) == 0 {
      return s[:at] + edge.Text(r, 1, "+-*/() ", edge.Awkward) + s[at:]
    }
    return s
  }

  // At most eight numbers below 30, so nothing overflows.
  func expression(r *rand.Rand, depth int) string {
    if depth == 0 || r.IntN(6) == 0 {
      return []string{"", "", "", "-"}[r.IntN(4)] + strconv.Itoa(r.IntN(30))
    }
    space := strings.Repeat(" ", r.IntN(2))
    s := expression(r, depth-1) + space + string("+-*/"[r.IntN(4)]) + space + expression(r, depth-1)
    return fmt.Sprintf([]string{"%s", "%s", "%s", "(%s)", "-(%s)"}[r.IntN(5)], s)
  }

  func fits(number string) bool {
    _, err := strconv.Atoi(number)
    return err == nil
  }

  // overflows works s out exactly, as far as it can be read, and reports whether a value on the way is no int.
  func overflows(s string) (found bool) {
    tokens := append(regexp.MustCompile(`[0-9]+|[^ ]`).FindAllString(s, -1), "end")
    eat := func(symbol string) bool {
      if tokens[0] != symbol {
        return false
      }
      tokens = tokens[1:]
      return true
    }
    // read reads a sum at level 0, a product at 1 and a factor at 2.
    var read func(level int) *big.Int
    read = func(level int) *big.Int {
      n := new(big.Int)
      switch {
      case level < 2:
        n = read(level + 1)
      case eat("-"):
        n.Neg(read(2))
      case eat("("):
        n = read(0)
        eat(")")
      case fits(tokens[0]):
        n.SetString(tokens[0], 10)
        tokens = tokens[1:]
      }
      for {
        found = found || !n.IsInt64()
        switch {
        case level == 0 && eat("+"):
          n.Add(n, read(1))
        case level == 0 && eat("-"):
          n.Sub(n, read(1))
        case level == 1 && eat("*"):
          n.Mul(n, read(2))
        case level == 1 && eat("/"):
          if by := read(2); by.Sign() != 0 {
            n.Quo(n, by)
          }
        default:
          return n
        }
      }
    }
    read(0)
    return found
  }
cases: 40
reference: |
  var errInvalid = errors.New("not a valid expression")

  var token = regexp.MustCompile(`[0-9]+|[^ ]`)

  func Calculate(s string) (int, error) {
    tokens := append(token.FindAllString(s, -1), "end")
    n, rest, err := climb(tokens, 1)
    if err == nil && len(rest) != 1 {
      err = errInvalid
    }
    return n, err
  }

  // climb reads an operand, and then every operator of the given level or above.
  func climb(tokens []string, level int) (n int, rest []string, err error) {
    switch tokens[0] {
    case "-":
      n, rest, err = climb(tokens[1:], 3)
      n = -n
    case "(":
      if n, rest, err = climb(tokens[1:], 1); err != nil || rest[0] != ")" {
        return 0, nil, errInvalid
      }
      rest = rest[1:]
    default:
      n, err = strconv.Atoi(tokens[0])
      rest = tokens[1:]
    }
    levels := map[string]int{"+": 1, "-": 1, "*": 2, "/": 2}
    for err == nil && levels[rest[0]] >= level {
      op, m := rest[0], 0
      m, rest, err = climb(rest[1:], levels[op]+1)
      switch {
      case op == "+":
        n += m
      case op == "-":
        n -= m
      case op == "*":
        n *= m
      case m == 0:
        err = errInvalid
      default:
        n /= m
      }
    }
    return n, rest, err
  }
solutions:
  accepted:
    - |
      type parser struct {
        rest string
        err  error
      }

      func Calculate(s string) (int, error) {
        p := &parser{rest: s}
        n := p.sum()
        if strings.Trim(p.rest, " ") != "" {
          p.err = fmt.Errorf("unexpected %q", p.rest)
        }
        return n, p.err
      }

      func (p *parser) eat(symbol string) (ok bool) {
        p.rest, ok = strings.CutPrefix(strings.TrimLeft(p.rest, " "), symbol)
        return ok
      }

      func (p *parser) sum() int {
        n := p.product()
        for {
          switch {
          case p.eat("+"):
            n += p.product()
          case p.eat("-"):
            n -= p.product()
          default:
            return n
          }
        }
      }

      func (p *parser) product() int {
        n := p.factor()
        for {
          switch {
          case p.eat("*"):
            n *= p.factor()
          case p.eat("/"):
            if by := p.factor(); by != 0 {
              n /= by
            } else {
              p.err = errors.New("division by zero")
            }
          default:
            return n
          }
        }
      }

      func (p *parser) factor() int {
        if p.eat("-") {
          return -p.factor()
        }
        if p.eat("(") {
          n := p.sum()
          if !p.eat(")") {
            p.err = errors.New("missing )")
          }
          return n
        }
        after := strings.TrimLeft(p.rest, "0123456789")
        n, err := strconv.Atoi(strings.TrimSuffix(p.rest, after))
        if err != nil {
          p.err = err
        }
        p.rest = after
        return n
      }
  rejected:
    - why: Subtracts from right to left.
      verdict: wrong_answer
      code: |
        type parser struct {
          rest string
          err  error
        }

        func Calculate(s string) (int, error) {
          p := &parser{rest: s}
          n := p.sum()
          if strings.Trim(p.rest, " ") != "" {
            p.err = fmt.Errorf("unexpected %q", p.rest)
          }
          return n, p.err
        }

        func (p *parser) eat(symbol string) (ok bool) {
          p.rest, ok = strings.CutPrefix(strings.TrimLeft(p.rest, " "), symbol)
          return ok
        }

        func (p *parser) sum() int {
          n := p.product()
          for {
            switch {
            case p.eat("+"):
              n += p.product()
            case p.eat("-"):
              n -= p.sum()
            default:
              return n
            }
          }
        }

        func (p *parser) product() int {
          n := p.factor()
          for {
            switch {
            case p.eat("*"):
              n *= p.factor()
            case p.eat("/"):
              if by := p.factor(); by != 0 {
                n /= by
              } else {
                p.err = errors.New("division by zero")
              }
            default:
              return n
            }
          }
        }

        func (p *parser) factor() int {
          if p.eat("-") {
            return -p.factor()
          }
          if p.eat("(") {
            n := p.sum()
            if !p.eat(")") {
              p.err = errors.New("missing )")
            }
            return n
          }
          after := strings.TrimLeft(p.rest, "0123456789")
          n, err := strconv.Atoi(strings.TrimSuffix(p.rest, after))
          if err != nil {
            p.err = err
          }
          p.rest = after
          return n
        }
    - why: Ignores what is left over.
      verdict: wrong_answer
      code: |
        type parser struct {
          rest string
          err  error
        }

        func Calculate(s string) (int, error) {
          p := &parser{rest: s}
          n := p.sum()
          return n, p.err
        }

        func (p *parser) eat(symbol string) (ok bool) {
          p.rest, ok = strings.CutPrefix(strings.TrimLeft(p.rest, " "), symbol)
          return ok
        }

        func (p *parser) sum() int {
          n := p.product()
          for {
            switch {
            case p.eat("+"):
              n += p.product()
            case p.eat("-"):
              n -= p.product()
            default:
              return n
            }
          }
        }

        func (p *parser) product() int {
          n := p.factor()
          for {
            switch {
            case p.eat("*"):
              n *= p.factor()
            case p.eat("/"):
              if by := p.factor(); by != 0 {
                n /= by
              } else {
                p.err = errors.New("division by zero")
              }
            default:
              return n
            }
          }
        }

        func (p *parser) factor() int {
          if p.eat("-") {
            return -p.factor()
          }
          if p.eat("(") {
            n := p.sum()
            if !p.eat(")") {
              p.err = errors.New("missing )")
            }
            return n
          }
          after := strings.TrimLeft(p.rest, "0123456789")
          n, err := strconv.Atoi(strings.TrimSuffix(p.rest, after))
          if err != nil {
            p.err = err
          }
          p.rest = after
          return n
        }
    - why: Removes the spaces first, which joins two numbers into one.
      verdict: wrong_answer
      code: |
        type parser struct {
          rest string
          err  error
        }

        func Calculate(s string) (int, error) {
          p := &parser{rest: strings.ReplaceAll(s, " ", "")}
          n := p.sum()
          if strings.Trim(p.rest, " ") != "" {
            p.err = fmt.Errorf("unexpected %q", p.rest)
          }
          return n, p.err
        }

        func (p *parser) eat(symbol string) (ok bool) {
          p.rest, ok = strings.CutPrefix(strings.TrimLeft(p.rest, " "), symbol)
          return ok
        }

        func (p *parser) sum() int {
          n := p.product()
          for {
            switch {
            case p.eat("+"):
              n += p.product()
            case p.eat("-"):
              n -= p.product()
            default:
              return n
            }
          }
        }

        func (p *parser) product() int {
          n := p.factor()
          for {
            switch {
            case p.eat("*"):
              n *= p.factor()
            case p.eat("/"):
              if by := p.factor(); by != 0 {
                n /= by
              } else {
                p.err = errors.New("division by zero")
              }
            default:
              return n
            }
          }
        }

        func (p *parser) factor() int {
          if p.eat("-") {
            return -p.factor()
          }
          if p.eat("(") {
            n := p.sum()
            if !p.eat(")") {
              p.err = errors.New("missing )")
            }
            return n
          }
          after := strings.TrimLeft(p.rest, "0123456789")
          n, err := strconv.Atoi(strings.TrimSuffix(p.rest, after))
          if err != nil {
            p.err = err
          }
          p.rest = after
          return n
        }
