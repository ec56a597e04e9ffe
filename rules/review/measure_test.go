package review

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"solitaire/rules"
	"solitaire/rules/fair"
)

var deals = flag.Int("deals", 10, "how many deals of each rule set BenchmarkMistakes plays")

// BenchmarkMistakes prints how far the review can be trusted where cards are hidden.
// It reviews games that follow the advice, and games that stray from it. Each mistake
// is then put to the test: whole games are played from both moves, in fresh worlds.
func BenchmarkMistakes(b *testing.B) {
	const worlds = 10
	var claimed, gained sample
	var games, blamed int
	for _, g := range rules.Games() {
		b.Run(g.ID(), func(b *testing.B) {
			for deal := range rules.Deal(*deals) {
				if !hidesCards(dealt(g, deal+1)) {
					b.Skip("every mistake here is proved")
				}
				games, blamed = games+1, blamed+min(1, len(reviewOf(playOut(dealt(g, deal+1), 0)).Mistakes))
				game := playOut(dealt(g, deal+1), 3)
				for _, m := range reviewOf(game).Mistakes {
					if m.Proved {
						continue
					}
					var gains sample
					for gain := range viewAt(game, m.Cursor).Compare(m.Better.Moves, m.Played, fair.ToTheEnd, always) {
						if gains.add(gain); gains.n == worlds {
							break
						}
					}
					claimed.add(m.Cost())
					gained.add(gains.mean())
					b.Logf("deal %d, move %d: from %d it is said to cost %d, and costs %d", deal+1, m.Move, m.Before, m.Cost(), gains.mean())
				}
			}
		})
	}
	n := float64(gained.n)
	within := 2 * math.Sqrt((float64(gained.squares)-math.Pow(float64(gained.sum), 2)/n)/(n-1)/n)
	fmt.Printf("%d of %d games that followed the advice have a mistake\n", blamed, games)
	fmt.Printf("%d mistakes were said to cost %d thousandths each, and cost %d ± %.0f\n", gained.n, claimed.mean(), gained.mean(), within)
}
