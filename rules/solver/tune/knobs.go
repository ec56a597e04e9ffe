package main

import (
	"reflect"
	"slices"
	"strconv"

	"solitaire/rules"
	"solitaire/rules/solver/internal/weights"
)

// knob is a weight that the tuner may change, and by how much at a time.
type knob struct {
	weight *int32
	step   float64
}

// knobsOf lists the weights in w that g uses.
func knobsOf(g *rules.Game, w *weights.Weights) []knob {
	wholeSuits, endless := g.Traits().WholeSuits, g.Traits().Redeals == rules.NoLimit
	return slices.Concat(
		stepped(w, true),
		stepped(&w.Tableau, len(g.Piles(rules.Tableau)) > 0 && !wholeSuits),
		stepped(&w.Waste, len(g.Piles(rules.Waste)) > 0 && !endless),
		stepped(&w.Talon, endless),
		stepped(&w.Reserve, len(g.Piles(rules.Cell, rules.Stock)) > 0),
		stepped(&w.Runs, wholeSuits),
		stepped(&w.Waits, g.Traits().Counting))
}

// stepped returns a knob for each field that has a step tag, or clears the
// fields if the game has no use for them.
func stepped[T weights.Weights | weights.Pile | weights.Talon | weights.Runs | weights.Waits](fields *T, used bool) []knob {
	if !used {
		*fields = *new(T)
		return nil
	}
	var knobs []knob
	for field, value := range reflect.ValueOf(fields).Elem().Fields() {
		if step, err := strconv.ParseFloat(field.Tag.Get("step"), 64); err == nil {
			knobs = append(knobs, knob{value.Addr().Interface().(*int32), step})
		}
	}
	return knobs
}
