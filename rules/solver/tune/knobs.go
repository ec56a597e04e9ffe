package main

import (
	"reflect"
	"strconv"

	"solitaire/rules"
	"solitaire/rules/solver/internal/weights"
)

// knob is a weight that the tuner may change, and by how much at a time.
type knob struct {
	weight *int32
	step   float64
}

// knobsOf lists the weights in w that have a step. It clears those of the kinds
// of pile that g lacks, and leaves them out.
func knobsOf(g *rules.Game, w *weights.Weights) []knob {
	knobs := stepped(w)
	for _, part := range []struct {
		weights *weights.Pile
		piles   []rules.Pile
	}{
		{&w.Tableau, g.Piles(rules.Tableau)},
		{&w.Waste, g.Piles(rules.Waste)},
		{&w.Reserve, g.Piles(rules.Cell, rules.Stock)},
	} {
		if len(part.piles) == 0 {
			*part.weights = weights.Pile{}
		} else {
			knobs = append(knobs, stepped(part.weights)...)
		}
	}
	return knobs
}

// stepped returns a knob for each field that has a step tag.
func stepped[T weights.Weights | weights.Pile](fields *T) []knob {
	var knobs []knob
	for field, value := range reflect.ValueOf(fields).Elem().Fields() {
		if step, err := strconv.ParseFloat(field.Tag.Get("step"), 64); err == nil {
			knobs = append(knobs, knob{value.Addr().Interface().(*int32), step})
		}
	}
	return knobs
}
