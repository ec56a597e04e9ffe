package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
)

// Spot is a place for cards. The hand has two: its face-down pile, and beside
// it the turned card.
type Spot struct {
	Pile   rules.Pile
	Turned bool
}

var (
	hand  = rules.Hand.Pile(0)
	waste = rules.Waste.Pile(0)
)

// A grid is a plan, read: blocks of rows of spots, measured in cards across.
type (
	grid  []block
	block []row
	row   struct {
		spots []Spot
		x     []float64
		width float64
		fans  bool
	}
)

// The gaps between cards, as shares of a card's width.
const (
	leastGap  = 0.05
	widestGap = 0.3
	rowGap    = 0.12
	blockGap  = 0.2
)

// parsePlan panics on a pile that the game lacks: plans are source code.
func parsePlan(g *rules.Game, text string, fans bool) grid {
	spots := map[string]Spot{"h'": {hand, true}}
	for _, p := range g.Piles() {
		spots[p.String()] = Spot{Pile: p}
	}
	var plan grid
	for blockText := range strings.SplitSeq(text, "|") {
		var b block
		for rowText := range strings.SplitSeq(blockText, "/") {
			var r row
			for _, name := range expand(rowText) {
				spot, ok := spots[name]
				switch {
				case name == ":":
					r.width -= 0.5
				case ok:
					r.spots, r.x = append(r.spots, spot), append(r.x, r.width)
					r.fans = r.fans || fans && isColumn(spot.Pile)
				case name != ".":
					panic(fmt.Sprintf("the plan of %s names %q", g.ID(), name))
				}
				r.width++
			}
			b = append(b, r)
		}
		plan = append(plan, b)
	}
	return plan
}

// expand splits a row into names, writing t1..3 out as t1 t2 t3.
func expand(text string) []string {
	var names []string
	for word := range strings.FieldsSeq(text) {
		var kind rune
		var first, last int
		if _, err := fmt.Sscanf(word, "%c%d..%d", &kind, &first, &last); err != nil {
			names = append(names, word)
			continue
		}
		for n := first; n <= last; n++ {
			names = append(names, string(kind)+strconv.Itoa(n))
		}
	}
	return names
}

func isColumn(p rules.Pile) bool {
	return p.Kind() == rules.Tableau || p.Kind() == rules.Waste && p != waste
}

func (b block) width() float64 {
	return slices.MaxFunc(b, func(r, o row) int { return int(2 * (r.width - o.width)) }).width
}

func (b block) fans() (n float64) {
	for _, r := range b {
		if r.fans {
			n++
		}
	}
	return n
}

// height is that of the block's rows with nothing fanned, in card widths.
func (b block) height() float64 { return float64(len(b))*(assets.CardAspect+rowGap) - rowGap }

func (g grid) width() float64 {
	w := -blockGap
	for _, b := range g {
		w += b.width() + blockGap
	}
	return w
}

// cardWidth returns the widest card at which the grid fits, with fan card
// widths of room beneath each fanned row.
func (g grid) cardWidth(area Rect, fan float64) float64 {
	w := area.W / (g.width()*(1+leastGap) - leastGap)
	for _, b := range g {
		w = min(w, area.H/(b.height()+b.fans()*fan))
	}
	return w
}

// slots spreads the grid over area with cards of width w.
func (g grid) slots(area Rect, w float64) []Slot {
	pitch := w * (1 + widestGap)
	if g.width() > 1 {
		pitch = min(pitch, (area.W-w)/(g.width()-1))
	}
	x := area.X + (area.W-(g.width()-1)*pitch-w)/2
	fanned := slices.ContainsFunc(g, func(b block) bool { return b.fans() > 0 })
	var slots []Slot
	for _, b := range g {
		y, gap, room := area.Y, rowGap*w, 0.0
		spare, gaps := area.H-b.height()*w, float64(len(b)-1)
		if b.fans() > 0 {
			room = spare / b.fans()
		} else if gaps > 0 {
			extra := max(0, min(spare/gaps, pitch-w-gap))
			gap, spare = gap+extra, spare-extra*gaps
		}
		if !fanned {
			y += spare / 2
		}
		for _, r := range b {
			for i, spot := range r.spots {
				s := Slot{Spot: spot, Rect: Rect{X: x + (r.x[i]+(b.width()-r.width)/2)*pitch, Y: y, W: w, H: w * assets.CardAspect}}
				if r.fans && isColumn(spot.Pile) {
					s.room = room
				}
				slots = append(slots, s)
			}
			y += w*assets.CardAspect + gap
			if r.fans {
				y += room
			}
		}
		x += (b.width() + blockGap) * pitch
	}
	return slots
}
