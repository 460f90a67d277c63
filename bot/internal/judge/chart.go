package judge

import (
	"fmt"
	"slices"
	"strings"
)

// The chart's drawing area, within the 720 by 250 of its SVG.
const (
	chartLeft, chartRight = 36, 704
	chartTop, chartBottom = 22, 222
	maxLifeTicks          = 6
	maxLineTicks          = 12
)

// chart is the life totals as the page draws them.
type chart struct {
	// Lines holds the points of each player's polyline.
	Lines []string
	// LifeTicks are along the left, and the others along the bottom.
	LifeTicks, LineTicks, Faults []tick
	Remarks                      []remarkTick
}

type tick struct {
	At    float64
	Label int
}

type remarkTick struct {
	At float64
	Turn
	// Faulty says that a fault's mark is in the same place.
	Faulty bool
}

func chartOf(r Report) chart {
	steps := append([]Turn{{Line: r.Line, Life: r.Start}}, r.Turns...)
	top := 1
	for _, step := range steps {
		top = max(top, slices.Max(step.Life))
	}
	x := func(step float64) float64 {
		return chartLeft + step*(chartRight-chartLeft)/float64(max(1, len(steps)-1))
	}
	y := func(life int) float64 { return chartBottom - float64(life)*(chartBottom-chartTop)/float64(top) }

	var c chart
	for seat := range r.Players {
		var points strings.Builder
		for i, step := range steps {
			fmt.Fprintf(&points, "%.1f,%.1f ", x(float64(i)), y(step.Life[seat]))
		}
		c.Lines = append(c.Lines, points.String())
	}
	for life := 0; life <= top; life += roundStep(top, maxLifeTicks) {
		c.LifeTicks = append(c.LifeTicks, tick{At: y(life), Label: life})
	}
	for i := 0; i < len(steps); i += roundStep(len(steps), maxLineTicks) {
		c.LineTicks = append(c.LineTicks, tick{At: x(float64(i)), Label: steps[i].Line})
	}
	for _, fault := range r.Faults {
		// A move that was not played is marked between the turns around it.
		i, onTurn := slices.BinarySearchFunc(steps, fault.Line, func(t Turn, line int) int { return t.Line - line })
		at := float64(i)
		if !onTurn {
			at = min(max(0, at-0.5), float64(len(steps)-1))
		}
		c.Faults = append(c.Faults, tick{At: x(at), Label: fault.Line})
	}
	for i, step := range steps {
		if step.Remark != nil {
			faulty := slices.ContainsFunc(r.Faults, func(f Finding) bool { return f.Line == step.Line })
			c.Remarks = append(c.Remarks, remarkTick{At: x(float64(i)), Turn: step, Faulty: faulty})
		}
	}
	return c
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that cuts span into at most parts.
func roundStep(span, parts int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if span <= step*parts {
				return step
			}
		}
	}
}
