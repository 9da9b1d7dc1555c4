title: The stopwatch
difficulty: easy
par: 48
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
  - args: [9]
  - args: [10]
  - args: [599]
  - args: [3601]
  - args: [3659]
  - args: [3660]
  - args: [4210]
  - args: [7199]
  - args: [7200]
  - args: [35999]
  - args: [36000]
  - args: [86399]
  - args: [216000]
  - args: [360000]
  - args: [999999]
valid: edge.In(seconds, 0, 1_000_000)
cover:
  the last second before the hour: seconds == 3599
  hours and seconds, but no minutes: seconds > 3600 && seconds%3600 < 60 && seconds%60 > 0
  hours and minutes, but no seconds: seconds > 3600 && seconds%3600 > 0 && seconds%60 == 0
  parts that just need no padding: seconds > 3600 && seconds%3600 == 610
  exactly a day: seconds == 86_400
  sixty hours: seconds/3600 == 60
  hours of three digits: seconds/3600 == 100
generate: |
  func Generate(r *rand.Rand) int {
    part := func() int { return edge.Pick(r, 0, 9, 10, 59, r.IntN(60), r.IntN(60), r.IntN(60)) }
    return 3600*edge.Pick(r, 0, r.IntN(3), r.IntN(30), r.IntN(277)) + 60*part() + part()
  }
cases: 80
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
