title: The sponsored swim
difficulty: medium
par: 160
order: 50
tags: [csv, maps]
added: 2026-12-31
statement: |
  Every school in the sponsored swim has sent its pledges as a spreadsheet, and no two have the same columns.

  Write `Pledges(sheet)`, which returns the total amount for each name in the sheet, even if that total is 0.

  The sheet is CSV, as `encoding/csv` reads it by default. Commas part the fields, and a field in double quotes may
  hold commas, line breaks and doubled quotes. Lines end with `\n` or `\r\n`, which both read as `\n`, and the
  last may have neither. Empty lines between rows are skipped.

  The first row has the headings. You need the columns headed exactly `name` and `amount`, wherever they are. Neither
  heading comes twice. Take every field as it is: spaces and letter case count, and a name may be empty.

  Return an error if:

  - there is no first row, or it lacks one of the two headings;
  - a quote is out of place, or a row has more or fewer fields than the first;
  - an amount is anything but decimal digits, with at most a `+` or `-` before them.

  The sheet has up to 200,000 bytes. An amount that is a number is from $-10^{12}$ to $10^{12}$.

  ```text
  amount,note,name
  5,"per length, ""if dry""",Otters
  20,,"Seals, juniors"
  -2,refund,Otters
  ```

  This gives 3 for `Otters`, and 20 for `Seals, juniors`.
hints:
  - Splitting at commas and newlines cuts quoted fields apart. `csv.NewReader(strings.NewReader(sheet))` does not.
  - Its `ReadAll` returns the rows, and already refuses stray quotes and rows of the wrong length. An empty sheet is no error to it.
  - Look up both headings in the first row with `slices.Index`, and use those positions in every other row.
signature: func Pledges(sheet string) (map[string]int, error)
tests:
  - args: ["amount,note,name\n5,\"per length, \"\"if dry\"\"\",Otters\n20,,\"Seals, juniors\"\n-2,refund,Otters\n"]
    want: [{Otters: 3, "Seals, juniors": 20}, null]
  - args: ["name,amount\n"]
    want: [{}, null]
  - args: ["name,sum\nOtters,5\n"]
    want: [null, no column is headed amount]
  - args: ["name,amount\nOtters,five\n"]
    want: [null, five is not a number]
hidden:
  - args: [""]
  - args: ["\n\r\n"]
  - args: ["name"]
  - args: ["amount\n"]
  - args: ["amount,team\n5,6\n"]
  - args: ["team,name\n5,6\n"]
  - args: ["amount,name"]
  - args: ["Name,amount\na,1\n"]
  - args: ["name,AMOUNT\na,1\n"]
  - args: ["name, amount\na,1\n"]
  - args: [" name,amount\na,1\n"]
  - args: ["\uFEFFname,amount\na,1\n"]
  - args: ["name;amount\na;1\n"]
  - args: ["title,row\nname,amount\na,1\n"]
  - args: ["Name,surname,name,amount ,amount,amounts,NAME,x,x,,\na,b,c,1,2,3,d,,,,\n"]
  - args: ["\n\r\n\"a,\nb\",\"amount\",\"name\"\r\n\r\nx,\"7\",a\r\n\n\ny,1,a"]
  - args: ["name,amount\na,5\na,-5\nb,0\n,4\n\"\",3\nc,-1\n"]
  - args: ["name,amount\na,1\nA,2\n a,4\na ,8\n\"a\",16\n\ta,32\n#a,64\nname,128\na,1\na,1\n"]
  - args: ["name,amount\n\"a\r\nb\",1\n\"a\nb\",2\n\"a\n\nb\",4\n\"\"\"a\"\"\",8\na\rb,16\né世\uFFFD,32\n\"a\\\",64\n"]
  - args: ["name,amount\na,+5\nb,010\nc,-0\nd,-009\ne,0000000000000000000000001\n"]
  - args: ["name,amount\na,1000000000000\nb,-1000000000000\na,1000000000000\nc,2147483648"]
  - args: ["name,amount\na,\n"]
  - args: ["name,amount\na,1\n,\n"]
  - args: ["name,amount\na,1\n \n"]
  - args: ["name,amount\na,1\n\"\"\n"]
  - args: ["name,amount\na, 1\n"]
  - args: ["name,amount\na,1 "]
  - args: ["name,amount\na,\"1\n\"\n"]
  - args: ["name,amount\na,1.0\n"]
  - args: ["name,amount\na,1e3\n"]
  - args: ["name,amount\na,0x10\n"]
  - args: ["name,amount\na,1_000\n"]
  - args: ["name,amount\na,\"1,000\"\n"]
  - args: ["name,amount\na,-\n"]
  - args: ["name,amount\na,+\n"]
  - args: ["name,amount\na,+-1\n"]
  - args: ["name,amount\na,٣\n"]
  - args: ["name,amount\n,x\nb,1\n"]
  - args: ["name,amount\na,1\nname,amount\n"]
  - args: ["name,amount\na,1,\n"]
  - args: ["name,amount,note\na,1,x\nb,2\n"]
  - args: ["name,amount\na,1\nb"]
  - args: ["name,amount,note\na,1,6\" deep\n"]
  - args: ["name,amount\n\"a\"b,1\n"]
  - args: ["name,amount\na,1\nb,\"2"]
  - args: ["name,amount,no\"te\n"]
valid:
  - edge.In(len(sheet), 0, 200_000)
  - |
    reader := csv.NewReader(strings.NewReader(sheet))
    headings, _ := reader.Read()
    for _, heading := range []string{"name", "amount"} {
      if slices.Contains(headings[slices.Index(headings, heading)+1:], heading) {
        return false
      }
    }
    column := slices.Index(headings, "amount")
    for row, err := reader.Read(); err == nil && column >= 0; row, err = reader.Read() {
      if n, ok := new(big.Int).SetString(row[column], 10); ok && n.CmpAbs(big.NewInt(1e12)) > 0 {
        return false
      }
    }
    return true
large:
  one long name: '"name,amount\n" + strings.Repeat("x", 199_982) + ",1\nb,2"'
  a total too fine for a float: '"name,amount\n" + strings.Repeat("a,999999999999\n", 13_001)'
  many names: '"amount,name\n" + strings.Join(edge.Of(15_000, func(i int) string { return fmt.Sprint(i%9, ",", i) }), "\n")'
  many columns: 'strings.Repeat(",", 70_000) + "amount,name\n" + strings.Repeat(",", 70_000) + "4,a\n"'
generate: |
  func Generate(r *rand.Rand) string {
    headings := []string{"name", "amount"}
    for range r.IntN(3) {
      headings = append(headings, edge.Pick(r, "note", "Name", "amount due", "", "a,b"))
    }
    headings = edge.Shuffled(r, headings)
    names := edge.Of(3, func(int) string { return edge.Text(r, r.IntN(5), "abA", ",\"\n é#") })
    rows := [][]string{headings}
    for range r.IntN(6) {
      rows = append(rows, edge.Of(len(headings), func(i int) string {
        if headings[i] == "amount" {
          return strconv.Itoa(edge.Int(r, -1e12, 1e12))
        }
        return edge.Pick(r, names...)
      }))
    }
    if r.IntN(8) == 0 {
      i := r.IntN(len(rows))
      rows[i] = rows[i][1:]
    }
    var sheet strings.Builder
    writer := csv.NewWriter(&sheet)
    writer.UseCRLF = r.IntN(3) == 0
    writer.WriteAll(rows)
    return edge.Pick(r, sheet.String(), strings.TrimRight(sheet.String(), "\r\n"))
  }
cases: 40
reference: |
  func Pledges(sheet string) (map[string]int, error) {
    reader := csv.NewReader(strings.NewReader(sheet))
    headings, err := reader.Read()
    if err != nil {
      return nil, err
    }
    place := map[string]int{}
    for i, heading := range headings {
      place[heading] = i + 1
    }
    if place["name"] == 0 || place["amount"] == 0 {
      return nil, errors.New("a heading is missing")
    }
    totals := map[string]int{}
    for {
      row, err := reader.Read()
      if err == io.EOF {
        return totals, nil
      }
      if err != nil {
        return nil, err
      }
      amount, ok := new(big.Int).SetString(row[place["amount"]-1], 10)
      if !ok {
        return nil, errors.New("an amount is not a number")
      }
      totals[row[place["name"]-1]] += int(amount.Int64())
    }
  }
solutions:
  accepted:
    - |
      func Pledges(sheet string) (map[string]int, error) {
        rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
        if err != nil {
          return nil, err
        }
        if len(rows) == 0 {
          return nil, errors.New("the sheet is empty")
        }
        name, amount := slices.Index(rows[0], "name"), slices.Index(rows[0], "amount")
        if name < 0 || amount < 0 {
          return nil, errors.New("a heading is missing")
        }
        totals := map[string]int{}
        for _, row := range rows[1:] {
          n, err := strconv.Atoi(row[amount])
          if err != nil {
            return nil, err
          }
          totals[row[name]] += n
        }
        return totals, nil
      }
  rejected:
    - why: Splits at every comma and newline, quoted or not.
      verdict: wrong_answer
      code: |
        func Pledges(sheet string) (map[string]int, error) {
          var rows [][]string
          for line := range strings.Lines(sheet) {
            rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), ","))
            if len(rows[len(rows)-1]) != len(rows[0]) {
              return nil, errors.New("wrong number of fields")
            }
          }
          if len(rows) == 0 {
            return nil, errors.New("the sheet is empty")
          }
          name, amount := slices.Index(rows[0], "name"), slices.Index(rows[0], "amount")
          if name < 0 || amount < 0 {
            return nil, errors.New("a heading is missing")
          }
          totals := map[string]int{}
          for _, row := range rows[1:] {
            n, err := strconv.Atoi(row[amount])
            if err != nil {
              return nil, err
            }
            totals[row[name]] += n
          }
          return totals, nil
        }
    - why: A heading that is missing from its map is taken for column 0.
      verdict: wrong_answer
      code: |
        func Pledges(sheet string) (map[string]int, error) {
          rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
          if err != nil {
            return nil, err
          }
          if len(rows) == 0 {
            return nil, errors.New("the sheet is empty")
          }
          columns := map[string]int{}
          for i, heading := range rows[0] {
            columns[heading] = i
          }
          name, amount := columns["name"], columns["amount"]
          if name == amount {
            return nil, errors.New("a heading is missing")
          }
          totals := map[string]int{}
          for _, row := range rows[1:] {
            n, err := strconv.Atoi(row[amount])
            if err != nil {
              return nil, err
            }
            totals[row[name]] += n
          }
          return totals, nil
        }
    - why: Trims the names.
      verdict: wrong_answer
      code: |
        func Pledges(sheet string) (map[string]int, error) {
          rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
          if err != nil {
            return nil, err
          }
          if len(rows) == 0 {
            return nil, errors.New("the sheet is empty")
          }
          name, amount := slices.Index(rows[0], "name"), slices.Index(rows[0], "amount")
          if name < 0 || amount < 0 {
            return nil, errors.New("a heading is missing")
          }
          totals := map[string]int{}
          for _, row := range rows[1:] {
            n, err := strconv.Atoi(row[amount])
            if err != nil {
              return nil, err
            }
            totals[strings.TrimSpace(row[name])] += n
          }
          return totals, nil
        }
    - why: Reads 010 as octal.
      verdict: wrong_answer
      code: |
        func Pledges(sheet string) (map[string]int, error) {
          rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
          if err != nil {
            return nil, err
          }
          if len(rows) == 0 {
            return nil, errors.New("the sheet is empty")
          }
          name, amount := slices.Index(rows[0], "name"), slices.Index(rows[0], "amount")
          if name < 0 || amount < 0 {
            return nil, errors.New("a heading is missing")
          }
          totals := map[string]int{}
          for _, row := range rows[1:] {
            n, err := strconv.ParseInt(row[amount], 0, 64)
            if err != nil {
              return nil, err
            }
            totals[row[name]] += int(n)
          }
          return totals, nil
        }
