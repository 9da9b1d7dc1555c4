title: Turn it down to zero
difficulty: medium
par: 131
order: 70
tags: [json, structs, pointers]
added: 2026-12-31
statement: |
  The thermostat's app sends only the settings that you changed, as a JSON object. So `{"target_temp": 0}` and `{}`
  must do different things, though both look like 0 to an `int`.

  Write `Update(old, message)`, which returns the settings with those changes made.

  | Key | Sets | Must be |
  |---|---|---|
  | `room_name` | `Room` | a string |
  | `target_temp` | `Target` | a number without a point or an exponent, which fits an `int` |
  | `eco_mode` | `Eco` | `true` or `false` |
  | `wake_hours` | `Hours`, as a whole | a list of such numbers |

  - A key that is absent or `null` leaves its setting as it was. `""`, `0`, `false` and `[]` are values like any other.
  - Other keys are ignored, whatever they hold.
  - If the message is not valid JSON, or a value is not what it must be, return `old` and an error.
  - The caller still uses `old`, so never write over the numbers in `old.Hours`.

  A message is up to 10,000 bytes of UTF-8. If it is valid JSON, it is an object. None of its keys comes twice, or
  differs from one of the four only in letter case, and `wake_hours` has no `null` inside it. `old.Hours` has
  up to 24 numbers, and no setting has a range to enforce.

  `{"target_temp": 0, "eco_mode": null, "colour": "red"}` sets `Target` to 0, and changes nothing else.

  `json.Unmarshal` fills a struct's exported fields, and a *tag* gives a field its key:
  `` Room string `json:"room_name"` ``.
hints:
  - Declare a struct of your own for the message, with a tag on each field, and unmarshal into that.
  - A field that is a pointer stays nil when its key is absent or `null`. So does a slice, while `[]` makes it empty but not nil.
  - >-
    Unmarshalling straight into a copy of `old` goes wrong in three ways: it reuses the array of `Hours`, `null` empties
    that slice, and an error may leave half of the changes made.
signature: func Update(old Settings, message []byte) (Settings, error)
provided: |
  type Settings struct {
    Room   string
    Target int
    Eco    bool
    Hours  []int
  }
helpers: |
  func twoRooms() (first, second Settings) {
    first, _ = Update(Settings{}, []byte(`{"room_name":"hall","target_temp":3,"eco_mode":true,"wake_hours":[1,2]}`))
    second, _ = Update(Settings{Room: "loft"}, []byte(`{"wake_hours":[8]}`))
    return first, second
  }
driver: |
  func send(old Settings, message string) (now Settings, failed bool) {
    now, err := Update(old, []byte(message))
    return now, err != nil
  }
unchanged: [old]
tests:
  - args: [&hall [hall, 19, true, [6, 7, 18]], '{"target_temp": 0, "eco_mode": null, "colour": "red"}']
    want: [[hall, 0, true, [6, 7, 18]], false]
  - args: [*hall, '{"room_name": "porch", "eco_mode": false, "wake_hours": [9]}']
    want: [[porch, 19, false, [9]], false]
  - args: [*hall, '{"room_name": "porch", "target_temp": "warm"}']
    want: [*hall, true]
hidden:
  - args: [*hall, '{}']
  - args: [*hall, '']
  - args: [*hall, '{"room_name":"","target_temp":0,"eco_mode":false,"wake_hours":[]}']
  - args: [*hall, '{"room_name":null,"target_temp":null,"eco_mode":null,"wake_hours":null}']
  - args: [*hall, ' { "wake_hours" : null , "room_name" : "null" } ']
  - args: [*hall, '{"wake_hours":[ ]}']
  - args: [*hall, '{"wake_hours":[0,0,0]}']
  - args: [*hall, '{"wake_hours":[25,-1,3,3,9007199254740993,-9223372036854775808]}']
  - args: [*hall, '{"target_temp":-1}']
  - args: [*hall, '{"target_temp":-0}']
  - args: [*hall, '{"target_temp":9223372036854775807}']
  - args: [*hall, '{"target_temp":-9223372036854775808}']
  - args: [*hall, '{"target_temp":9223372036854775808}']
  - args: [*hall, '{"target_temp":20.0}']
  - args: [*hall, '{"target_temp":2e1}']
  - args: [*hall, '{"target_temp":"20"}']
  - args: [*hall, '{"target_temp":""}']
  - args: [*hall, '{"eco_mode":0}']
  - args: [*hall, '{"eco_mode":"false"}']
  - args: [*hall, '{"room_name":5,"target_temp":1,"eco_mode":false,"wake_hours":[1]}']
  - args: [*hall, '{"room_name":["a"]}']
  - args: [*hall, '{"wake_hours":[1,2,"3"],"room_name":"a"}']
  - args: [*hall, '{"wake_hours":[1.0]}']
  - args: [*hall, '{"wake_hours":[[1]]}']
  - args: [*hall, '{"wake_hours":[9223372036854775808]}']
  - args: [*hall, '{"wake_hours":7}']
  - args: [*hall, '{"wake_hours":{}}']
  - args: [*hall, '{"wake_hours":""}']
  - args: [*hall, '{"Room":"a","Target":1,"Eco":false,"Hours":[1],"roomname":2,"target-temp":3,"":4}']
  - args: [*hall, '{"old":{"target_temp":0,"wake_hours":null},"note":"\"eco_mode\":false","size":1e999}']
  - args: [*hall, '{"\u0072oom_name":" caf\u00e9 \"\/\ud83d\ude00\n世 ","target\u005ftemp":0}']
  - args: [*hall, '{"room_name":"a",}']
  - args: [*hall, '{"room_name":"a"']
  - args: [*hall, '{"room_name":"a"}}']
  - args: [*hall, '{"room_name":"a"} {}']
  - args: [*hall, '{"room_name":"a","other":nul}']
  - args: [["", 0, false, []], '{"eco_mode":true,"wake_hours":[0]}']
  - args: [["", -5, false, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0]], '{}']
  - args: [[" é\"\0", 9007199254740993, true, [9, -9223372036854775808, 9]], '{"eco_mode":false}']
  - name: an earlier result is kept
    expr: twoRooms()
    want: [[hall, 3, true, [1, 2]], [loft, 0, false, [8]]]
valid:
  - edge.In(len(old.Hours), 0, 24)
  - edge.In(len(message), 0, 10_000) && utf8.ValidString(message)
  - |
    if !json.Valid([]byte(message)) {
      return true
    }
    decoder, seen := json.NewDecoder(strings.NewReader(message)), map[string]bool{}
    if first, _ := decoder.Token(); first != json.Delim('{') {
      return false
    }
    for decoder.More() {
      token, _ := decoder.Token()
      key := token.(string)
      var value json.RawMessage
      decoder.Decode(&value)
      for _, known := range []string{"room_name", "target_temp", "eco_mode", "wake_hours"} {
        if seen[key] || key != known && strings.EqualFold(key, known) {
          return false
        }
      }
      seen[key] = true
      var items []json.RawMessage
      json.Unmarshal(value, &items)
      if key == "wake_hours" && edge.Any(items, func(item json.RawMessage) bool { return string(item) == "null" }) {
        return false
      }
    }
    return true
large:
  a long name: 'Settings{Target: 1}, `{"room_name":"` + strings.Repeat("x", 9968) + `","target_temp":0}`'
  many hours: 'Settings{Hours: []int{1}}, `{"wake_hours":[` + strings.Repeat("7,", 4900) + `8]}`'
generate: |
  func Generate(r *rand.Rand) (Settings, string) {
    number := func(int) int { return edge.Pick(r, 0, r.IntN(24), edge.Int(r, -9e18, 9e18)) }
    settings := func() Settings {
      return Settings{edge.Text(r, r.IntN(4)), number(0), r.IntN(2) == 0, append([]int{}, edge.Of(r.IntN(4), number)...)}
    }
    next := settings()
    values := []any{next.Room, next.Target, next.Eco, next.Hours, next}
    var members []string
    for i, key := range []string{"room_name", "target_temp", "eco_mode", "wake_hours", edge.Pick(r, "Room", "target", "eco", "Hours")} {
      text, _ := json.Marshal(values[i])
      switch n := r.IntN(20); {
      case n < 6:
        continue
      case n < 9:
        text = []byte("null")
      case n == 9:
        text = []byte(edge.Pick(r, `"1"`, "1", "0.5", "false", "[]", "{}", "[true]"))
      }
      members = append(members, fmt.Sprintf("%q: %s", key, text))
    }
    return settings(), "{" + strings.Join(edge.Shuffled(r, members), ", ") + "}"
  }
cases: 40
reference: |
  func Update(old Settings, message []byte) (Settings, error) {
    var members map[string]json.RawMessage
    if err := json.Unmarshal(message, &members); err != nil {
      return old, err
    }
    now := old
    now.Hours = slices.Clone(old.Hours)
    places := map[string]any{"room_name": &now.Room, "target_temp": &now.Target, "eco_mode": &now.Eco, "wake_hours": &now.Hours}
    for key, place := range places {
      if value, ok := members[key]; ok && string(value) != "null" && json.Unmarshal(value, place) != nil {
        return old, errors.New("a value is of the wrong type")
      }
    }
    return now, nil
  }
solutions:
  accepted:
    - |
      func Update(old Settings, message []byte) (Settings, error) {
        var change struct {
          Room   *string `json:"room_name"`
          Target *int    `json:"target_temp"`
          Eco    *bool   `json:"eco_mode"`
          Hours  []int   `json:"wake_hours"`
        }
        if err := json.Unmarshal(message, &change); err != nil {
          return old, err
        }
        if change.Room != nil {
          old.Room = *change.Room
        }
        if change.Target != nil {
          old.Target = *change.Target
        }
        if change.Eco != nil {
          old.Eco = *change.Eco
        }
        if change.Hours != nil {
          old.Hours = change.Hours
        }
        return old, nil
      }
  rejected:
    - why: Takes an empty list for absent.
      verdict: wrong_answer
      code: |
        func Update(old Settings, message []byte) (Settings, error) {
          var change struct {
            Room   *string `json:"room_name"`
            Target *int    `json:"target_temp"`
            Eco    *bool   `json:"eco_mode"`
            Hours  []int   `json:"wake_hours"`
          }
          if err := json.Unmarshal(message, &change); err != nil {
            return old, err
          }
          if change.Room != nil {
            old.Room = *change.Room
          }
          if change.Target != nil {
            old.Target = *change.Target
          }
          if change.Eco != nil {
            old.Eco = *change.Eco
          }
          if len(change.Hours) > 0 {
            old.Hours = change.Hours
          }
          return old, nil
        }
    - why: Unmarshals into the caller's array.
      verdict: wrong_answer
      code: |
        func Update(old Settings, message []byte) (Settings, error) {
          var change struct {
            Room   *string `json:"room_name"`
            Target *int    `json:"target_temp"`
            Eco    *bool   `json:"eco_mode"`
            Hours  []int   `json:"wake_hours"`
          }
          change.Hours = old.Hours
          if err := json.Unmarshal(message, &change); err != nil {
            return old, err
          }
          if change.Room != nil {
            old.Room = *change.Room
          }
          if change.Target != nil {
            old.Target = *change.Target
          }
          if change.Eco != nil {
            old.Eco = *change.Eco
          }
          if change.Hours != nil {
            old.Hours = change.Hours
          }
          return old, nil
        }
    - why: Stops reading at the end of the object.
      verdict: wrong_answer
      code: |
        func Update(old Settings, message []byte) (Settings, error) {
          var change struct {
            Room   *string `json:"room_name"`
            Target *int    `json:"target_temp"`
            Eco    *bool   `json:"eco_mode"`
            Hours  []int   `json:"wake_hours"`
          }
          if err := json.NewDecoder(bytes.NewReader(message)).Decode(&change); err != nil {
            return old, err
          }
          if change.Room != nil {
            old.Room = *change.Room
          }
          if change.Target != nil {
            old.Target = *change.Target
          }
          if change.Eco != nil {
            old.Eco = *change.Eco
          }
          if change.Hours != nil {
            old.Hours = change.Hours
          }
          return old, nil
        }
    - why: Loses the old settings on an error.
      verdict: wrong_answer
      code: |
        func Update(old Settings, message []byte) (Settings, error) {
          var change struct {
            Room   *string `json:"room_name"`
            Target *int    `json:"target_temp"`
            Eco    *bool   `json:"eco_mode"`
            Hours  []int   `json:"wake_hours"`
          }
          if err := json.Unmarshal(message, &change); err != nil {
            return Settings{}, err
          }
          if change.Room != nil {
            old.Room = *change.Room
          }
          if change.Target != nil {
            old.Target = *change.Target
          }
          if change.Eco != nil {
            old.Eco = *change.Eco
          }
          if change.Hours != nil {
            old.Hours = change.Hours
          }
          return old, nil
        }
