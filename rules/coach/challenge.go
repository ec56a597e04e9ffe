package coach

import (
	"solitaire/rules/challenge"
	"solitaire/rules/play"
	"solitaire/rules/review"
)

// FindParting starts to look for where two games of one deal parted. They must not change meanwhile.
func (c *Coach) FindParting(games [2]*play.Game) Job[challenge.Parting] {
	return startJob(c, func(goOn func() bool) challenge.Parting { return challenge.FindParting(games, goOn) })
}

// JudgeParting starts to work out whose choice was better.
func (c *Coach) JudgeParting(p challenge.Parting) Job[review.Preference] { return startJob(c, p.Judge) }
