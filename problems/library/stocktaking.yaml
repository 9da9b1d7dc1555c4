title: Stocktaking
difficulty: medium
par: 84
order: 60
tags: [csv, io, errors]
added: 2026-12-31
statement: |
  The hardware shop has counted its stock, and the accountant wants the list as a spreadsheet. Last year's
  program reported success, though the disk was full and the file was empty.

  Write `Export(w, items)`, which writes CSV to `w`: the headings `name`, `count` and `note`, and then a row for
  each item, in order, with its count in decimal. With no items there are still the headings.

  - The accountant's spreadsheet wants `;` between fields, not a comma.
  - Every text must read back exactly as it was. So a field that holds a `;`, a `"` or a newline goes in double
    quotes, with its own quotes doubled. Other fields may be quoted or not, and rows may end with `\n` or `\r\n`.
  - Everything must have reached `w` when you return.
  - If any write to `w` fails, return that error, wrapped or not. Otherwise return `nil`.

  There are 0 to 5,000 items, which you must not change. A count is any `int`. Names and notes are UTF-8 without
  `\r`, may be empty, and come to 100,000 bytes at most.

  ```text
  name;count;note
  "nails, 2"" long";500;
  glue;-1;"lent; not back"
  ```

  The driver reads your file back into rows. Then it exports to three faulty disks, which each fail just once: at the
  file's first byte, its middle one and its last. It reports whether you returned each error.
hints:
  - '`csv.NewWriter(w)` does the quoting, and its `Comma` field sets the separator.'
  - It collects rows in a buffer, so its `Write` can succeed before `w` has seen a byte. `Flush` sends them on.
  - '`Flush` returns nothing. Call `Error` after it, or let `WriteAll` do all three.'
signature: func Export(w io.Writer, items []Item) error
provided: |
  type Item struct {
    Name  string
    Count int
    Note  string
  }
unchanged: [items]
helpers: |
  var errBadDisk = errors.New("bad disk")

  // faultyDisk fails the one write that holds byte number bad.
  type faultyDisk struct{ bad int }

  func (d *faultyDisk) Write(p []byte) (int, error) {
    if n := d.bad; n >= 0 && n < len(p) {
      d.bad = -1
      return n, errBadDisk
    }
    d.bad -= len(p)
    return len(p), nil
  }
driver: |
  func exportAndRead(items []Item) (rows [][]string, reported []bool, err error) {
    var file bytes.Buffer
    if err := Export(&file, items); err != nil {
      return nil, nil, err
    }
    for _, bad := range []int{0, file.Len() / 2, file.Len() - 1} {
      reported = append(reported, errors.Is(Export(&faultyDisk{bad}, items), errBadDisk))
    }
    reader := csv.NewReader(&file)
    reader.Comma = ';'
    rows, err = reader.ReadAll()
    return rows, reported, err
  }
tests:
  - args: [[['nails, 2" long', 500, ""], [glue, -1, "lent; not back"]]]
    want: [[[name, count, note], ['nails, 2" long', "500", ""], [glue, "-1", "lent; not back"]], [true, true, true], null]
  - args: [[]]
    want: [[[name, count, note]], [true, true, true], null]
hidden:
  - args: [[["", 0, ""]]]
  - args: [[[b, 2, x], [a, 1, y], [a, 1, y], [a, 0, ""], ["", 0, ""], [name, 3, note]]]
  - args: [[[a, 9223372036854775807, ""], [b, -9223372036854775808, ""], [c, 9007199254740993, ""], [d, 1000000, ""]]]
  - args: [[["a\nb", 1, "c\n\nd\n"], ["\n", 2, "\n"]]]
  - args: [[[";", 1, ";"], ['"', 2, '"'], ['""', 3, '"a"'], ['a"b"c', 4, 'a";"b']]]
  - args: [[[" a ", 1, " b "], ["\t", 2, " "], ["a,b", 3, ","], ["#a", 4, "=1+1"], ["-x", 5, "@y"]]]
  - args: [[['a\b;', 1, '\.'], ["100%d", 2, "%s%%"], ["\uFEFFé世😀\uFFFD", 3, "\0\u2028\u0085;\t"], ["<&>'", 4, "007"]]]
valid:
  - edge.In(len(items), 0, 5000)
  - edge.All(items, func(i Item) bool { return utf8.ValidString(i.Name+" "+i.Note) && !strings.Contains(i.Name+i.Note, "\r") })
  - |
    size := 0
    for _, item := range items {
      size += len(item.Name) + len(item.Note)
    }
    return size <= 100_000
large:
  many items: edge.Of(5000, func(i int) Item { return Item{fmt.Sprintf("bolt %015d", -i), i, ""} })
  one long note: '[]Item{{"", 1, strings.Repeat("é\";x", 20_000)}}'
  one long name: '[]Item{{strings.Repeat("x", 99_999), 1, "y"}}'
generate: |
  func Generate(r *rand.Rand) []Item {
    text := func() string {
      return strings.ReplaceAll(edge.Text(r, r.IntN(6), "abc ", ";\"\n,", edge.Awkward), "\r", "")
    }
    return edge.Of(r.IntN(5), func(int) Item { return Item{text(), edge.Int(r, -9e18, 9e18), text()} })
  }
cases: 25
reference: |
  func Export(w io.Writer, items []Item) error {
    double := strings.NewReplacer(`"`, `""`)
    file := []byte("name;count;note\n")
    for _, item := range items {
      file = fmt.Appendf(file, "\"%s\";%d;\"%s\"\n", double.Replace(item.Name), item.Count, double.Replace(item.Note))
    }
    _, err := w.Write(file)
    return err
  }
solutions:
  accepted:
    - |
      func Export(w io.Writer, items []Item) error {
        out := csv.NewWriter(w)
        out.Comma = ';'
        out.Write([]string{"name", "count", "note"})
        for _, item := range items {
          out.Write([]string{item.Name, strconv.Itoa(item.Count), item.Note})
        }
        out.Flush()
        return out.Error()
      }
    - why: Collects the rows first, and ends them with a carriage return too.
      code: |
        func Export(w io.Writer, items []Item) error {
          rows := [][]string{{"name", "count", "note"}}
          for _, item := range items {
            rows = append(rows, []string{item.Name, fmt.Sprint(item.Count), item.Note})
          }
          out := csv.NewWriter(w)
          out.Comma, out.UseCRLF = ';', true
          return out.WriteAll(rows)
        }
  rejected:
    - why: Defers the flush, which then comes after the look at the error.
      verdict: wrong_answer
      code: |
        func Export(w io.Writer, items []Item) error {
          out := csv.NewWriter(w)
          defer out.Flush()
          out.Comma = ';'
          out.Write([]string{"name", "count", "note"})
          for _, item := range items {
            out.Write([]string{item.Name, strconv.Itoa(item.Count), item.Note})
          }
          return out.Error()
        }
    - why: Returns a new error that only reads the same.
      verdict: wrong_answer
      code: |
        func Export(w io.Writer, items []Item) error {
          out := csv.NewWriter(w)
          out.Comma = ';'
          out.Write([]string{"name", "count", "note"})
          for _, item := range items {
            out.Write([]string{item.Name, strconv.Itoa(item.Count), item.Note})
          }
          out.Flush()
          if err := out.Error(); err != nil {
            return fmt.Errorf("export: %v", err)
          }
          return nil
        }
    - why: Quotes as Go does, with backslashes.
      verdict: wrong_answer
      code: |
        func Export(w io.Writer, items []Item) error {
          out := bufio.NewWriter(w)
          fmt.Fprintln(out, "name;count;note")
          for _, item := range items {
            fmt.Fprintf(out, "%q;%d;%q\n", item.Name, item.Count, item.Note)
          }
          return out.Flush()
        }
