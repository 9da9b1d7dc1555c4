title: Double
difficulty: easy
author: Fore
added: 2026-12-25
tags: [numbers]
statement: Return twice `n`.
hints: [Add it to itself.]
signature: func Double(n int) int
provided: const Two = 2
forbid: [sort]
require: [return]
limits: {cpu: 2s, memory: 128MiB, output: 64KiB}
compare: {relative: 1e-6, absolute: 0.001, errors: message}
tests:
  - {name: a small number, args: [2], want: 4}
  - {args: [0], want: 0}
hidden:
  - args: [-3]
cases: 20
generate: func Generate(r *rand.Rand) int { return 10 + r.IntN(1000) }
reference: func Double(n int) int { return n + n }
solutions:
  accepted: ["func Double(n int) int { return 2 * n }"]
  rejected: ["func Double(n int) int { return n * n }"]
