package weights

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"solitaire/rules"
)

// Knob is a weight that the tuner and restarts may vary, and the tuner's step for it.
type Knob struct {
	Weight *int32
	Step   float64
}

// Knobs lists the weights with a step that can matter in g, and clears the other
// weights with a step.
func (w *Weights) Knobs(g *rules.Game) []Knob {
	traits := g.Traits()
	has := func(kinds ...rules.Kind) bool { return len(g.Piles(kinds...)) > 0 }
	endless := traits.Redeals == rules.NoLimit
	var unused []Knob
	unusedIf := func(condition bool, knobs ...Knob) {
		if condition {
			unused = append(unused, knobs...)
		}
	}
	unusedIf(!has(rules.Tableau) || traits.WholeSuits, stepped(&w.Tableau)...)
	unusedIf(!has(rules.Waste) || endless || has(rules.Place), stepped(&w.Waste)...)
	unusedIf(!has(rules.Cell, rules.Stock), stepped(&w.Reserve)...)
	unusedIf(!has(rules.Place), stepped(&w.Places)...)
	unusedIf(!has(rules.Waste), Knob{Weight: &w.Places.Waste})
	unusedIf(traits.Pairs, Knob{Weight: &w.Places.Playable})
	unusedIf(has(rules.Place), Knob{Weight: &w.Choice})
	unusedIf(!endless, stepped(&w.Talon)...)
	unusedIf(!traits.WholeSuits, stepped(&w.Runs)...)
	unusedIf(!traits.Counting || traits.DrawTo != 0, stepped(&w.Waits)...)
	unusedIf(traits.DrawTo != rules.Waste.Pile(0) && !has(rules.Place), Knob{Weight: &w.Advanced})
	unusedIf(!has(rules.Tableau), Knob{Weight: &w.Cramped}, Knob{Weight: &w.Room})
	beam := w.Prospects != Prospects{}
	unusedIf(!beam, stepped(&w.Prospects)...)
	unusedIf(beam, Knob{Weight: &w.Advanced}, Knob{Weight: &w.Retried}, Knob{Weight: &w.Tolerance}, Knob{Weight: &w.Waste.Wanted})
	for _, p := range []*Pile{&w.Tableau, &w.Waste, &w.Reserve} {
		unusedIf(p != &w.Tableau || !hidesCards(g), Knob{Weight: &p.Hidden}, Knob{Weight: &p.Deep})
	}
	// A cell holds one card, and a stock only ever loses its top one.
	unusedIf(true, slices.DeleteFunc(stepped(&w.Reserve), func(k Knob) bool {
		return k.Weight == &w.Reserve.Card || k.Weight == &w.Reserve.Height
	})...)

	for _, k := range unused {
		*k.Weight = 0
	}
	all := slices.Concat(stepped(w), stepped(&w.Tableau), stepped(&w.Waste), stepped(&w.Reserve),
		stepped(&w.Talon), stepped(&w.Runs), stepped(&w.Waits), stepped(&w.Places), stepped(&w.Prospects))
	return slices.DeleteFunc(all, func(k Knob) bool {
		return slices.ContainsFunc(unused, func(other Knob) bool { return other.Weight == k.Weight })
	})
}

func hidesCards(g *rules.Game) bool {
	s, _ := g.Deal(1) // the number is in range
	return slices.ContainsFunc(g.Piles(rules.Tableau), func(p rules.Pile) bool {
		return slices.ContainsFunc(s.Cards(p), func(c rules.Card) bool { return !c.FaceUp() })
	})
}

// stepped returns a knob for each field that has a step tag.
func stepped[T Weights | Pile | Talon | Runs | Waits | Places | Prospects](fields *T) []Knob {
	var knobs []Knob
	for field, value := range reflect.ValueOf(fields).Elem().Fields() {
		if step, err := strconv.ParseFloat(field.Tag.Get("step"), 64); err == nil {
			knobs = append(knobs, Knob{value.Addr().Interface().(*int32), step})
		}
	}
	return knobs
}

// Perturbed returns g's weights with each knob changed by up to 60% of itself.
func (w Weights) Perturbed(g *rules.Game, seed uint64) *Weights {
	const most = 60
	random := rand.NewPCG(seed, 0)
	for _, k := range w.Knobs(g) {
		percent := int32(random.Uint64()%(2*most+1)) - most
		*k.Weight += *k.Weight * percent / 100
	}
	return &w
}
