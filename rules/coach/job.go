package coach

// Job is one question that is being answered in the background, for a caller that keeps it and stops it.
// The zero Job has none.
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
