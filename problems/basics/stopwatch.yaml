title: The stopwatch
difficulty: easy
order: 40
tags: [formatting, numbers]
statement: |
  Your music player knows that a track lasts 187 seconds. Its listeners would prefer `3:07`.

  Write `Stopwatch(seconds)`, for `seconds` from 0 to 1,000,000.

  - Under an hour, give minutes and seconds: `0:05`, `3:07`, `59:59`.
  - From an hour on, give hours, minutes and seconds: `1:00:00`, `27:46:40`. There are no days.
  - The first number is never padded. The others always have two digits.
hints:
  - Use `/` and `%` with 60 and 3600 to split the time up.
  - In `fmt.Sprintf`, `%02d` pads a number with zeros to two digits.
signature: func Stopwatch(seconds int) string
tests:
  - args: [187]
    want: "3:07"
  - args: [5]
    want: "0:05"
  - args: [3725]
    want: "1:02:05"
hidden:
  - args: [0]
  - args: [59]
  - args: [60]
  - args: [600]
  - args: [3599]
  - args: [3600]
  - args: [86400]
  - args: [1000000]
generate: |
  func Generate(r *rand.Rand) int { return r.IntN([]int{100, 3600, 10_000, 1_000_000}[r.IntN(4)]) }
reference: |
  func Stopwatch(seconds int) string {
    if seconds < 3600 {
      return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
    }
    return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
  }
solutions:
  accepted:
    - |
      func Stopwatch(seconds int) string {
        tail := fmt.Sprintf(":%02d", seconds%60)
        front := seconds / 60
        if front >= 60 {
          tail = fmt.Sprintf(":%02d", front%60) + tail
          front /= 60
        }
        return strconv.Itoa(front) + tail
      }
  rejected:
    - why: Shows an exact hour as 60:00.
      verdict: wrong_answer
      code: |
        func Stopwatch(seconds int) string {
          tail := fmt.Sprintf(":%02d", seconds%60)
          front := seconds / 60
          if front > 60 {
            tail = fmt.Sprintf(":%02d", front%60) + tail
            front /= 60
          }
          return strconv.Itoa(front) + tail
        }
    - why: Starts again after a day.
      verdict: wrong_answer
      code: |
        func Stopwatch(seconds int) string {
          if seconds < 3600 {
            return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
          }
          return fmt.Sprintf("%d:%02d:%02d", seconds/3600%24, seconds/60%60, seconds%60)
        }
