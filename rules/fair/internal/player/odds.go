package player

// Certain is the chance of a sure win: chances are in thousandths.
const Certain = 1000

// Odds turns what the player expects into how often it was then seen to win.
type Odds struct {
	Curve     [11]Point // in rising order
	Undecided int32     // the chance where the solver finds neither a win nor a proof
}

// Point is the chance at one value.
type Point struct {
	Value  Value
	Chance int32
}

func (o *Odds) chance(v Value) int {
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
