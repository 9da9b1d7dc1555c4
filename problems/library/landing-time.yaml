title: What time do we land?
difficulty: easy
par: 68
order: 10
tags: [time, formatting]
added: 2026-12-31
statement: |
  Your ticket gives the time of take-off by the clocks of the airport that you leave. Whoever is meeting you
  wants the time of landing by theirs.

  Write `Landing(takeoff, flight, offset)`.

  - `takeoff` reads like `03/12/2026 9:05 PM +0530`: a two-digit day, a two-digit month, a year from 1500 to 9000,
    the time on a 12-hour clock, and how many hours and minutes that clock is ahead of UTC, from `-1200` to
    `+1400`. It is always a real date in just this form. `12:00 AM` is the midnight that starts the day.
  - `flight` lasts from 0 to 1,000 hours.
  - `offset` is how many minutes the clocks where you land are ahead of UTC, from -720 to 840.

  Return what those clocks show as you land, in the form `Fri 4 Dec 2026, 00:50`: the day of the month without a
  leading zero, and the time on a 24-hour clock, always as four digits. Seconds are dropped, not rounded.

  That is the answer for the ticket above, a flight of `8h15m` and an offset of 60.

  The `time` package describes a form by a *layout*: the way that one agreed moment, Monday 2 January 2006 at
  15:04:05 -0700, would be written in it.
hints:
  - '`time.Parse` reads by a layout and `Format` writes by one. In the ticket''s form, the agreed date is `02/01/2006`.'
  - In a layout, `3` is the hour on a 12-hour clock, `15` the hour on a 24-hour clock, and `-0700` the offset.
  - >-
    `Add` moves to another instant. `In` keeps the instant and changes the clock that shows it, and
    `time.FixedZone` makes such a clock from an offset in seconds.
signature: func Landing(takeoff string, flight time.Duration, offset int) string
tests:
  - args: ["03/12/2026 9:05 PM +0530", 8h15m, 60]
    want: "Fri 4 Dec 2026, 00:50"
  - name: landing the day before
    args: ["01/01/2027 12:30 AM +0900", 9h, -480]
    want: "Thu 31 Dec 2026, 16:30"
  - args: ["15/06/2026 10:00 AM +0000", 59m59s, 0]
    want: "Mon 15 Jun 2026, 10:59"
hidden:
  - args: ["01/01/1500 12:00 AM +1400", 0s, -720]
  - args: ["31/12/9000 11:59 PM -1200", 1000h, 840]
  - args: ["10/10/2026 12:00 PM -0030", 0s, 0]
  - args: ["10/10/2026 12:59 PM -0330", 1m, -30]
  - args: ["10/10/2026 12:59 AM +0001", 1ns, -1]
  - args: ["09/09/2026 1:00 AM -0959", 24h, 345]
  - args: ["05/03/2026 6:07 PM +0545", 25h, 345]
  - args: ["05/03/2026 6:07 PM -0000", 0s, -210]
  - args: ["28/02/2028 11:00 PM +0000", 1h, 0]
  - args: ["28/02/2100 11:00 PM +0000", 1h, 0]
  - args: ["29/02/2000 11:00 PM -0100", 0s, 0]
  - args: ["31/12/1969 11:59 PM +0000", 59.999999999s, 0]
  - args: ["19/01/2038 3:14 AM +0000", 999h59m59.999999999s, 14]
  - args: ["04/11/1682 1:01 PM +1245", 30s, -12]
valid:
  - |
    t, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
    _, ahead := t.Zone()
    same := t.Format("02/01/2006 3:04 PM -0700") == strings.Replace(takeoff, "-0000", "+0000", 1)
    return err == nil && same && edge.In(t.Year(), 1500, 9000) && edge.In(ahead/60, -720, 840)
  - edge.In(flight, 0, 1000*time.Hour)
  - edge.In(offset, -720, 840)
generate: |
  func Generate(r *rand.Rand) (string, time.Duration, int) {
    zone := func() int { return edge.Pick(r, 60*edge.Uniform(r, -12, 14), edge.Uniform(r, -720, 840)) }
    year := edge.Pick(r, edge.Uniform(r, 1990, 2040), edge.Uniform(r, 1501, 8999))
    day := edge.Pick(r, 0, 1, r.IntN(29))
    t := time.Date(year, time.Month(1+r.IntN(12)), day, r.IntN(24), r.IntN(60), 0, 0, time.FixedZone("", 60*zone()))
    unit := edge.Pick(r, time.Minute, time.Minute, time.Second, time.Nanosecond)
    flight := time.Duration(r.Int64N(int64(edge.Pick(r, 20*time.Hour, 1000*time.Hour)))).Truncate(unit)
    return t.Format("02/01/2006 3:04 PM -0700"), flight, zone()
  }
cases: 60
reference: |
  func Landing(takeoff string, flight time.Duration, offset int) string {
    var n []int
    for _, digits := range strings.FieldsFunc(takeoff, func(c rune) bool { return !unicode.IsDigit(c) }) {
      value, _ := strconv.Atoi(digits)
      n = append(n, value)
    }
    hour, ahead := n[3]%12, n[5]/100*60+n[5]%100
    if strings.Contains(takeoff, "PM") {
      hour += 12
    }
    if strings.Contains(takeoff, "-") {
      ahead = -ahead
    }
    t := time.Date(n[2], time.Month(n[1]), n[0], hour, n[4]-ahead+offset+int(flight/time.Minute), 0, 0, time.UTC)
    return fmt.Sprintf("%.3s %d %.3s %04d, %02d:%02d", t.Weekday(), t.Day(), t.Month(), t.Year(), t.Hour(), t.Minute())
  }
solutions:
  accepted:
    - |
      func Landing(takeoff string, flight time.Duration, offset int) string {
        start, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
        if err != nil {
          panic(err)
        }
        there := time.FixedZone("", offset*60)
        return start.Add(flight).In(there).Format("Mon 2 Jan 2006, 15:04")
      }
  rejected:
    - why: Adds the offset to a time that is still on the first airport's clock.
      verdict: wrong_answer
      code: |
        func Landing(takeoff string, flight time.Duration, offset int) string {
          start, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
          if err != nil {
            panic(err)
          }
          return start.Add(flight).Add(time.Duration(offset) * time.Minute).Format("Mon 2 Jan 2006, 15:04")
        }
    - why: Knows only zones that are whole hours from UTC.
      verdict: wrong_answer
      code: |
        func Landing(takeoff string, flight time.Duration, offset int) string {
          start, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
          if err != nil {
            panic(err)
          }
          there := time.FixedZone("", offset/60*3600)
          return start.Add(flight).In(there).Format("Mon 2 Jan 2006, 15:04")
        }
    - why: Writes the hour of a 12-hour clock.
      verdict: wrong_answer
      code: |
        func Landing(takeoff string, flight time.Duration, offset int) string {
          start, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
          if err != nil {
            panic(err)
          }
          there := time.FixedZone("", offset*60)
          return start.Add(flight).In(there).Format("Mon 2 Jan 2006, 03:04")
        }
    - why: Rounds the seconds.
      verdict: wrong_answer
      code: |
        func Landing(takeoff string, flight time.Duration, offset int) string {
          start, err := time.Parse("02/01/2006 3:04 PM -0700", takeoff)
          if err != nil {
            panic(err)
          }
          there := time.FixedZone("", offset*60)
          return start.Add(flight.Round(time.Minute)).In(there).Format("Mon 2 Jan 2006, 15:04")
        }
