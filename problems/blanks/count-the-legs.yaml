title: Count the legs
difficulty: trivial
par: 16
order: 40
tags: [blanks, maps]
statement: |
  The zoo's cobbler needs a table of how many shoes each customer takes.

  Fill the gap with a `map[string]int` that has exactly three entries: `"ant"` has 6 legs, `"emu"` has 2, and
  `"eel"` has 0.

  An eel with no legs is not the same as no eel. Looking up a missing key also gives 0, so the last test asks
  whether the key is really there.
hints:
  - >-
    A map literal looks like `map[string]int{"yak": 4, "owl": 2}`.
provided: |
  func has(legs map[string]int, animal string) bool {
    _, ok := legs[animal]
    return ok
  }
tests:
  - expr: len(__)
    want: 3
  - expr: |-
      __["ant"]
    want: 6
  - expr: |-
      __["emu"]
    want: 2
  - expr: |-
      __["eel"]
    want: 0
  - expr: has(__, "eel")
    want: true
fixed_answer: true
reference: |
  map[string]int{"ant": 6, "emu": 2, "eel": 0}
solutions:
  accepted:
    - |
      map[string]int{"eel": 0, "emu": 2, "ant": 2 * 3}
  rejected:
    - why: A missing key reads as 0, but is not there.
      verdict: wrong_answer
      code: |
        map[string]int{"ant": 6, "emu": 2, "worm": 0}
