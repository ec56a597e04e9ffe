package review

import (
	"solitaire/assets/msg"
	"solitaire/rules/fair"
	"solitaire/rules/review"
)

// percent gives a chance as the chart does. Only a proof is 0% or 100%.
func percent(c fair.Chance) msg.Message {
	switch {
	case c > 0 && c < 10:
		return msg.Of("review.underOne")
	case c > 990 && c < fair.Certain:
		return msg.Of("review.over99")
	}
	return msg.Count("number.percent", int(c+5)/10)
}

// blame words a sentence about a mistake. The catalogue has three entries for the key:
// for a move of the player's, for the auto-play after it, and for the auto-play after the deal.
func blame(key msg.Key, m review.Mistake) msg.Message {
	switch {
	case m.Move == 0:
		key += ".opening"
	case m.Auto:
		key += ".auto"
	}
	return msg.Of(key).Int("move", m.Move)
}

// Sentence sums the game up or, until it can, says how far the review has got.
func (r *Walk) Sentence() msg.Message {
	report, worst := r.report, r.report.Worst()
	switch report.Ending {
	case review.Unfinished:
		if len(report.Points) > r.Moves() {
			return msg.Of("summary.searching")
		}
		return msg.Of("summary.working")
	case review.WonCleanly:
		return msg.Of("summary.wonCleanly")
	case review.WonWithSlips:
		return blame("summary.wonWithSlips", worst[0])
	case review.NeverWinnable:
		if r.game.Deal() == 0 {
			return msg.Of("summary.boardNeverWinnable")
		}
		return msg.Of("summary.neverWinnable")
	case review.LostByMove:
		return blame("summary.lostBy", report.Mistakes[len(report.Mistakes)-1])
	case review.CostMost:
		return blame("summary.costMost", worst[0])
	case review.Unlucky:
		return msg.Of("summary.unlucky")
	case review.NoOneMove:
		return msg.Of("summary.noOneMove")
	case review.StillAlive:
		return r.aliveSentence()
	case review.TooShort:
		return msg.Of("summary.tooShort")
	default:
		return r.unsureSentence()
	}
}

func (r *Walk) aliveSentence() msg.Message {
	past, now := msg.Of("summary.noMistake"), msg.Of("summary.stillWinnable")
	if worst := r.report.Worst(); len(worst) > 0 {
		past = blame("summary.costMost", worst[0])
	}
	if chance := r.report.Points[r.Moves()].Chance; chance < fair.Certain {
		now = msg.Of("summary.chanceNow").With("chance", percent(chance))
	}
	return msg.Sentences(past, now)
}

func (r *Walk) unsureSentence() msg.Message {
	lost, doubt := r.report.Points[r.Moves()].Basis == review.Proved, r.report.Doubt
	switch {
	case doubt != nil && lost:
		return blame("summary.lostAfter", *doubt)
	case doubt != nil:
		return blame("summary.unsureAfter", *doubt)
	case lost:
		return msg.Of("summary.lostUnsure")
	}
	return msg.Of("summary.unsure")
}

// Caveat says that the chances do not allow for how the deal was picked, if they do not.
func (r *Walk) Caveat() msg.Message {
	if points := r.report.Points; r.winnable && len(points) > 0 && points[0].Basis == review.Estimated {
		return msg.Of("review.caveat")
	}
	return msg.Message{}
}

// Caution says what playing on in the reviewed game itself would mean, if anything.
func (r *Walk) Caution() msg.Message {
	switch {
	case !r.counted:
		return msg.Message{}
	case r.game.Round != nil:
		return msg.Of("review.cautionRound")
	}
	return msg.Of("review.caution")
}

// Words name the moment, and say what came of it.
func (m Moment) Words() (name, effect msg.Message) {
	name = msg.Of("moment.move").Int("move", m.Move)
	effect = msg.Of("moment.change").With("from", percent(m.Before)).With("to", percent(m.After))
	switch {
	case m.Kind == BadLuck:
		return msg.Of("moment.worstCard"), effect
	case m.Kind == GoodLuck:
		return msg.Of("moment.bestCard"), effect
	case m.Move == 0:
		name = msg.Of("moment.autoPlay")
	}
	switch {
	case m.Kind == LastKnownWin:
		effect = msg.Of("moment.lastKnownWin")
	case m.mistake.Proved:
		effect = msg.Of("moment.lost")
	}
	return name, effect
}
