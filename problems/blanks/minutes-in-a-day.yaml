title: Mind the gap
difficulty: trivial
par: 1
order: 10
tags: [blanks, numbers]
statement: |
  In this track the program is already written, except for one gap, marked `__`. You type a single Go
  expression, it goes into the gap, and the tests run.

  A day has 24 hours and 1,440 minutes. Fill the gap so that `24 * __` is 1440.

  Any expression with the right value will do, but shorter ones score better.
hints:
  - How many minutes are there in an hour?
  - >-
    Type only the number: no `func`, and no `return`.
tests:
  - expr: |-
      24 * __
    want: 1440
fixed_answer: true
reference: |
  60
solutions:
  accepted:
    - |
      6 * 10
  rejected:
    - why: Counts the minutes of the whole day.
      verdict: wrong_answer
      code: |
        1440
