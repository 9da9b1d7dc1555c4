package stdlib

import "slices"

// Family lists all the ways that Go and the allowed packages have of doing one job, or nothing if no
// job has that name. Each is a keyword, a builtin, a package or a member, in whose name * stands for any text.
func Family(job string) []string {
	switch job {
	case "sorting":
		// The last four put a map's keys in order.
		return []string{"sort", "slices.Sort*", "container/heap", "json.Marshal", "json.MarshalIndent", "json.Encoder.Encode", "url.Values.Encode"}
	case "extremes":
		return slices.Concat([]string{"min", "max", "math.Min", "math.Max", "math.Dim", "slices.Min*", "slices.Max*"}, Family("sorting"))
	case "parsing":
		return []string{
			"strconv.Atoi", "strconv.Parse*", "strconv.Unquote*", "fmt.Scan*", "fmt.Sscan*", "fmt.Fscan*", "math/big", "encoding/json",
			"hex.Decode*", "hex.AppendDecode", "hex.NewDecoder", "time.Parse*", "time.Time.UnmarshalText", "time.Time.UnmarshalJSON",
		}
	case "timers":
		return []string{"time.After", "time.AfterFunc", "time.NewTimer", "time.NewTicker", "time.Tick", "context.WithTimeout*", "context.WithDeadline*"}
	case "loops":
		// Beside the keywords: whatever calls a function, or a method of its argument, again and again.
		return []string{
			"for", "goto", "iter", "sort", "container/heap", "ring.Ring.Do", "sync.Map.Range", "rand.Shuffle", "rand.Rand.Shuffle", "bufio.Scanner.Split",
			"slices.*Func", "slices.All", "slices.Values", "slices.Backward", "slices.Chunk", "maps.*Func", "maps.All", "maps.Keys", "maps.Values",
			"strings.*Func", "strings.*Seq", "strings.Lines", "strings.Map", "bytes.*Func", "bytes.*Seq", "bytes.Lines", "bytes.Map",
			"regexp.Regexp.ReplaceAllFunc", "regexp.Regexp.ReplaceAllStringFunc", "io.Copy*", "io.Read[AF]*",
		}
	}
	return nil
}

// PartlyBanned returns the jobs of which a list of forbidden names bans the usual way, and not the whole Family.
func PartlyBanned(forbidden []string) (jobs []string) {
	bans := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(forbidden, name) })
	}
	if bans("sort", "slices.Sort", "sort.Ints", "sort.Slice") && !bans("sorting", "extremes") {
		jobs = append(jobs, "sorting")
	}
	if bans("min", "max", "slices.Min", "slices.Max") && !bans("extremes") {
		jobs = append(jobs, "extremes")
	}
	// With all of fmt, a ban on strconv is more likely about printing numbers.
	if (bans("strconv.Atoi", "strconv.ParseInt", "strconv.ParseFloat") || bans("strconv") && !bans("fmt")) && !bans("parsing") {
		jobs = append(jobs, "parsing")
	}
	if bans("for") && !bans("loops") {
		jobs = append(jobs, "loops")
	}
	return jobs
}
