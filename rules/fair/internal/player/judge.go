package player

// A judge is a network with one layer of units. It works in integers, so that
// it says the same on every processor.
const (
	Units = 32
	One   = 256 // a weight of 1
)

// Score is the log-odds of a game going well, times One².
type Score int32

// Value is a score as a share of [Best], which can be averaged.
type Value int32

// Best is the value of a win.
const Best Value = 1 << 16

// Value is the logistic function, with straight lines between powers of two.
func (s Score) Value() Value {
	const doubling, most = One * One * 693 / 1000, 15
	x := int64(min(max(s, -most*doubling), most*doubling) + most*doubling)
	odds := (doubling + x%doubling) << (x / doubling)
	return Value(int64(Best) * odds / (odds + doubling<<most))
}

// Judge scores positions by their features.
type Judge struct {
	rows [Features][Units / 4]int64 // four weights to a word, so that one addition does four
	Out  [Units]int16
	Bias Score
}

// SetRow sets the weights that lead from a feature to the units.
func (j *Judge) SetRow(f Feature, weights *[Units]int16) {
	for i := range j.rows[f] {
		w := weights[4*i:]
		j.rows[f][i] = int64(w[0]) + int64(w[1])<<16 + int64(w[2])<<32 + int64(w[3])<<48
	}
}

// sums returns what some features add up to at each unit.
func (j *Judge) sums(features []Feature) (sums [Units]int16) {
	var a, b, c, d, e, f, g, h int64 // the compiler keeps variables in registers, but not arrays
	for _, feature := range features {
		row := &j.rows[feature%Features]
		a, b, c, d, e, f, g, h = a+row[0], b+row[1], c+row[2], d+row[3], e+row[4], f+row[5], g+row[6], h+row[7]
	}
	for i, word := range [...]int64{a, b, c, d, e, f, g, h} {
		for k := range 4 {
			sums[4*i+k] = int16(word)
			word = (word - int64(int16(word))) >> 16
		}
	}
	return sums
}

// Score returns the score of a position with these features. The first unit
// always passes on its sum, and the others only when it is positive.
func (j *Judge) Score(features []Feature) Score {
	sums := j.sums(features)
	score := j.Bias + Score(sums[0])*Score(j.Out[0])
	for i := 1; i < Units; i++ {
		score += max(0, Score(sums[i])) * Score(j.Out[i])
	}
	return score
}
