package coach

import (
	"solitaire/rules/play"
	"solitaire/rules/review"
)

// Assess returns the review of a game, if it is done. The game must not change meanwhile. Nobody
// waits for this review, so it runs only while the player has no question, and wakes the main loop only once.
func (c *Coach) Assess(g *play.Game) (review.Report, bool) {
	c.assessing.start(&c.worker, g, func(g *play.Game, goOn func() bool) review.Report {
		return review.Run(g.Stretches(), goOn, func(review.Report) {})
	})
	return c.assessing.answer()
}
