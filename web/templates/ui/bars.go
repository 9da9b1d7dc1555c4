package ui

import (
	"math"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/base/words"
)

// Bars is a bar chart or histogram.
type Bars struct {
	Title    string // the caption
	Value    string // what a bar measures, such as "Solutions" or "Observed"
	Expected string // if set, what the tick across each bar stands for
	Marked   string // the word or sign over a marked bar, such as "You"
	Ruled    string // what the line down a ruled bar stands for, such as "Par 30"
	Bars     []Bar
}

// Bar is one column of Bars.
type Bar struct {
	Label    string
	Value    float64
	Expected float64
	Marked   bool
	Ruled    bool
}

// Charts are placed in percentages across and pixels down, so that they fill any width while
// their text keeps its size.
const (
	barsTop    = 22.0
	barsBottom = 150.0
	barsHeight = 172
	// labelRunes is how many characters of labels fit under a chart on a phone.
	labelRunes = 42
)

// column is a Bar with its place in the drawing.
type column struct {
	Bar
	left, width, middle string
	top, height, tick   string
	captionY            string
	caption             string
	labelled            bool
}

func (b Bars) columns() []column {
	tallest, longest := 0.0, 1
	for _, bar := range b.Bars {
		tallest = max(tallest, bar.Value, bar.Expected)
		longest = max(longest, len([]rune(bar.Label)))
	}
	y := func(v float64) float64 {
		if v <= 0 {
			return barsBottom
		}
		return barsBottom - max(1, v/tallest*(barsBottom-barsTop))
	}
	slot := 100 / float64(len(b.Bars))
	width := min(slot*0.76, 14)
	labelled := b.labelled(1 + (len(b.Bars)*(longest+1)-1)/labelRunes)
	columns := make([]column, len(b.Bars))
	for i, bar := range b.Bars {
		middle := slot * (float64(i) + 0.5)
		columns[i] = column{
			Bar: bar, labelled: labelled[i], caption: b.caption(bar),
			left: percent(middle - width/2), width: percent(width), middle: percent(middle),
			top: pixels(y(bar.Value)), height: pixels(barsBottom - y(bar.Value)), tick: pixels(y(bar.Expected) - 1),
			captionY: pixels(y(max(bar.Value, bar.Expected)) - 7),
		}
	}
	return columns
}

// labelled says which bars have their label, no two closer than stride. Marked bars choose first.
func (b Bars) labelled(stride int) []bool {
	labelled := make([]bool, len(b.Bars))
	for _, onlyMarked := range []bool{true, false} {
		for i, bar := range b.Bars {
			crowded := slices.Contains(labelled[max(0, i-stride+1):min(len(labelled), i+stride)], true)
			labelled[i] = labelled[i] || !crowded && (bar.Marked || !onlyMarked)
		}
	}
	return labelled
}

func (b Bars) caption(bar Bar) string {
	const mostCaptions = 10
	switch {
	case bar.Marked && b.Expected != "" && len(b.Bars) <= mostCaptions:
		return b.Marked + " " + amount(bar.Value)
	case bar.Marked && b.Marked != "":
		return b.Marked
	case len(b.Bars) <= mostCaptions && (bar.Value > 0 || b.Expected != ""):
		return amount(bar.Value)
	}
	return ""
}

func amount(v float64) string {
	if math.Abs(v) >= 100 {
		return Number(int64(math.Round(v)))
	}
	return words.Rounded(v, 3)
}

func pixels(v float64) string  { return strconv.FormatFloat(v, 'f', 1, 64) }
func percent(v float64) string { return strconv.FormatFloat(v, 'f', 2, 64) + "%" }
