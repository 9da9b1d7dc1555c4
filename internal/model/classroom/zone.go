package classroom

import (
	_ "embed" // zones.txt
	"path"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that deadlines work on a host without a time zone database

	"github.com/fore-judge/fore/internal/base/fault"
)

// zoneList holds UTC and the IANA names of places. It leaves out EST and the
// like, which ignore daylight saving, and Etc/GMT+5, which lies west.
//
//go:embed zones.txt
var zoneList string

// Zones returns the names of the time zones that a deadline can have.
func Zones() []string { return strings.Fields(zoneList) }

// ParseZone reads a zone's name, or only its city, in any letter case.
func ParseZone(text string) (*time.Location, error) {
	typed := strings.Join(strings.Fields(text), "_")
	var byCity []string
	for _, name := range Zones() {
		if strings.EqualFold(name, typed) {
			return LoadZone(name)
		}
		if strings.EqualFold(path.Base(name), typed) {
			byCity = append(byCity, name)
		}
	}
	switch len(byCity) {
	case 0:
		return nil, fault.New(fault.Invalid, "Name the time zone by a place, such as Europe/Berlin or America/New_York, or use UTC. "+
			"An abbreviation or offset does not say when the clocks change.")
	case 1:
		return LoadZone(byCity[0])
	}
	return nil, fault.Newf(fault.Invalid, "Give the time zone's full name: %s.", strings.Join(byCity, " or "))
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
