title: Same day next month
difficulty: easy
par: 93
order: 20
tags: [time]
added: 2026-12-31
statement: |
  You joined the gym on 31 January, and it bills you monthly. Its software asked `AddDate` for a month later, got
  "31 February", and billed you on 3 March.

  Write `AddMonths(t, months)`, which returns the time that many calendar months after `t`, or before it if
  `months` is negative.

  - The day of the month stays the same. If the month that you arrive in is too short, take its last day.
  - The time on the clock stays the same, to the nanosecond, and so does the `Location`. Dates are those of
    that location, not of UTC.

  `t` is in a year from 1600 to 2400, in a zone with a fixed offset from -12:00 to +14:00. `months` is from
  -12,000 to 12,000. Leap years are those of the `time` package.

  From 31 January 2026, one month later is 28 February, and two months later is 31 March. From 28 February, one
  month later is 28 March.
hints:
  - '`time.Date` accepts a month or a day that is out of range, and carries it over. Month 14 is February of the next year.'
  - Day 0 of a month is the last day of the month before it.
  - Find the last day of the month that you arrive in, and build the answer with the smaller of the two days.
signature: func AddMonths(t time.Time, months int) time.Time
helpers: |
  func inNamedZone(name string, offset, months int) string {
    t := time.Date(2026, 3, 31, 0, 30, 0, 0, time.FixedZone(name, offset))
    return AddMonths(t, months).Format("2006-01-02 15:04 MST -07:00:00")
  }
driver: |
  func bill(joined string, months int) string {
    t, _ := time.Parse(time.RFC3339Nano, joined)
    return AddMonths(t, months).Format(time.RFC3339Nano)
  }
tests:
  - args: ["2026-01-31T09:00:00Z", 1]
    want: "2026-02-28T09:00:00Z"
  - args: ["2026-01-31T09:00:00Z", 2]
    want: "2026-03-31T09:00:00Z"
  - args: ["2026-02-28T23:30:00.5-05:00", 1]
    want: "2026-03-28T23:30:00.5-05:00"
  - args: ["2026-01-31T00:15:00+01:00", -2]
    want: "2025-11-30T00:15:00+01:00"
hidden:
  - args: ["1600-01-01T00:00:00+14:00", -12000]
  - args: ["2400-12-31T23:59:59.999999999-12:00", 12000]
  - args: ["1600-02-29T00:00:00.000000001Z", -12000]
  - args: ["2400-02-29T12:00:00Z", 12000]
  - args: ["2026-05-31T01:02:03.000000004+05:45", 0]
  - args: ["2028-01-30T12:00:00Z", 1]
  - args: ["2028-01-29T12:00:00Z", 1]
  - args: ["2027-01-29T12:00:00Z", 1]
  - args: ["2028-02-29T12:00:00Z", 1]
  - args: ["2028-02-29T12:00:00Z", 12]
  - args: ["2028-02-29T12:00:00Z", -12]
  - args: ["2028-02-29T12:00:00Z", 48]
  - args: ["2028-02-29T12:00:00Z", 11]
  - args: ["2028-02-29T12:00:00Z", 13]
  - args: ["2027-02-28T12:00:00Z", 12]
  - args: ["2027-12-31T12:00:00Z", 2]
  - args: ["2099-12-31T12:00:00Z", 2]
  - args: ["1999-12-31T12:00:00Z", 2]
  - args: ["2400-03-31T12:00:00Z", 4799]
  - args: ["1600-03-31T12:00:00Z", -9601]
  - args: ["1900-03-30T12:00:00Z", -1]
  - args: ["2026-04-30T12:00:00Z", 1]
  - args: ["2026-01-31T12:00:00Z", -1]
  - args: ["2026-01-15T12:00:00Z", -12]
  - args: ["2026-01-15T12:00:00Z", -13]
  - args: ["2026-12-31T12:00:00Z", -24]
  - args: ["2026-03-01T00:00:00+14:00", 1]
  - args: ["2026-03-30T23:59:59.999999999-12:00", -1]
  - args: ["2026-03-31T23:59:59.999999999-00:30", 1]
  - args: ["2027-01-01T00:00:00+00:01", 1]
  - name: the zone keeps its name
    expr: inNamedZone("IST", 19800, 1)
    want: "2026-04-30 00:30 IST +05:30:00"
  - name: a zone with no offset is not always UTC
    expr: inNamedZone("WET", 0, 2)
    want: "2026-05-31 00:30 WET +00:00:00"
  - name: an offset with seconds
    expr: inNamedZone("AMT", 1172, -1)
    want: "2026-02-28 00:30 AMT +00:19:32"
valid:
  - |
    t, err := time.Parse(time.RFC3339Nano, joined)
    _, ahead := t.Zone()
    return err == nil && edge.In(t.Year(), 1600, 2400) && edge.In(ahead, -12*3600, 14*3600)
  - edge.In(months, -12_000, 12_000)
cover:
  the 31st, and April: strings.Contains(joined, "-31T") && strings.Contains(bill(joined, months), "-04-")
  the 31st, and June: strings.Contains(joined, "-31T") && strings.Contains(bill(joined, months), "-06-")
  the 31st, and August: strings.Contains(joined, "-31T") && strings.Contains(bill(joined, months), "-08-")
  the 31st, and September: strings.Contains(joined, "-31T") && strings.Contains(bill(joined, months), "-09-")
generate: |
  func Generate(r *rand.Rand) (string, int) {
    zone := time.FixedZone("", 900*edge.Pick(r, 0, edge.Uniform(r, -48, 56)))
    year := edge.Pick(r, edge.Uniform(r, 2020, 2030), edge.Uniform(r, 1601, 2399))
    day, hour := edge.Pick(r, 0, 0, 0, -1, -2, 1, r.IntN(29)), edge.Pick(r, 0, 23, r.IntN(24))
    t := time.Date(year, time.Month(1+r.IntN(12)), day, hour, r.IntN(60), r.IntN(60), edge.Pick(r, 0, r.IntN(1e9)), zone)
    return t.Format(time.RFC3339Nano), edge.Pick(r, edge.Uniform(r, -25, 25), edge.Uniform(r, -12_000, 12_000))
  }
cases: 80
reference: |
  func AddMonths(t time.Time, months int) time.Time {
    count := 12*t.Year() + int(t.Month()) - 1 + months
    year, month := count/12, count%12
    lengths := []int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
    if year%4 == 0 && (year%100 != 0 || year%400 == 0) {
      lengths[1]++
    }
    day := min(t.Day(), lengths[month])
    return time.Date(year, time.Month(month+1), day, t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
  }
solutions:
  accepted:
    - |
      func AddMonths(t time.Time, months int) time.Time {
        year, month, day := t.Date()
        month += time.Month(months)
        last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
        return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
      }
  rejected:
    - why: Spills over into the next month.
      verdict: wrong_answer
      code: |
        func AddMonths(t time.Time, months int) time.Time { return t.AddDate(0, months, 0) }
    - why: Goes by the date in UTC.
      verdict: wrong_answer
      code: |
        func AddMonths(t time.Time, months int) time.Time {
          year, month, day := t.UTC().Date()
          month += time.Month(months)
          last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
          return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
        }
    - why: Drops the part of a second.
      verdict: wrong_answer
      code: |
        func AddMonths(t time.Time, months int) time.Time {
          year, month, day := t.Date()
          month += time.Month(months)
          last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
          return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), 0, t.Location())
        }
    - why: Takes the last day of a month to the last day of another.
      verdict: wrong_answer
      code: |
        func AddMonths(t time.Time, months int) time.Time {
          year, month, day := t.Date()
          month += time.Month(months)
          last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
          if t.AddDate(0, 0, 1).Day() == 1 {
            day = last
          }
          return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
        }
    - why: Measures the month in the year that it started from.
      verdict: wrong_answer
      code: |
        func AddMonths(t time.Time, months int) time.Time {
          year, month, day := t.Date()
          month += time.Month(months)
          last := time.Date(year, (month%12+12)%12+1, 0, 0, 0, 0, 0, time.UTC).Day()
          return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
        }
