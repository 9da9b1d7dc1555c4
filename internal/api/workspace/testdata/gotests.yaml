title: Double
kind: go-tests
difficulty: easy
statement: Double a number.
provided: const Two = 2
starter: func Double(n int) int { return 0 }
tests:
  - func TestInside(t *testing.T) { if !reflect.DeepEqual(Double(1), Two) { t.Fail() } }
  - |
    package two_test

    import "example.com/two"

    func TestOutside(t *testing.T) { if two.Double(2) != 4 { t.Fail() } }
hidden: func TestLarge(t *testing.T) { Double(7171) }
