package table

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"solitaire/assets"
	"solitaire/rules"
)

// longest is the most cards that a column of each game can come to hold, and
// how many of them lie face down.
var longest = map[string][2]int{
	"fortress": {18}, "fortunes-favor": {12}, "forty-thieves": {16}, "four-kings": {1}, "four-seasons": {47},
	"freecell": {19}, "frog": {90}, "gargantua": {21, 8}, "golf": {5}, "good-measure": {17}, "harp": {21, 8},
}

// tallest arranges a position whose last column is as long as can be.
func tallest(t *testing.T, g *rules.Game) (rules.State, rules.Pile) {
	t.Helper()
	size, piles, columns := longest[g.Family().ID()], map[rules.Pile][]rules.Card{}, g.Piles(rules.Tableau, rules.Waste)
	if len(g.Piles(rules.Tableau)) > 0 {
		columns = g.Piles(rules.Tableau)
	}
	last, others := columns[len(columns)-1], g.Piles(rules.Hand)
	if len(others) == 0 {
		others = columns[:len(columns)-1]
	}
	for i := range 52 * g.Packs() {
		c, to := rules.NewCard(rules.King-rules.Rank(i%13), rules.Suit(i/13%4)), others[i%len(others)]
		if i < size[1] {
			c, _ = rules.ParseCard("(" + c.String() + ")")
		}
		if i < size[0] {
			to = last
		}
		piles[to] = append(piles[to], c)
	}
	s, err := g.Arrange(piles, 0)
	if err != nil {
		t.Fatal(err)
	}
	return s, last
}

func inside(r, outer Rect) bool { return r.Overlap(outer) > r.W*r.H-0.01 }

func TestEveryGameFitsEveryScreen(t *testing.T) {
	screens := []Rect{{W: 360, H: 640}, {W: 640, H: 360}, {W: 844, H: 390}, {W: 768, H: 1024}, {W: 1280, H: 800}, {W: 3840, H: 2160}}
	for _, g := range rules.Games() {
		s, _ := tallest(t, g)
		for _, screen := range screens {
			for i, scale := range []float64{1, 1.5, 2, 3, 1, 3} {
				regions := Divide(screen, scale, i > 3)
				checkLayout(t, fmt.Sprintf("%s at %vx%v, %+v", g.ID(), screen.W, screen.H, regions.View), regions, &s)
			}
		}
	}
}

func checkLayout(t *testing.T, name string, regions Regions, s *rules.State) {
	t.Helper()
	l := NewLayout(s.Game(), regions.View)
	if want := len(s.Game().Piles()) + len(s.Game().Piles(rules.Hand)); len(l.Slots) > want || len(l.Slots) < len(s.Game().Piles()) {
		t.Errorf("%s: %d slots", name, len(l.Slots))
	}
	if pixels := l.W * l.Scale; math.Abs(pixels-math.Round(pixels)) > 1e-6 {
		t.Errorf("%s: a card is %v device pixels wide", name, pixels)
	}
	places := l.Places(s, nil)
	if len(places) != 52*s.Game().Packs() {
		t.Errorf("%s: %d cards have a place", name, len(places))
	}
	var left, right, top, bottom = math.Inf(1), 0.0, math.Inf(1), 0.0
	for i, slot := range l.Slots {
		r := l.Bounds(s, slot.Spot)
		if !inside(r, regions.Felt) {
			t.Errorf("%s: %v is off the felt", name, slot.Pile)
		}
		for _, other := range l.Slots[:i] {
			if r.Overlap(l.Bounds(s, other.Spot)) > 0 {
				t.Errorf("%s: %v overlaps %v", name, slot.Pile, other.Pile)
			}
		}
		left, right, top, bottom = min(left, r.X), max(right, r.X+r.W), min(top, r.Y), max(bottom, r.Y+r.H+slot.room-(r.H-slot.H))
	}
	if right-left < 0.97*l.Area.W && bottom-top < 0.97*l.Area.H {
		t.Errorf("%s: the table could be larger", name)
	}
	// Only eight columns or more on a small phone leave no room for a finger.
	if small := regions.Felt.W < 640; l.W < 44 && (!small || len(s.Game().Piles(rules.Tableau)) < 8) || l.W < 36 {
		t.Errorf("%s: cards are %.1f wide", name, l.W)
	}
}

func TestTheLongestPilesCanBeReadOnAPhoneHeldSideways(t *testing.T) {
	for _, id := range []string{"harp", "freecell"} {
		g, _ := rules.Find(id)
		s, last := tallest(t, g)
		l := NewLayout(g, Divide(Rect{W: 844, H: 390}, 3, false).View)
		places := l.Places(&s, nil)
		for i, p := range places[:len(places)-1] {
			next := places[i+1]
			if shows := next.Rect.Y - p.Rect.Y; p.Pile == last && next.Pile == last && p.Card.FaceUp() && shows < 0.8*l.W*assets.IndexBand(p.LargeIndex) {
				t.Errorf("%s: only %.1f of card %d shows", id, shows, p.Depth)
			}
		}
		for _, slot := range l.Slots {
			if column := l.Slot(Spot{Pile: last}); slot.Pile.Kind() == rules.Tableau && slot.Y != l.Area.Y || slot.Pile.Kind() != rules.Tableau && math.Abs(slot.X-column.X) < l.W {
				t.Errorf("%s: %v is not beside the columns", id, slot.Pile)
			}
		}
	}
}

func TestFaceDownCardsTightenFirst(t *testing.T) {
	g, _ := rules.Find("harp")
	s, last := tallest(t, g)
	l := NewLayout(g, Divide(Rect{W: 1280, H: 800}, 1, false).View)
	cards, room := s.Cards(last), l.Slot(Spot{Pile: last}).room
	looseDown, looseUp := l.steps(cards[:9], room)
	if down, up := l.steps(cards[:17], room); down >= looseDown || up < looseUp-1e-9 {
		t.Errorf("steps went from %.1f and %.1f to %.1f and %.1f", looseDown, looseUp, down, up)
	}
}

func TestTablesAreLaidOutAsTheirGamesAre(t *testing.T) {
	// Each relation is PILE<PILE (left of) or PILE^PILE (above).
	for id, relations := range map[string][]string{
		"four-seasons":   {"t1^t3", "t3^t5", "t2<t3", "t3<t4", "f1<t1", "f1^t2", "t1<f2", "t2^f3", "t5<f4"},
		"golf":           {"t1^f1", "t7^f1"},
		"four-kings":     {"i1^f1", "i4^f4"},
		"fortunes-favor": {"t1^t7", "t6^t12", "t7<t6"},
		"frog":           {"s<w1", "f1^w1", "w1<w5"},
		"good-measure":   {"t10<f1", "f1^f2", "f3^f4"},
		"freecell":       {"c4<f1", "c1^t1", "f1^t1"},
	} {
		g, _ := rules.Find(id)
		for _, mirror := range []bool{false, true} {
			at := map[string]Rect{}
			for _, slot := range NewLayout(g, Divide(Rect{W: 1280, H: 800}, 1, mirror).View).Slots {
				at[slot.Pile.String()] = slot.Rect
			}
			for _, relation := range relations {
				if a, b, beside := strings.Cut(relation, "<"); beside && at[a].X < at[b].X == mirror {
					t.Errorf("%s, mirror %v: %s is wrong", id, mirror, relation)
				}
				if a, b, above := strings.Cut(relation, "^"); above && at[a].Y+at[a].H > at[b].Y {
					t.Errorf("%s: %s is wrong", id, relation)
				}
			}
		}
	}
}
