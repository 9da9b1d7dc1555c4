title: The black marker
difficulty: medium
par: 166
order: 80
tags: [json, recursion, type-switch]
added: 2026-12-31
statement: |
  Before a JSON document goes into the log, its passwords must be blacked out. Documents come in every shape. The last
  attempt also turned order 9007199254740993 into order 9007199254740992, which was somebody else's.

  Write `Redact(doc, key)`. In every object, however deep, the value under exactly that key becomes the string
  `"***"`, whatever it was. Return the document as JSON, with nothing else changed. Do not write on `doc` itself.

  - Every number must be spelled as it was: `1.50` stays `1.50`, and `1e999` stays `1e999`.
  - White space, the order of an object's keys and the way that a string is escaped are up to you. Keys count by the
    text that they stand for, so `"\u0061"` is the key `a`.
  - Return an error unless `doc` is exactly one JSON value, of any kind, with at most white space around it.

  `doc` is up to 100,000 bytes of UTF-8, and `key` up to 100, or empty. Brackets and braces nest at most 200 deep. In a
  valid document, no object has a key twice, and no escape stands for half a character.

  With the key `pin`, `[{"pin": 1234, "paid": 1.50}, "pin"]` becomes `[{"pin": "***", "paid": 1.50}, "pin"]`.

  `encoding/json` can decode a document of unknown shape into an `any`, which then holds a `map[string]any`, an
  `[]any`, a string, a number, a bool or nil. The driver sorts your keys and drops white space before comparing.
hints:
  - Decode into an `any`, walk it with a type switch, and `json.Marshal` the result.
  - >-
    Numbers become `float64`, unless you call `UseNumber` on a `json.Decoder`. Then each is a `json.Number`, which
    keeps its text.
  - A `Decoder` stops after one value, and does not mind what follows. `json.Valid` looks at the whole text.
signature: func Redact(doc []byte, key string) ([]byte, error)
helpers: |
  // tidy sorts a document's keys, and gives its strings and white space one spelling.
  func tidy(doc []byte) string {
    if !json.Valid(doc) {
      return "not JSON: " + string(doc)
    }
    var value any
    decoder := json.NewDecoder(bytes.NewReader(doc))
    decoder.UseNumber()
    decoder.Decode(&value)
    if repeatsKey(doc) {
      return "a key comes twice: " + string(doc)
    }
    var out strings.Builder
    encoder := json.NewEncoder(&out)
    encoder.SetEscapeHTML(false)
    encoder.Encode(value)
    return strings.TrimSpace(out.String())
  }

  func repeatsKey(doc []byte) (repeats bool) {
    decoder := json.NewDecoder(bytes.NewReader(doc))
    decoder.UseNumber()
    var skip func()
    skip = func() {
      token, _ := decoder.Token()
      if opener, ok := token.(json.Delim); ok {
        seen := map[json.Token]bool{}
        for decoder.More() {
          if opener == '{' {
            key, _ := decoder.Token()
            repeats, seen[key] = repeats || seen[key], true
          }
          skip()
        }
        decoder.Token()
      }
    }
    skip()
    return repeats
  }

  func twoDocuments() (first, second string) {
    a, _ := Redact([]byte(`{"a":1,"b":2}`), "a")
    b, _ := Redact([]byte(`{"a":3,"b":4}`), "b")
    return tidy(a), tidy(b)
  }
driver: |
  func logged(doc, key string) (string, error) {
    data := []byte(doc)
    redacted, err := Redact(data, key)
    if string(data) != doc {
      return "doc was written on", nil
    }
    if err != nil {
      return "", err
    }
    return tidy(redacted), nil
  }
tests:
  - args: ['[{"pin": 1234, "paid": 1.50}, "pin"]', pin]
    want: ['[{"paid":1.50,"pin":"***"},"pin"]', null]
  - args: ['{"order": 9007199254740993, "card": {"pin": [1, 2]}}', pin]
    want: ['{"card":{"pin":"***"},"order":9007199254740993}', null]
  - args: ['{"pin": 1234', pin]
    want: ["", not JSON]
hidden:
  - args: ['', pin]
  - args: [' ', pin]
  - args: ['null', pin]
  - args: [' -0.0 ', pin]
  - args: ['"pin"', pin]
  - args: ['false', pin]
  - args: ['[]', pin]
  - args: ['{}', pin]
  - args: ['[[],{},[null],{"a":[],"b":{},"c":null,"d":"","e":0,"f":false}]', pin]
  - args: ['[{"pin":null},{"pin":""},{"pin":{}},{"pin":[]},{"pin":false},{"pin":0},{"pin":"***"},{"pin":1e999}]', pin]
  - args: ['{"pin":{"pin":{"a":"}"}},"a":{"pin":1,"b":[[{"pin":2}],[{"c":{"pin":3}}]]},"z":{"pin":4}}', pin]
  - args: ['{"Pin":1,"pins":2,"spin":3,"pin ":4,"a":"pin","b":["pin",5]}', pin]
  - args: ['{"\u0070in":1,"a":{"p\u0069n":2},"\\u0070in":3}', pin]
  - args: ['{"a":"{\"pin\":1}","b\"pin":2,"c":"\\","pin":"\"}"}', pin]
  - args: ['[1e999,-1E-999,1e+2,1E2,100,1.0,-0,0.10,0e0,123456789012345678901234567890,0.1234567890123456789012345,"1.50"]', pin]
  - args: ['{"\u0000\u007f\n\"":"<&>\u2028\ud83d\ude00\/\u0007\u000b 世 \ufffd %d"}', pin]
  - args: ['{"pin":1}}', pin]
  - args: ['[1]]', pin]
  - args: ['{"pin":1} {"pin":2}', pin]
  - args: ['1 2', pin]
  - args: ['null x', pin]
  - args: ['{},', pin]
  - args: ['{"pin":01}', pin]
  - args: ['{"pin":[1,]}', pin]
  - args: ['{pin:1}', pin]
  - args: ['[NaN]', pin]
  - args: ["\r\n\t {\"pin\"\n:\t1 } \r\n", pin]
  - args: ["{}\f", pin]
  - args: ["\uFEFF{}", pin]
  - args: ["[\"a\nb\"]", pin]
  - args: ['{"":1,"a":{"":[],"b":""}}', ""]
  - args: ['{"a.b":1,"a":{"b":2},"axb":3}', a.b]
  - args: ['{"***":1,"a":"***"}', "***"]
  - args: ['{"0":[5,6],"a":[7,{"0":8}]}', "0"]
  - args: ['{" <é\"\\":1,"a":{" \u003c\u00e9\"\\":2},"<é\"\\":3}', ' <é"\']
  - args: ['{"pin":1,"\ufffdpin":2}', "\uFFFDpin"]
  - args: ['{"PIN":1,"pin":2,"Pin":3}', PIN]
  - name: an earlier result is kept
    expr: twoDocuments()
    want: ['{"a":"***","b":2}', '{"a":3,"b":"***"}']
valid:
  - edge.In(len(doc), 0, 100_000) && utf8.ValidString(doc)
  - edge.In(len(key), 0, 100) && utf8.ValidString(key)
  - |
    depth, deepest := 0, 0
    for _, c := range regexp.MustCompile(`"(\\.|[^"\\])*"`).ReplaceAllString(doc, "") {
      if c == '[' || c == '{' {
        depth++
      } else if c == ']' || c == '}' {
        depth--
      }
      deepest = max(deepest, depth)
    }
    if !json.Valid([]byte(doc)) {
      return deepest <= 200
    }
    escapes := regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..|\\.`).FindAllString(doc, -1)
    return deepest <= 200 && !repeatsKey([]byte(doc)) && edge.All(escapes, func(e string) bool { return len(e) != 6 })
large:
  the deepest objects: 'strings.Repeat(`{"a":`, 199) + `{"pin":1,"n":1.0}` + strings.Repeat("}", 199), "pin"'
  the deepest lists: 'strings.Repeat("[", 199) + `{"` + strings.Repeat("k", 100) + `":1,"` + strings.Repeat("k", 99) + `":2}` + strings.Repeat("]", 199), strings.Repeat("k", 100)'
  one long number: '`[` + strings.Repeat("7", 99_988) + `,{"pin":1}]`, "pin"'
  many secrets: '"[" + strings.Repeat(`{"pin":1,"n":2.0},`, 5000) + "0]", "pin"'
generate: |
  func Generate(r *rand.Rand) (doc, key string) {
    keys := []string{"pin", "Pin", "pins", "id", "", "é"}
    var value func(depth int) string
    value = func(depth int) string {
      switch kind := r.IntN(5); {
      case depth > 0 && kind < 2:
        var members []string
        for _, name := range edge.Shuffled(r, keys)[:r.IntN(4)] {
          members = append(members, `"`+name+`": `+value(depth-1))
        }
        return "{" + strings.Join(members, ", ") + "}"
      case depth > 0 && kind < 4:
        return "[" + strings.Join(edge.Of(r.IntN(4), func(int) string { return value(depth - 1) }), ",") + "]"
      case r.IntN(2) == 0:
        return strconv.Itoa(edge.Int(r, -9e18, 9e18)) + edge.Pick(r, "", "", ".0", ".250", "e2", "E-07")
      }
      return edge.Pick(r, "null", "true", "false", `"pin"`, `"12"`, `""`, `"a\n<b>"`)
    }
    doc = value(3)
    if r.IntN(10) == 0 {
      doc += edge.Pick(r, "]", "}", ",", " 1", "\n")
    }
    return doc, edge.Pick(r, "pin", "pin", edge.Pick(r, keys...))
  }
cases: 30
reference: |
  func Redact(doc []byte, key string) ([]byte, error) {
    var raw json.RawMessage
    if err := json.Unmarshal(doc, &raw); err != nil {
      return nil, err
    }
    // Copy the text, but for the values that follow the key.
    var out []byte
    for i := 0; i < len(doc); {
      if doc[i] != '"' {
        out = append(out, doc[i])
        i++
        continue
      }
      start := i
      for i++; doc[i] != '"'; i++ {
        if doc[i] == '\\' {
          i++
        }
      }
      i++
      out = append(out, doc[start:i]...)
      var text string
      json.Unmarshal(doc[start:i], &text)
      if rest, isKey := bytes.CutPrefix(bytes.TrimLeft(doc[i:], " \t\r\n"), []byte(":")); isKey && text == key {
        decoder := json.NewDecoder(bytes.NewReader(rest))
        decoder.Decode(&raw)
        i = len(doc) - len(rest) + int(decoder.InputOffset())
        out = append(out, `:"***"`...)
      }
    }
    return out, nil
  }
solutions:
  accepted:
    - |
      func Redact(doc []byte, key string) ([]byte, error) {
        if !json.Valid(doc) {
          return nil, errors.New("not one JSON value")
        }
        decoder := json.NewDecoder(bytes.NewReader(doc))
        decoder.UseNumber()
        var value any
        if err := decoder.Decode(&value); err != nil {
          return nil, err
        }
        blackOut(value, key)
        return json.Marshal(value)
      }

      func blackOut(value any, key string) {
        switch value := value.(type) {
        case []any:
          for _, item := range value {
            blackOut(item, key)
          }
        case map[string]any:
          for name, member := range value {
            if name == key {
              value[name] = "***"
            } else {
              blackOut(member, key)
            }
          }
        }
      }
  rejected:
    - why: Lets the numbers become float64.
      verdict: wrong_answer
      code: |
        func Redact(doc []byte, key string) ([]byte, error) {
          if !json.Valid(doc) {
            return nil, errors.New("not one JSON value")
          }
          decoder := json.NewDecoder(bytes.NewReader(doc))
          var value any
          if err := decoder.Decode(&value); err != nil {
            return nil, err
          }
          blackOut(value, key)
          return json.Marshal(value)
        }

        func blackOut(value any, key string) {
          switch value := value.(type) {
          case []any:
            for _, item := range value {
              blackOut(item, key)
            }
          case map[string]any:
            for name, member := range value {
              if name == key {
                value[name] = "***"
              } else {
                blackOut(member, key)
              }
            }
          }
        }
    - why: Asks `More` whether anything follows, which overlooks a closing bracket.
      verdict: wrong_answer
      code: |
        func Redact(doc []byte, key string) ([]byte, error) {
          decoder := json.NewDecoder(bytes.NewReader(doc))
          decoder.UseNumber()
          var value any
          if err := decoder.Decode(&value); err != nil {
            return nil, err
          }
          if decoder.More() {
            return nil, errors.New("more than one value")
          }
          blackOut(value, key)
          return json.Marshal(value)
        }

        func blackOut(value any, key string) {
          switch value := value.(type) {
          case []any:
            for _, item := range value {
              blackOut(item, key)
            }
          case map[string]any:
            for name, member := range value {
              if name == key {
                value[name] = "***"
              } else {
                blackOut(member, key)
              }
            }
          }
        }
    - why: Does not look inside lists.
      verdict: wrong_answer
      code: |
        func Redact(doc []byte, key string) ([]byte, error) {
          if !json.Valid(doc) {
            return nil, errors.New("not one JSON value")
          }
          decoder := json.NewDecoder(bytes.NewReader(doc))
          decoder.UseNumber()
          var value any
          if err := decoder.Decode(&value); err != nil {
            return nil, err
          }
          blackOut(value, key)
          return json.Marshal(value)
        }

        func blackOut(value any, key string) {
          switch value := value.(type) {
          case map[string]any:
            for name, member := range value {
              if name == key {
                value[name] = "***"
              } else {
                blackOut(member, key)
              }
            }
          }
        }
    - why: Takes a null for an absent key.
      verdict: wrong_answer
      code: |
        func Redact(doc []byte, key string) ([]byte, error) {
          if !json.Valid(doc) {
            return nil, errors.New("not one JSON value")
          }
          decoder := json.NewDecoder(bytes.NewReader(doc))
          decoder.UseNumber()
          var value any
          if err := decoder.Decode(&value); err != nil {
            return nil, err
          }
          blackOut(value, key)
          return json.Marshal(value)
        }

        func blackOut(value any, key string) {
          switch value := value.(type) {
          case []any:
            for _, item := range value {
              blackOut(item, key)
            }
          case map[string]any:
            for name, member := range value {
              if name == key && member != nil {
                value[name] = "***"
              } else {
                blackOut(member, key)
              }
            }
          }
        }
    - why: Ignores letter case.
      verdict: wrong_answer
      code: |
        func Redact(doc []byte, key string) ([]byte, error) {
          if !json.Valid(doc) {
            return nil, errors.New("not one JSON value")
          }
          decoder := json.NewDecoder(bytes.NewReader(doc))
          decoder.UseNumber()
          var value any
          if err := decoder.Decode(&value); err != nil {
            return nil, err
          }
          blackOut(value, key)
          return json.Marshal(value)
        }

        func blackOut(value any, key string) {
          switch value := value.(type) {
          case []any:
            for _, item := range value {
              blackOut(item, key)
            }
          case map[string]any:
            for name, member := range value {
              if strings.EqualFold(name, key) {
                value[name] = "***"
              } else {
                blackOut(member, key)
              }
            }
          }
        }
