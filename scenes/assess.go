package scenes

// assess has the games that wait for it reviewed in the background, one at a time. It runs in every frame.
func (r *router) assess() {
	for game, waiting := r.profile.NextToAssess(); waiting; game, waiting = r.profile.NextToAssess() {
		report, done := r.coach.ReviewWhenIdle(game)
		if !done {
			return
		}
		r.profile.Assess(report)
		r.frame.Stale = true
	}
	r.coach.StopIdleReview() // The setting may have been turned off during a review.
}
