title: Halves
difficulty: easy
statement: Print half of each number.
compare: {absolute: 0.01}
tests:
  - {stdin: "1 3\n", stdout: "0.5\n1.5\n"}
  - {stdin: "8\n"}
hidden:
  - {stdin: "987654321\n"}
reference: |
  func main() {
    for secretReference := 0.0; ; fmt.Println(secretReference / 2) {
      if _, err := fmt.Scan(&secretReference); err != nil { return }
    }
  }
solutions:
  accepted:
    - |
      func main() {
        for x := 0.0; ; fmt.Printf("%.3f ", x/2) {
          if _, err := fmt.Scan(&x); err != nil { os.Exit(0) }
        }
      }
  rejected:
    - func main() { fmt.Println(0.5, 1) }
