package ui

import (
	"fmt"
	"math"
	"strings"
)

// Lines is a chart of curves that start from zero on both axes.
type Lines struct {
	Title string
	// Summary says in words what the picture shows.
	Summary string
	XName   string
	// Top is the least that the vertical axis must reach, and YLabel writes a value on it.
	Top    float64
	YLabel func(float64) string
	// Ceiling, if set, is where a curve leaves the picture rather than flatten the rest of it.
	Ceiling float64
	// Curves holds one or two. The second is dotted as well as of another colour.
	Curves []Curve
	Levels []Level
	// Dot, if set, marks a point.
	Dot *Point
}

// Curve is a named line through points in order of X.
type Curve struct {
	Name   string
	Points []Point
}

// Point is a place on a chart.
type Point struct{ X, Y float64 }

// Level is a labelled horizontal line.
type Level struct {
	Label string
	Y     float64
}

// plot maps values to percentages of the drawing.
type plot struct{ right, top float64 }

func (l Lines) plot() plot {
	p := plot{right: 1, top: l.Top}
	for _, curve := range l.Curves {
		for _, point := range curve.Points {
			p.right, p.top = max(p.right, point.X), max(p.top, point.Y)
		}
	}
	if l.Ceiling > 0 {
		p.top = min(p.top, l.Ceiling)
	}
	step := roundStep(p.top)
	p.top = math.Ceil(p.top/step) * step
	return p
}

func (p plot) x(v float64) float64 { return 100 * v / p.right }
func (p plot) y(v float64) float64 { return 100 - 100*v/p.top }

func (p plot) path(curve Curve) string {
	var points strings.Builder
	for _, point := range curve.Points {
		fmt.Fprintf(&points, "%.2f,%.2f ", p.x(point.X), p.y(point.Y))
	}
	return points.String()
}

// ticks returns round values from 0 to most, at least leastStep apart.
func ticks(most, leastStep float64) (values []float64) {
	step := max(roundStep(most), leastStep)
	for i := range int(most/step+1e-9) + 1 {
		values = append(values, float64(i)*step)
	}
	return values
}

// roundStep is 1, 2 or 5 times a power of ten, such that at most five steps span the range.
func roundStep(span float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(span/5)))
	for _, factor := range []float64{1, 2, 5} {
		if 5*factor*power >= span*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}
