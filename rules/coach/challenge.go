package coach

import (
	"solitaire/rules/challenge"
	"solitaire/rules/play"
	"solitaire/rules/review"
)

// Job is one question that is being answered in the background. The zero Job has none.
type Job[A any] struct{ task task[struct{}, A] }

func startJob[A any](c *Coach, work func(goOn func() bool) A) (j Job[A]) {
	j.task.start(&c.worker, struct{}{}, func(_ struct{}, goOn func() bool) A { return work(goOn) })
	return j
}

// Take returns the answer if it is ready, and does so only once.
func (j *Job[A]) Take() (A, bool) {
	answer, ready := j.task.answer()
	if ready {
		j.Stop()
	}
	return answer, ready
}

// Stop gives the question up.
func (j *Job[A]) Stop() { j.task.stop() }

// Accuracy starts to work out a game's assessment. The game must not change meanwhile.
func (c *Coach) Accuracy(g *play.Game) Job[review.Assessment] {
	return startJob(c, func(goOn func() bool) review.Assessment {
		return review.Run(g.Stretches(), goOn, func(review.Report) {}).Assessment()
	})
}

// FindParting starts to look for where two games of one deal parted. They must not change meanwhile.
func (c *Coach) FindParting(games [2]*play.Game) Job[challenge.Parting] {
	return startJob(c, func(goOn func() bool) challenge.Parting { return challenge.FindParting(games, goOn) })
}

// JudgeParting starts to work out whose choice was better.
func (c *Coach) JudgeParting(p challenge.Parting) Job[review.Preference] { return startJob(c, p.Judge) }
