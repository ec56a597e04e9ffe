package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"solitaire/assets"
	"solitaire/rules"
)

// Spot is a place for cards. The hand may have two: its face-down pile, and
// beside it the turned card.
type Spot struct {
	Pile   rules.Pile
	Turned bool
}

var (
	hand  = rules.Hand.Pile(0)
	waste = rules.Waste.Pile(0)
)

// A grid is a parsed arrangement: blocks of rows of cells, measured in card widths.
type (
	grid  []block
	block []row
	row   struct {
		cells []cell
		width float64
		fan   float64 // the room that it needs beneath
		named bool    // it has a name printed beneath
	}
	cell struct {
		Spot
		x        float64
		sideways float64 // the room that it has to its right
		down     bool
	}
)

// The gaps between cards, as shares of a card's width.
const (
	leastGap  = 0.05
	widestGap = 0.3
	rowGap    = 0.14
	blockGap  = 0.3
)

var gaps = map[string]float64{".": 1, ":": 0.5, ",": 0.2}

// parsePlan reads an arrangement in which band is how much of each fanned card must show.
// It panics on a pile that the game lacks: plans are source code.
func parsePlan(g *rules.Game, a Arrangement, band float64) grid {
	spots := map[string]Spot{"h'": {hand, true}}
	for _, p := range g.Piles() {
		spots[p.String()] = Spot{Pile: p}
	}
	var plan grid
	for blockText := range strings.SplitSeq(a.Piles, "|") {
		var b block
		for rowText := range strings.SplitSeq(blockText, "/") {
			var r row
			for _, word := range expand(rowText) {
				r.add(word, spots, a.Fan, band)
			}
			b = append(b, r)
		}
		b.findNames()
		plan = append(plan, b)
	}
	return plan
}

func (r *row) add(word string, spots map[string]Spot, fan int, band float64) {
	if gap, ok := gaps[word]; ok {
		r.width += gap
		return
	}
	name, way := word, ""
	if i := strings.IndexAny(word, ">v"); i >= 0 {
		name, way = word[:i], word[i:i+1]
		fan, _ = strconv.Atoi(word[i+1:]) // if it is no number, the layout's tests fail
	}
	spot, ok := spots[name]
	if !ok {
		panic(fmt.Sprintf("a plan names %q", word))
	}
	// A fan of three is for a phone, where the index is large.
	c, covered := cell{Spot: spot, x: r.width}, float64(fan-1)
	switch {
	case way == ">":
		c.sideways = max(covered*sideBand(false), 2*sideBand(true))
	case way == "v":
		c.down, r.fan = true, max(r.fan, covered*band, 2*rankBand(true))
	case fan > 0 && isColumn(spot.Pile):
		c.down, r.fan = true, max(r.fan, covered*band)
	}
	r.cells, r.width = append(r.cells, c), r.width+1+c.sideways
}

// expand splits a row into words, writing t1..3 out as t1 t2 t3.
func expand(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		from, to, isRange := strings.Cut(word, "..")
		if !isRange {
			words = append(words, word)
			continue
		}
		first, _ := strconv.Atoi(from[1:])
		last, _ := strconv.Atoi(to)
		for n := first; n <= last; n++ {
			words = append(words, from[:1]+strconv.Itoa(n))
		}
	}
	return words
}

// isChosenWaste reports whether p is one of several wastes, among which the player chooses.
func isChosenWaste(p rules.Pile) bool { return p.Kind() == rules.Waste && p != waste }

func isColumn(p rules.Pile) bool { return p.Kind() == rules.Tableau || isChosenWaste(p) }

// findNames marks the rows that need room for a name. Piles of a kind that lie
// one above another share the name under the last.
func (b block) findNames() {
	for i := range b {
		b[i].named = slices.ContainsFunc(b[i].cells, func(c cell) bool {
			kind := c.Pile.Kind()
			shares := (kind == rules.Foundation || kind == rules.Cell) && i+1 < len(b) &&
				slices.ContainsFunc(b[i+1].cells, func(below cell) bool { return below.Pile.Kind() == kind })
			return kind != rules.Tableau && kind != rules.Index && !shares
		})
	}
}

func (b block) width() float64 {
	return slices.MaxFunc(b, func(x, y row) int { return cmp.Compare(x.width, y.width) }).width
}

// height is that of the block's rows with nothing fanned, in card widths.
func (b block) height() float64 { return float64(len(b))*(assets.CardAspect+rowGap) - rowGap }

// needs returns the room for the block's fans, in card widths, and its number of names.
func (b block) needs() (fans, names float64) {
	for _, r := range b {
		fans += r.fan
		if r.named {
			names++
		}
	}
	return fans, names
}

func (g grid) width() float64 {
	w := -blockGap
	for _, b := range g {
		w += b.width() + blockGap
	}
	return w
}

// cardWidth returns the widest card at which the grid fits, given the height of a name.
func (g grid) cardWidth(area Rect, name float64) float64 {
	w := area.W / (g.width()*(1+leastGap) - leastGap)
	for _, b := range g {
		fans, names := b.needs()
		w = min(w, (area.H-names*name)/(b.height()+fans))
	}
	return w
}

// slots spreads the grid over area with cards of width w.
func (g grid) slots(area Rect, w, name float64) []Slot {
	pitch := min(w*(1+widestGap), (area.W-w)/(g.width()-1))
	x := area.X + (area.W-(g.width()-1)*pitch-w)/2
	fanned := slices.ContainsFunc(g, func(b block) bool { fans, _ := b.needs(); return fans > 0 })
	var slots []Slot
	for _, b := range g {
		fans, names := b.needs()
		y, spare := area.Y, area.H-b.height()*w-names*name
		if !fanned { // Nothing will grow into the spare room, so the block is centred in it.
			y += spare / 2
		}
		for _, r := range b {
			room := 0.0
			if r.fan > 0 {
				room = spare * r.fan / fans
			}
			for _, c := range r.cells {
				s := Slot{Spot: c.Spot, Rect: Rect{X: x + (c.x+(b.width()-r.width)/2)*pitch, Y: y, W: w, H: w * assets.CardAspect}}
				s.Room.X = c.sideways * pitch
				if c.down {
					s.Room.Y = room
				}
				slots = append(slots, s)
			}
			y += w*(assets.CardAspect+rowGap) + room
			if r.named {
				y += name
			}
		}
		x += (b.width() + blockGap) * pitch
	}
	return slots
}
