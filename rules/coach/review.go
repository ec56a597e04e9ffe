package coach

import (
	"sync/atomic"

	"solitaire/rules/play"
	"solitaire/rules/review"
)

// Review is a game being reviewed in the background.
type Review struct {
	job    Job[struct{}]
	latest atomic.Pointer[review.Report]
}

// slicesPerFrame is the work that a review does before it has its progress drawn. In a browser the
// two share a thread, and a frame for each new card would take far longer than the review itself.
const slicesPerFrame = 40

// Review starts to review a game, which must not change meanwhile.
func (c *Coach) Review(g *play.Game) *Review {
	r := &Review{}
	r.latest.Store(&review.Report{})
	r.job = startJob(c, func(goOn func() bool) struct{} {
		woken := c.slices
		progress := func(report review.Report) {
			if r.latest.Store(&report); c.slices-woken >= slicesPerFrame {
				woken = c.slices
				c.wake()
			}
		}
		if report := review.Run(g.Stretches(), goOn, progress); report.Done() {
			r.latest.Store(&report) // The end of the job wakes the main loop.
		}
		return struct{}{}
	})
	return r
}

// Report returns the review as far as it has got. The pointer changes when it has got further.
func (r *Review) Report() *review.Report { return r.latest.Load() }

// Stop gives the review up.
func (r *Review) Stop() { r.job.Stop() }

// reviewQuietly is a review that tells nobody of its progress.
func reviewQuietly(g *play.Game, goOn func() bool) review.Report {
	return review.Run(g.Stretches(), goOn, func(review.Report) {})
}

// Assess starts to work out a game's assessment, for a player who is waiting for it. The game must not change meanwhile.
func (c *Coach) Assess(g *play.Game) Job[review.Assessment] {
	return startJob(c, func(goOn func() bool) review.Assessment { return reviewQuietly(g, goOn).Assessment() })
}

// ReviewWhenIdle returns the review of a game, if it is done. The game must not change meanwhile. Nobody
// waits for this review, so it runs only while the player has no question, and wakes the main loop only once.
func (c *Coach) ReviewWhenIdle(g *play.Game) (review.Report, bool) {
	c.idleReview.start(&c.worker, g, reviewQuietly)
	return c.idleReview.answer()
}

// StopIdleReview gives up the review that [Coach.ReviewWhenIdle] has started, if there is one.
func (c *Coach) StopIdleReview() { c.idleReview.stop() }
