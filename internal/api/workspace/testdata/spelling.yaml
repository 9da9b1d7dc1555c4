title: Spelling
difficulty: easy
statement: Print the word, with any punctuation after it.
tests: [{stdin: fore, stdout: fore}]
checker: |
  func Check(_, output, want string) error {
    if strings.TrimRight(output, "!.\n") != want { return errors.New("that is not the wanted word") }
    return nil
  }
solutions:
  accepted:
    - |
      func Check() (word string) { fmt.Scan(&word); return word }
      func main() { fmt.Println(Check() + "!") }
  rejected:
    - func main() { fmt.Println("four") }
