package player

// Certain is the chance of a sure win: chances are in thousandths.
const Certain = 1000

// Odds turns what the player expects into how often it was then seen to win.
type Odds struct {
	// The judge also values progress in a game that is lost, so the same value means more the more cards are still to come.
	PerUnseen Value
	Curve     [11]Point // in rising order
	Undecided int32     // the chance where the solver finds neither a win nor a proof
}

// Point is the chance at one value.
type Point struct {
	Value  Value
	Chance int32
}

// Adjust returns where a value lies on the curve, in a turn that starts with so many cards unseen.
func (o *Odds) Adjust(v Value, unseen int) Value {
	return v + Value(int64(Best-v)*int64(o.PerUnseen)*int64(unseen)/int64(Best))
}

// Chance returns how often such a value is followed by a win.
func (o *Odds) Chance(v Value, unseen int) int {
	v = o.Adjust(v, unseen)
	low, high := Point{}, Point{Best, Certain}
	for _, p := range o.Curve {
		if p.Value > v {
			high = p
			break
		}
		low = p
	}
	return uncertain(int(low.Chance) + int(high.Chance-low.Chance)*int(v-low.Value)/max(1, int(high.Value-low.Value)))
}

// uncertain keeps an estimate away from 0 and Certain, which would look like a proof.
func uncertain(chance int) int { return min(max(chance, 1), Certain-1) }
