package classroom

import (
	_ "embed" // zones.txt
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that deadlines work on a host without a time zone database
	"unicode"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
)

// zoneList holds UTC and the IANA names of places. It leaves out EST and the
// like, which ignore daylight saving, and Etc/GMT+5, which lies west.
//
//go:embed zones.txt
var zoneList string

// Zones returns the names of the time zones that a deadline can have.
func Zones() []string { return strings.Fields(zoneList) }

// ParseZone reads a zone's name, or only its city, in any letter case and with or without accents.
func ParseZone(text string) (*time.Location, error) {
	typed := plainName(text)
	var byCity []string
	for _, name := range Zones() {
		if plainName(name) == typed {
			return LoadZone(name)
		}
		if plainName(path.Base(name)) == typed {
			byCity = append(byCity, name)
		}
	}
	switch len(slices.CompactFunc(slices.Clone(byCity), sameClocks)) {
	case 0:
		return nil, fault.New(fault.Invalid, "Name the time zone by a place, such as Europe/Berlin or America/New_York, or use UTC. "+
			"An abbreviation or offset does not say when the clocks change.")
	case 1:
		return LoadZone(byCity[0])
	}
	return nil, fault.Newf(fault.Invalid, "Give the time zone's full name: %s.", strings.Join(byCity, " or "))
}

// sameClocks reports whether two names are of one zone, as Asia/Istanbul and Europe/Istanbul are.
func sameClocks(a, b string) bool {
	x, errX := LoadZone(a)
	y, errY := LoadZone(b)
	same := errX == nil && errY == nil
	for at := time.Unix(0, 0); same && at.Year() <= lastYear; at = at.AddDate(0, 1, 0) {
		same = offsetAt(at, x) == offsetAt(at, y)
	}
	return same
}

// plainName keeps the letters, digits and slashes, as the zones' names spell them: São Paulo is Sao_Paulo.
func plainName(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' {
			return r
		}
		return -1
	}, plaintext.WithoutAccents(strings.ToLower(text)))
}

var loadedZones sync.Map

// LoadZone is time.LoadLocation, which reads a file, done once for each name.
func LoadZone(name string) (*time.Location, error) {
	if zone, ok := loadedZones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		loadedZones.Store(name, zone)
	}
	return zone, err
}
