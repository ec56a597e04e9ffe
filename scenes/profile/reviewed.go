package profile

import "solitaire/rules/record"

// NoteReview records that the player has had a review of an attempt. That changes
// no result, but any more play in it, or in a branch of it, has had help. A deal
// that is won needs no note, since its first win stands.
func (p *Profile) NoteReview(reviewed *Attempt) {
	if reviewed.Won() && reviewed.Kind != record.Round {
		return
	}
	for _, a := range p.attempts {
		if oneGame(a, reviewed) && !a.Reviewed {
			a.Reviewed = true
			p.queueSave(a)
		}
	}
}
