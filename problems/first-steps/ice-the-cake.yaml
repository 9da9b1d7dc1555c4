title: Ice the cake
difficulty: trivial
par: 17
order: 20
added: 2026-12-31
tags: [functions, strings]
statement: |
  The zoo bakes a birthday cake for every animal. The message is always the same, except for the name.

  A function can be handed a value to work with. It arrives in a *parameter*, which is named in the brackets.
  And `+` joins two strings, with nothing between them:

  ```go
  func Order(food string) string {
  	return "More " + food + ", please"
  }
  ```

  `food string` says that the parameter is called `food` and holds a string. The second `string` says that the
  answer is one too. So `Order("hay")` is `"More hay, please"`. There are no quotes round `food`: with them, it
  would be just the word "food".

  Finish `Icing(name)`, so that `Icing("Otter")` is `"Happy birthday, Otter!"`, and likewise for any other name.

  The name is any text of 0 to 100 characters. Use it exactly as it comes, even if it is empty.
hints:
  - >-
    The message has three pieces: what comes before the name, the name, and what comes after it.
  - The space after the comma belongs inside the quotes of the first piece.
  - Start with `return "Happy birthday, " + name`, and join on one more piece.
signature: func Icing(name string) string
starter: |
  func Icing(name string) string {
  	// Replace the "" on the next line with the pieces of the message, joined by +.
  	return ""
  }
tests:
  - args: [Otter]
    want: "Happy birthday, Otter!"
  - args: [Sea lion]
    want: "Happy birthday, Sea lion!"
hidden:
  - args: [""]
  - args: [" "]
  - args: [x]
  - args: [name]
  - args: ["  big  old YAK "]
  - args: ["Emu!"]
  - args: ["!"]
  - args: ["Owl, Newt, and Eel."]
  - args: ["Happy birthday, Otter!"]
  - args: ["100% %s %d $1 {name} \\n \"Ant\" <b>&'"]
  - args: ["\tYak\r\nYak\0\n"]
  - args: ["émeu e\u0301 🦭 熊猫 \uFFFD\u00A0"]
valid: edge.In(edge.Chars(name), 0, 100)
cover:
  the longest name, in wide characters: edge.Chars(name) == 100 && len(name) == 400
generate: |
  func Generate(r *rand.Rand) string {
    if r.IntN(12) == 0 {
      return edge.Text(r, 100, edge.Pick(r, edge.Letters, "🦭🦉🐜"))
    }
    return edge.Text(r, edge.Size(r, 0, 100))
  }
cases: 40
reference: |
  func Icing(name string) string { return fmt.Sprintf("Happy birthday, %s!", name) }
solutions:
  accepted:
    - |
      func Icing(name string) string {
        return "Happy birthday, " + name + "!"
      }
  rejected:
    - why: In quotes, name is only a word.
      verdict: wrong_answer
      code: |
        func Icing(name string) string { return "Happy birthday, " + "name" + "!" }
    - why: Expects + to put in a space.
      verdict: wrong_answer
      code: |
        func Icing(name string) string { return "Happy birthday," + name + "!" }
    - why: Tidies the name.
      verdict: wrong_answer
      code: |
        func Icing(name string) string { return "Happy birthday, " + strings.TrimSpace(name) + "!" }
