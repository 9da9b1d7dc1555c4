title: Greeting
difficulty: easy
statement: Print a greeting.
signature: func Greet(name string)
tests: [{args: [Al], want: Hi Al}]
solutions:
  accepted:
    - func Greet(name string) { fmt.Println("Hi", name) }
  rejected:
    - func Greet(name string) { fmt.Println(name) }
