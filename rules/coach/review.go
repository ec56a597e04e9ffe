package coach

import (
	"sync/atomic"

	"solitaire/rules/play"
	"solitaire/rules/review"
)

// Review is a game being reviewed in the background.
type Review struct {
	task   task[*play.Game, struct{}]
	latest atomic.Pointer[review.Report]
}

// Review starts to review a game, which must not change meanwhile.
func (c *Coach) Review(g *play.Game) *Review {
	r := &Review{}
	r.latest.Store(&review.Report{})
	publish := func(report review.Report) {
		r.latest.Store(&report)
		c.wake()
	}
	r.task.start(&c.worker, g, func(g *play.Game, goOn func() bool) struct{} {
		if report := review.Run(g.Stretches(), goOn, publish); report.Done() {
			publish(report)
		}
		return struct{}{}
	})
	return r
}

// Report returns the review as far as it has got. The pointer changes when it has got further.
func (r *Review) Report() *review.Report { return r.latest.Load() }

// Stop gives the review up.
func (r *Review) Stop() { r.task.stop() }
