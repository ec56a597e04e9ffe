package fair

import (
	"fmt"
	"math"
	"testing"
)

func TestAChanceIsToldToWithinFivePoints(t *testing.T) {
	for c, want := range map[Chance]string{0: "none", 4: "under 1 in 100", 330: "about 1 in 3", 999: "about 49 in 50", Certain: "certain"} {
		if c.Message().String() != want {
			t.Errorf("%d is %q, want %q", int(c), c.Message(), want)
		}
	}
	for c := Chance(5); c < Certain; c++ {
		var wins, games float64
		if _, err := fmt.Sscanf(c.Message().String(), "about %f in %f", &wins, &games); err != nil || math.Abs(1000*wins/games-float64(c)) > 45 {
			t.Errorf("%d is %q", int(c), c.Message())
		}
	}
}
